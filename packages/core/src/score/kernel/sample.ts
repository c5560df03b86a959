/**
 * What the models score: words of the input that have a non-ASCII byte, each between two bytes of context.
 * The rest is ASCII under every encoding, so it costs each the same and can be left out.
 */
import { isDigit } from "../../io/ascii.js";
import { CHECKPOINT_BYTES, MOST_WORDS_ALIKE, WORDS_PER_BYTE, WORTH_OF_NEW_WORD } from "../../model/parameters.js";
import { excesses } from "./report.js";
import { BYTE_SET, CAPACITY, CONTEXT_CAPACITY, MOST_WORDS, WINDOW } from "./sizes.js";

/** Context bytes, besides a space and a digit: any other sign; an end of the input; where we cut a long word. */
export const EDGE = 0x0a;
export const INPUT_END = 0x00;
export const OUR_CUT = 0x01;

/** What each non-ASCII byte value may draw into the sample. See sampler.ts. */
export const QUOTA: number = WORDS_PER_BYTE * WORTH_OF_NEW_WORD;

/** The set of all the non-ASCII bytes. */
export const EVERY_BYTE = new Uint8Array(BYTE_SET);
EVERY_BYTE.fill(0xff, 0, BYTE_SET);

const SLOTS = 0x100;

class Sample {
  /** Word n is `starts[n]` to `starts[n + 1]` of `bytes`. The next is copied to the end, and counts once it is added. */
  readonly bytes = new Uint8Array(CAPACITY + 0x100);
  readonly starts = new Uint16Array(MOST_WORDS);
  words = 0;
  /** How many non-ASCII bytes it has: by word, and in all. */
  readonly highCounts = new Uint8Array(MOST_WORDS);
  highBytes = 0;
  /** How many words are a single letter or sign. */
  loneBytes = 0;
  /** The different non-ASCII bytes of the input are the first `seenCount` of `seen`. */
  readonly seen = new Uint8Array(0x80);
  readonly isSeen = new Uint8Array(0x100);
  seenCount = 0;
  /** ASCII words from around the first words, with an `EDGE` after each. */
  readonly context = new Uint16Array(CONTEXT_CAPACITY);
  contextLength = 0;
  /** How many words have ASCII words near them, have just a space between, and follow another word after a space. */
  amongAscii = 0;
  besideLatin = 0;
  spaces = 0;
  /** Two small caches by hash: words that were added, and patterns of non-ASCII bytes with their count in the low bits. */
  readonly added = new Int32Array(2 * SLOTS);
  /** By byte: what is left of its quota. `wanted` is the set of those that have some. */
  readonly quota = new Uint8Array(0x100);
  readonly wanted = new Uint8Array(BYTE_SET);
  /** How many more bytes of words the last checkpoint asks for. */
  dueBytes = 0;
  /** Whether it has every non-ASCII byte of the input, as it stands there. */
  isWhole = false;
  /** Whether the input has reached a checkpoint. */
  isLong = false;
  /** Offsets in the window: where the last word and the last context ended. */
  wordEnd = 0;
  contextEnd = 0;
}

export const sample = new Sample();

/** The part of the input that words are being taken from is the first `size` bytes of `input`. */
class Window {
  size = 0;
  isWhole = false;
}

export const view = new Window();
export const input = new Uint8Array(WINDOW);

export function size(): number {
  return sample.starts[sample.words];
}

/** Grows whenever the sample says something new. */
export function extent(): number {
  return size() + sample.seenCount;
}

/** Empties the sample, for a new input. */
export function reset(): void {
  for (let index = 0; index < sample.seenCount; index++) sample.isSeen[sample.seen[index]] = 0;
  sample.words = sample.highBytes = sample.loneBytes = sample.seenCount = sample.contextLength = 0;
  sample.amongAscii = sample.besideLatin = sample.spaces = sample.wordEnd = sample.contextEnd = 0;
  sample.isWhole = sample.isLong = false;
  sample.dueBytes = CHECKPOINT_BYTES;
  sample.added.fill(0, 0, 2 * SLOTS);
  sample.quota.fill(QUOTA, 0x80, 0x100);
  sample.wanted.fill(0xff, 0, BYTE_SET);
}

export function see(byte: number): void {
  if (sample.isSeen[byte]) return;
  sample.isSeen[byte] = 1;
  sample.seen[sample.seenCount++] = byte;
}

/** Whether the word that was copied tells something new, and has room. If so, it is remembered. */
export function isNew(): boolean {
  const { bytes, starts, words, added } = sample;
  const start = starts[words];
  const end = starts[words + 1];
  let word = 1;
  let pattern = 1;
  // Words that differ only in a last digit are numbered copies.
  for (let at = start + 1, last = isDigit(bytes[end - 2]) ? end - 2 : end - 1; at < last; at++) {
    const byte = bytes[at];
    word = Math.imul(word ^ byte, 0x01000193);
    if (byte >= 0x80) pattern = Math.imul(pattern ^ byte, 0x01000193);
  }
  const wordSlot = Math.imul(word, 0x9e3779b1) >>> 24;
  const patternSlot = SLOTS + (Math.imul(pattern, 0x9e3779b1) >>> 24);
  const uses = added[patternSlot] >> 3 === (pattern << 3) >> 3 ? added[patternSlot] & 7 : 0;
  if (end > CAPACITY || pattern === 1 || added[wordSlot] === word || uses >= MOST_WORDS_ALIKE) return false;
  // Any page could hold a table of characters. The bytes below 0xA0 still count, since many have only controls there.
  if (end - start === 3 && bytes[start + 1] >= 0xa0 && ++sample.loneBytes > MOST_WORDS_ALIKE) return false;
  added[wordSlot] = word;
  added[patternSlot] = (pattern << 3) | (uses + 1);
  return true;
}

/** Adds the word that was copied. */
export function add(): void {
  const { bytes, starts, words } = sample;
  const start = starts[words];
  if (words > 0 && bytes[start] === 0x20 && bytes[start - 1] === 0x20 && bytes[start + 1] >= 0x80) sample.spaces++;
  sample.highBytes += sample.highCounts[words];
  sample.words++;
}

/** Makes the sample that of an input with only the leader's outliers. */
export function keepOutliers(): void {
  const { bytes, starts, words } = sample;
  reset();
  // A start is overwritten only after it has been read.
  for (let word = 0, from = 0; word < words; word++) {
    const to = starts[word + 1];
    for (let at = from; at < to && excesses[word] > 0; at++) {
      if (bytes[at] >= 0x80) see(bytes[at]);
      bytes[size() + at - from] = bytes[at];
    }
    starts[sample.words + 1] = size() + to - from;
    sample.highCounts[sample.words] = sample.highCounts[word];
    if (excesses[word] > 0) add();
    from = to;
  }
}
