/**
 * Walks the whole input and chooses the words of the sample. Each non-ASCII byte value has a quota of words, so a
 * byte on which two encodings differ is scored wherever it first stands, and the work has a bound.
 */
import { isDigit, isLetter } from "../io/ascii.js";
import type { Block } from "../io/blocks.js";
import { viewOf } from "../io/input.js";
import { CAPACITY, EDGE, INPUT_END, LONGEST_WORD, OUR_CUT, type Sample } from "./sample.js";

/** What a word takes from the quota of each of its bytes; a repeated word takes 1. */
const NEW_WORD = 6;
const QUOTA = 5 * NEW_WORD;

/** With so many non-ASCII bytes the script is clear, and two words for each further byte value will do. */
const ENOUGH_HIGH_BYTES = 128;

/** Scripts without spaces make long words, and this many bytes of them say enough. */
const ENOUGH_BYTES = 256;
const LONG_WORD = 24;

/** How far a word is followed back from the byte that drew attention to it. */
const BACK = 32;

/** At the start, at this offset, and at each four times as far, some words are taken whatever their bytes: the text may have changed. */
const FIRST_CHECKPOINT = 4096;
const CHECKPOINT_BYTES = 80;

const EVERY_BYTE = new Uint8Array(0x100).fill(1, 0x80);

export class Sampler {
  /** Set where only a checkpoint could change the answer. The input is then passed over up to the next. */
  idle = false;

  private readonly quota = new Uint8Array(0x100);
  /** Offsets in the input: how far the walk is, where the last word and the last context ended. */
  private position = 0;
  private wordEnd = 0;
  private contextEnd = 0;
  private checkpoint = FIRST_CHECKPOINT;
  /** How many more bytes of words the last checkpoint asks for. */
  private owed = 0;

  constructor(private readonly sample: Sample) {}

  reset(): void {
    this.sample.reset();
    this.position = this.wordEnd = this.contextEnd = 0;
    this.owed = CHECKPOINT_BYTES;
    this.checkpoint = FIRST_CHECKPOINT;
    this.idle = false;
    this.quota.fill(QUOTA, 0x80);
  }

  take(block: Block): void {
    const { bytes, end, offset } = block;
    let at = Math.max(block.start, this.position - offset);
    while (at < end) {
      if (offset + at >= this.checkpoint) {
        while (this.checkpoint <= offset + at) this.checkpoint *= 4;
        this.owed = CHECKPOINT_BYTES;
      }
      const stop = Math.min(end, this.checkpoint - offset);
      if (this.owed <= 0) this.sample.complete = false;
      if (this.idle && this.owed <= 0) {
        this.sample.sawEveryByte = false;
        at = stop;
      } else at = nextWanted(bytes, at, stop, this.owed > 0 ? EVERY_BYTE : this.quota);
      if (at < stop) at = this.takeWord(block, at);
    }
    this.position = offset + at;
  }

  /** Deals with the word around the byte at `hit`, and returns where it ends. */
  private takeWord({ bytes, offset }: Block, hit: number): number {
    const { sample } = this;
    const floor = Math.max(hit - BACK, this.wordEnd - offset, 0);
    let from = hit;
    while (from > floor && isWordByte(bytes[from - 1])) from--;
    const to = wordEnd(bytes, from, hit);

    // Inside a run of non-ASCII bytes there is no telling where a character starts.
    const adrift = from > 0 && bytes[from - 1] >= 0x80 && offset + from !== this.wordEnd;
    if (!adrift) this.wordEnd = offset + to;
    const long = to - from > LONG_WORD && bytes[to - 2] + bytes[to - 3] + bytes[to - 4] >= 0x100;
    const crowded = long ? sample.length > ENOUGH_BYTES : sample.length > CAPACITY / 2 && sample.hasSeen(bytes[hit]);
    if (adrift || (crowded && this.owed <= 0)) {
      this.owed--;
      sample.complete = false;
      this.spend(bytes, hit, to, QUOTA);
      return to;
    }
    const before = from === 0 ? INPUT_END : contextOf(bytes[from - 1]);
    const after = to === bytes.length ? INPUT_END : contextOf(bytes[to]);
    const start = from + escapeLength(bytes, from);
    const added = sample.add(bytes, start, to, before, after);
    if (added) this.contextEnd = offset + sample.addContext(bytes, from, to, this.contextEnd - offset);
    this.owed -= added ? to - from : 1;
    this.spend(bytes, hit, to, added ? NEW_WORD * (sample.highBytes > ENOUGH_HIGH_BYTES ? 3 : 1) : 1);
    return to;
  }

  private spend(bytes: Uint8Array, from: number, to: number, price: number): void {
    const { quota, sample } = this;
    for (let at = from; at < to; at++) {
      const byte = bytes[at];
      if (byte < 0x80) continue;
      if (quota[byte] === QUOTA) sample.see(byte);
      quota[byte] = Math.max(0, quota[byte] - price);
    }
  }
}

/** The letters of an escape are no part of the word after it: "\n" and "\t" in code, and roff's "\fB". */
function escapeLength(bytes: Uint8Array, from: number): number {
  if (from === 0 || bytes[from - 1] !== 0x5c) return 0;
  if (bytes[from] === 0x66 && isLetter(bytes[from + 1])) return 2;
  return bytes[from] === 0x6e || bytes[from] === 0x74 ? 1 : 0;
}

function isWordByte(byte: number): boolean {
  return byte >= 0x80 || isLetter(byte);
}

function contextOf(byte: number): number {
  if (isWordByte(byte)) return OUR_CUT;
  return byte === 0x20 || isDigit(byte) ? byte : EDGE;
}

/** A word takes in whatever could be a trail byte. A long one is cut after an even run of non-ASCII bytes. */
function wordEnd(bytes: Uint8Array, from: number, hit: number): number {
  let run = 0;
  for (let at = from; at < bytes.length; at++) {
    const byte = bytes[at];
    if (at > hit && at - from >= LONGEST_WORD && run % 2 === 0) return at;
    if (byte >= 0x80) run++;
    else if (isLetter(byte) || (run > 0 && (byte >= 0x40 || isDigit(byte)))) run = 0;
    else return at;
  }
  return bytes.length;
}

/** Making a DataView costs as much as looking at this many bytes. */
const WORTH_A_VIEW = 96;

function nextWanted(bytes: Uint8Array, start: number, stop: number, quota: Uint8Array): number {
  let at = start;
  for (const near = Math.min(stop, at + WORTH_A_VIEW); at < near; at++) if (quota[bytes[at]] !== 0) return at;
  if (at + WORTH_A_VIEW < stop) at = skipUnwanted(viewOf(bytes), at, stop, quota);
  while (at < stop && quota[bytes[at]] === 0) at++;
  return at;
}

function skipUnwanted(view: DataView, start: number, stop: number, quota: Uint8Array): number {
  let at = start;
  for (; at + 8 <= stop; at += 8) {
    const a = view.getInt32(at, true);
    const b = view.getInt32(at + 4, true);
    if (((a | b) & 0x80808080) === 0) continue;
    const first = quota[a & 0xff] | quota[(a >> 8) & 0xff] | quota[(a >> 16) & 0xff] | quota[a >>> 24];
    if (first | quota[b & 0xff] | quota[(b >> 8) & 0xff] | quota[(b >> 16) & 0xff] | quota[b >>> 24]) break;
  }
  return at;
}
