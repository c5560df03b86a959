/**
 * Walks the whole input and chooses the words for the excerpt. Each non-ASCII byte value has a quota of words.
 * Once the search has narrowed, only bytes that the remaining encodings read differently keep theirs, so the walk
 * speeds up without going blind, and the scoring work has a bound however long the input is.
 */

import type { Block } from "../io/blocks.js";
import { viewOf } from "../io/input.js";
import type { Page } from "../model/models.js";
import { EDGE, type Excerpt, INPUT_END, isDigit, isLetter, LONGEST_WORD, OUR_CUT } from "./sample.js";

const QUOTA = 250;
/** What a word takes from the quota of each of its bytes; a repeated word takes 1. */
const NEW_WORD = 6;
/** The quota of a byte that need only be noticed. */
const NOTICE = 255;

/** How far a word is followed back from the byte that drew attention to it. */
const BACK = 32;

/** At this offset, and at each four times as far, all bytes count again: the text may have changed. */
const FIRST_CHECKPOINT = 4096;

export class Sampler {
  /** The different non-ASCII bytes met so far are the first `seenCount` of `seen`. */
  readonly seen = new Uint8Array(128);
  seenCount = 0;
  /** False once the walk has passed over input without noting its bytes. */
  sawEveryByte = true;
  /** Whether words are being chosen for their contested bytes, and so are not typical of the text. */
  selective = false;

  private readonly quota = new Uint8Array(256);
  private readonly isSeen = new Uint8Array(256);
  private idle = false;
  /** Whether a word must be entered at a known character boundary. */
  private multiByte = true;
  /** Offsets in the input: how far the walk is, where the last word and the last neighbours ended. */
  private position = 0;
  private wordEnd = 0;
  private neighbourEnd = 0;
  private checkpoint = FIRST_CHECKPOINT;

  constructor(private readonly excerpt: Excerpt) {}

  reset(): void {
    for (let index = 0; index < this.seenCount; index++) this.isSeen[this.seen[index]] = 0;
    this.seenCount = 0;
    this.position = this.wordEnd = this.neighbourEnd = 0;
    this.checkpoint = FIRST_CHECKPOINT;
    this.multiByte = this.sawEveryByte = true;
    this.widen();
  }

  /** Goes on through a block. True: the excerpt is to be scored now, and this called again. */
  gather(block: Block): boolean {
    const { bytes, end, offset } = block;
    let at = Math.max(block.start, this.position - offset);
    while (at < end && !this.excerpt.full) {
      if (offset + at >= this.checkpoint) {
        if (this.selective && this.excerpt.length > 0) break;
        while (this.checkpoint <= offset + at) this.checkpoint *= 4;
        this.widen();
      }
      const stop = Math.min(end, this.checkpoint - offset);
      at = this.idle ? stop : nextWanted(bytes, at, stop, this.quota);
      if (at < stop) at = this.takeWord(block, at);
    }
    this.position = offset + at;
    return at < end;
  }

  /** From now on, samples only the bytes that the encodings `left` read differently, and notices new ones. */
  narrow(left: readonly Page[], utf8: boolean): void {
    const { quota, isSeen } = this;
    const singleByte = left.some(({ single }) => single);
    this.multiByte = utf8 || left.some(({ single }) => !single);
    this.sawEveryByte &&= singleByte;
    this.selective = true;
    // Under a multi-byte encoding any byte can be part of any difference.
    if (this.multiByte && left.length + (utf8 ? 1 : 0) > 1) {
      this.idle = quota.every((rest) => rest === 0);
      return;
    }
    this.idle = !singleByte;
    if (this.idle) return;
    const { singles } = left[0].charset;
    for (let byte = 0x80; byte < 0x100; byte++) {
      let place = 1;
      while (place < left.length && left[place].charset.singles[byte] === singles[byte]) place++;
      if (place === left.length) quota[byte] = isSeen[byte] ? 0 : NOTICE;
    }
  }

  private widen(): void {
    this.quota.fill(QUOTA, 0x80);
    this.selective = this.idle = false;
  }

  /** Deals with the word around the byte at `hit`, and returns where it ends. */
  private takeWord({ bytes, offset }: Block, hit: number): number {
    const { quota, excerpt } = this;
    if (quota[bytes[hit]] === NOTICE) {
      this.spend(bytes, hit, hit + 1, NOTICE);
      return hit + 1;
    }
    const floor = Math.max(hit - BACK, this.wordEnd - offset, 0);
    let from = hit;
    while (from > floor && isWordByte(bytes[from - 1])) from--;
    const to = wordEnd(bytes, from, hit);

    const before = from === 0 ? INPUT_END : contextOf(bytes[from - 1]);
    const after = to === bytes.length ? INPUT_END : contextOf(bytes[to]);
    const adrift = this.multiByte && from > 0 && bytes[from - 1] >= 0x80 && offset + from !== this.wordEnd;
    const added = !adrift && excerpt.add(bytes, from, to, before, after);
    if (added) this.neighbourEnd = offset + excerpt.addNeighbours(bytes, from, to, this.neighbourEnd - offset);
    if (!adrift) this.wordEnd = offset + to;
    this.spend(bytes, hit, to, added ? NEW_WORD : 1);
    return to;
  }

  private spend(bytes: Uint8Array, from: number, to: number, price: number): void {
    const { quota, isSeen } = this;
    for (let at = from; at < to; at++) {
      const byte = bytes[at];
      if (byte < 0x80) continue;
      quota[byte] = quota[byte] > price && quota[byte] !== NOTICE ? quota[byte] - price : 0;
      if (isSeen[byte]) continue;
      isSeen[byte] = 1;
      this.seen[this.seenCount++] = byte;
    }
  }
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
