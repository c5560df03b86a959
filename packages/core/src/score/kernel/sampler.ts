/**
 * Chooses the words of the sample. Each non-ASCII byte value has a quota of words, so a byte on which two encodings
 * differ is scored wherever it first stands, and the work has a bound.
 */
import {
  CHECKPOINT_BYTES,
  CLEAR_SCRIPT_BYTES,
  STRETCH_BYTES,
  USUAL_WORD_BYTES,
  WORTH_OF_NEW_WORD,
} from "../../model/parameters.js";
import { costOfAsciiWord, costOfSign } from "./ascii-costs.js";
import { either } from "./branchless.js";
import { addAnyContext, addContext } from "./context.js";
import { add, EVERY_BYTE, input, isNew, QUOTA, reset, sample, see, size, view } from "./sample.js";
import { nextOf } from "./vectors.js";
import { copyWord, forgetOffsets, isWordByte, repeatAt } from "./word.js";

/** `input` now has `length` bytes, which start `shift` further on than the last did. */
export function openWindow(length: number, shift: number, isWhole: boolean): void {
  view.size = length;
  view.isWhole = sample.isWhole = isWhole;
  forgetOffsets();
  sample.wordEnd = Math.max(-1, sample.wordEnd - shift);
  sample.contextEnd = Math.max(-1, sample.contextEnd - shift);
}

/** The next words are taken whatever their quotas, as at the start: the text may have changed. */
export function checkpoint(): void {
  sample.dueBytes = CHECKPOINT_BYTES;
  sample.isLong = true;
}

/** Returns where the walk got to, which is past `stop` if a word is. */
export function sampleUpTo(start: number, stop: number): number {
  let at = start;
  while (at < stop) {
    at = nextOf(sample.dueBytes > 0 ? EVERY_BYTE : sample.wanted, input, at, stop);
    if (at < stop) at = takeWord(at);
  }
  return at;
}

/** Deals with the word around the offset `hit`, and returns where it ends. */
function takeWord(hit: number): number {
  const { bytes, starts, words, wordEnd, dueBytes } = sample;
  const floor = Math.max(hit - USUAL_WORD_BYTES, Math.max(wordEnd, 0));
  let from = hit;
  while (from > floor && isWordByte(input[from - 1])) from--;
  // Once the script is clear, a repeat cannot sway it, and is not worth looking for.
  const to = copyWord(from, hit, false, sample.highBytes > CLEAR_SCRIPT_BYTES);
  const start = starts[words];
  const end = starts[words + 1];
  const length = end - start - 2;

  // Inside a run of non-ASCII bytes there is no telling where a character starts.
  const isAligned = from === 0 || input[from - 1] < 0x80 || from === wordEnd;
  if (isAligned) sample.wordEnd = to;
  // Scripts without spaces make long words, and a few of those say enough.
  const isSentence = length > USUAL_WORD_BYTES && bytes[end - 3] + bytes[end - 4] + bytes[end - 5] >= 0x100;
  const isWanted = isAligned && !(isSentence && sample.highBytes > CLEAR_SCRIPT_BYTES && dueBytes === 0);
  const isAdded = isWanted && isNew();
  if (isAdded) {
    add();
    addContext(from, to);
  }
  sample.dueBytes = Math.max(0, dueBytes - (isAdded ? length : 1));
  if (!isAdded || length !== to - from || sample.dueBytes === 0) sample.isWhole = false;
  // Once the script is clear, two words for each further byte value will do.
  const worth = sample.highBytes > CLEAR_SCRIPT_BYTES ? QUOTA >> 1 : WORTH_OF_NEW_WORD;
  spend(start, end, isAdded ? worth : isWanted ? 1 : QUOTA);
  return to;
}

/** Takes an amount from the quota of each of the sample's bytes from `from` to `to`. */
function spend(from: number, to: number, amount: number): void {
  const { bytes, quota, wanted } = sample;
  for (let at = from; at < to; at++) {
    const byte = bytes[at];
    const left = quota[byte];
    if (left === 0) continue;
    if (left === QUOTA) see(byte);
    quota[byte] = Math.max(0, left - amount);
    wanted[(byte & 0x7f) >> 3] &= ~either(left <= amount, 1 << (byte & 7), 0);
  }
}

export const stretch = new Uint8Array(STRETCH_BYTES);

/** Fills `stretch` from the first `length` bytes of `input`, a `unit` of them at a time, less repeats. Returns how far. */
export function copyStretch(length: number, unit: number): number {
  openWindow(length, 0, true);
  let count = 0;
  for (let at = 0; at < length && count < STRETCH_BYTES; ) {
    const repeat = repeatAt(at, unit);
    if (repeat > 0) at += repeat;
    else for (const end = Math.min(at + unit, length); at < end; at++) stretch[count++] = input[at];
  }
  return count;
}

/**
 * Readings that disagree on what is ASCII, such as UTF-16 and a code page, compare only if each pays for every byte. So
 * this takes all the non-ASCII words in the first `length` bytes of `input`, and returns the cost of the rest.
 */
export function sampleEveryByte(length: number, utf8: boolean): number {
  reset();
  openWindow(length, 0, true);
  let total = 0;
  for (let at = 0, controls = 0; at < length; ) {
    const from = at;
    if (!isWordByte(input[at])) {
      const repeat = repeatAt(at, 1);
      if (repeat === 0) total += costOfSign(at, controls);
      if (input[at] < 0x20) controls |= 1 << input[at];
      at += Math.max(1, repeat);
      continue;
    }
    at = copyWord(from, from, utf8, false);
    const end = sample.starts[sample.words + 1];
    if (sample.highCounts[sample.words] === 0) total += costOfAsciiWord(size(), end);
    else {
      spend(size(), end, 1);
      add();
      addContext(from, at);
    }
  }
  if (sample.words === 0) addAnyContext();
  return total;
}
