/**
 * Finds a word of the input and copies it to the end of the sample's bytes, where `add` can accept it. Whatever
 * repeats the bytes just before it is left out, since a rule of dashes or a phrase said eight times proves nothing more
 * than its first copy.
 */
import { isDigit, isLetter } from "../../io/ascii.js";
import { LONGEST_WORD_BYTES } from "../../model/parameters.js";
import { either } from "./branchless.js";
import { EDGE, INPUT_END, input, OUR_CUT, sample, size, view } from "./sample.js";
import { endOfCopy } from "./vectors.js";

const ESCAPE = 0x1b;
const BACKSLASH = 0x5c;

/** By a hash of three or four bytes: 1 more than the last offset in the input where `repeatAt` met them. */
const lastOffsets = new Int32Array(0x100);

/** Call when the input has changed. */
export function forgetOffsets(): void {
  lastOffsets.fill(0, 0, 0x100);
}

/**
 * Copies the word at `from`, with a byte of context at each end, and returns where it ends in the input. It takes in
 * whatever could be a trail byte, and leaves out repeats unless it `keepsRepeats`. A long word is cut, though not before
 * the offset `hit`: between two characters of `utf8`, or else after an even run of non-ASCII bytes.
 */
export function copyWord(from: number, hit: number, utf8: boolean, keepsRepeats: boolean): number {
  const { bytes } = sample;
  const start = size();
  let at = from + escapeLength(from);
  let end = start + 1;
  let highBytes = 0;
  bytes[start] = at > from ? EDGE : from === 0 ? INPUT_END : contextOf(input[from - 1]);
  for (let run = 0, limit = view.size; at < limit; ) {
    const byte = input[at];
    if (byte < 0x80 && !isLetter(byte) && !(run > 0 && (byte >= 0x40 || isDigit(byte)))) break;
    if (end - start > LONGEST_WORD_BYTES && at > hit && (utf8 ? (byte & 0xc0) !== 0x80 : (run & 1) === 0)) break;
    const repeat = keepsRepeats ? 0 : repeatAt(at, 1);
    if (repeat > 0) at += repeat;
    else {
      run = either(byte >= 0x80, run + 1, 0);
      highBytes += byte >> 7;
      bytes[end++] = byte;
      at++;
    }
  }
  bytes[end] = at === view.size ? INPUT_END : contextOf(input[at]);
  sample.starts[sample.words + 1] = end + 1;
  sample.highCounts[sample.words] = highBytes;
  return at;
}

/**
 * How many bytes from `at` on are whole copies of those just before them. Ask for the offset of each `unit` of bytes in turn. A run of one
 * character keeps its first four bytes, and loses the rest two at a time, so that pairs stay pairs.
 */
export function repeatAt(at: number, unit: number): number {
  if (at + Math.max(3, unit) > view.size) return 0;
  const fourth = unit >= 4 ? input[at + 3] << 24 : 0;
  const slot = Math.imul(fourth | (input[at] << 16) | (input[at + 1] << 8) | input[at + 2], 0x9e3779b1) >>> 24;
  const last = lastOffsets[slot];
  lastOffsets[slot] = at + 1;
  return last === 0 || last > at || input[last + 1] !== input[at + 2] ? 0 : copiesAt(at, Math.max(2, at + 1 - last));
}

function copiesAt(at: number, period: number): number {
  if (period === 2 && (at < 4 || input[at - 4] !== input[at - 2] || input[at - 3] !== input[at - 1])) return 0;
  // A window can end inside a character, so a word must have room to end before it.
  const limit = view.isWhole ? view.size : view.size - LONGEST_WORD_BYTES - 8;
  const end = endOfCopy(input, at, limit, period);
  return end - at < period ? 0 : end - at - ((end - at) % period);
}

/** The letters that end an escape are no part of the word after it: "\n" and "\t" in code, roff's "\fB", a terminal's "ESC[1;31m". */
function escapeLength(from: number): number {
  const first = input[from];
  if (from === 0 || first >= 0x80) return 0;
  if (input[from - 1] === BACKSLASH) {
    if (first === 0x66 && from + 1 < view.size && isLetter(input[from + 1])) return 2;
    return first === 0x6e || first === 0x74 ? 1 : 0;
  }
  let at = from - 1;
  while (at > 0 && (isDigit(input[at]) || input[at] === 0x3b)) at--;
  return at > 0 && input[at] === 0x5b && input[at - 1] === ESCAPE ? 1 : 0;
}

export function isWordByte(byte: number): boolean {
  return byte >= 0x80 || isLetter(byte);
}

function contextOf(byte: number): number {
  if (isWordByte(byte)) return OUR_CUT;
  return byte === 0x20 || isDigit(byte) ? byte : EDGE;
}
