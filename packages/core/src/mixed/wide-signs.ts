/** The signs that tell a line of UTF-16 from a line of narrow text, in which ASCII is ASCII. */

import { detect } from "../detect/detector.js";
import { resolveEncoding } from "../encoding/labels.js";
import { isWide } from "../encoding/table.js";
import { isWellFormed } from "../encoding/utf8.js";
import { isSmall } from "../io/ascii.js";
import { countHighBytes, isLineEnd } from "../io/lines.js";

export const LF = 0x0a;
export const CR = 0x0d;

/** Some bytes from a place where a character starts. */
export interface Window {
  bytes: Uint8Array;
  /** Whether the input ends with them. */
  last: boolean;
}

export const unitAt = (bytes: Uint8Array, at: number, little: boolean): number =>
  little ? bytes[at] | (bytes[at + 1] << 8) : (bytes[at] << 8) | bytes[at + 1];

/** A line end read from the wrong byte, or a narrow one. None of these is a character in use. */
export const isBrokenLineEnd = (unit: number): boolean =>
  unit === 0x0a00 || unit === 0x0d00 || unit === 0x0a0d || unit === 0x0d0d;

const isControl = (code: number): boolean => code < 0x20 && code !== 0x09 && code !== 0x0c && code !== 0x1b;
export const isOddControl = (code: number): boolean => isControl(code) && code !== LF && code !== CR;

/** How many bytes from `start` could be narrow text: none is a control, and CR comes only before LF. */
export function cleanLength(bytes: Uint8Array, start = 0): number {
  let at = start;
  for (; at < bytes.length; at++) {
    const byte = bytes[at];
    if (isControl(byte) && byte !== LF && !(byte === CR && bytes[at + 1] === LF)) break;
  }
  return at - start;
}

/**
 * Read as UTF-16, two ASCII bytes are mostly a hanzi. A unit is `rare` if it is one that hardly any text has, and
 * `small` if its bytes are small letters, as those of one hanzi in thirty are.
 */
export function countAsciiUnits(bytes: Uint8Array, little: boolean): { rare: number; small: number } {
  const counts = { rare: 0, small: 0 };
  for (let at = 0; at + 1 < bytes.length; at += 2) {
    const [high, low] = little ? [bytes[at + 1], bytes[at]] : [bytes[at], bytes[at + 1]];
    if (low >= 0x80) continue;
    const symbol = high === 0x2e || (high === 0x20 && low > 0x40) || (high === 0x30 && low > 0x20 && low < 0x40);
    if (symbol || (high >= 0x33 && high <= 0x4d)) counts.rare++;
    else if (isSmall(high) && (isSmall(low) || low === 0x20 || low === LF)) counts.small++;
  }
  return counts;
}

/** Whether bytes with no line end to go by are narrow text, and not UTF-16 that happens to have no NUL. */
export function looksNarrow(bytes: Uint8Array, little: boolean): boolean {
  const { rare, small } = countAsciiUnits(bytes, little);
  const units = bytes.length >> 1;
  if ((rare >= 2 && rare + small >= units / 2) || (rare + small >= 5 && rare + small >= units * 0.6)) return true;
  if (countHighBytes(bytes) < 8) return false;
  if (isWellFormed(bytes)) return true;
  if (bytes.length < 24) return false;
  const { encoding, confidence, malformed } = detect(bytes);
  return encoding !== null && confidence > 0.99 && !malformed && !isWide(resolveEncoding(encoding));
}

/**
 * How many bytes from `start` are narrow text, where UTF-16 in one byte order would otherwise go on. Less proof will do
 * at the start of a line in a text that has been `alphabetic` so far.
 */
export function narrowLength({ bytes }: Window, start: number, little: boolean, alphabetic: boolean): number {
  let end = start + cleanLength(bytes, start);
  const toTheEnd = end === bytes.length;
  // The byte before a NUL is half of a little-endian character.
  if (little && bytes[end] === 0 && end > start) end--;
  let linesEnd = end;
  while (linesEnd > start && bytes[linesEnd - 1] !== LF) linesEnd--;
  if (linesEnd > start && areNarrowLines(bytes.subarray(start, linesEnd), bytes.subarray(linesEnd), little)) {
    return linesEnd - start;
  }
  // Text with no line end, up to the end or to more UTF-16.
  const marked = !toTheEnd && unitAt(bytes, end - 2, little) === 0xfeff;
  const text = bytes.subarray(start, marked ? end - 2 : end);
  if (text.length < 3 || !(toTheEnd || bytes[end] === 0 || bytes[end + 1] === 0)) return 0;
  if (marked && text.length % 2 === 1) return text.length;
  if (!toTheEnd && countHighBytes(text) > 0 && !isWellFormed(text)) return 0;
  const { rare, small } = countAsciiUnits(text, little);
  const enough =
    alphabetic && (toTheEnd || marked || rare > 0) && countHighBytes(text) === 0 && rare + small >= text.length / 4;
  const shifts = little && !toTheEnd && text.length % 2 === 1 && !continuesUnit(bytes.subarray(end), little);
  return enough || shifts || looksNarrow(text, little) ? text.length : 0;
}

/** Gurmukhi and Gujarati are U+0Axx, so every other byte of them is that of LF; and of Devanagari, that of a tab. */
export function isIndic(bytes: Uint8Array, little: boolean): boolean {
  let indic = 0;
  for (let at = little ? 1 : 0; at < bytes.length; at += 2) if (bytes[at] === LF || bytes[at] === 0x09) indic++;
  return indic > Math.ceil(bytes.length / 2) / 2;
}

/** Other characters have the byte of LF in them too: 上 is U+4E0A. */
function areNarrowLines(lines: Uint8Array, rest: Uint8Array, little: boolean): boolean {
  if (lines.at(-2) === CR && (lines.length > 2 || rest.length === 0)) return true;
  if (isIndic(lines, little)) return false;
  if (lines.length % 2 === 1) return !continuesUnit(rest, little) || looksNarrow(lines, little);
  return (
    little || (countHighBytes(lines) === 0 && countAsciiUnits(lines, little).rare > 0) || looksNarrow(lines, little)
  );
}

/** Whether the first byte is the second half of a unit, by where the next line end or mark stands. */
function continuesUnit(bytes: Uint8Array, little: boolean): boolean {
  for (let at = 0; at + 1 < bytes.length; at++) {
    const unit = unitAt(bytes, at, little);
    if (unit === 0xfeff || unit === 0xfffe || unit === LF || unit === CR) return at % 2 === 1;
  }
  return bytes.length % 2 === 1 && (bytes.includes(0) || !looksNarrow(bytes, little));
}

/** Latin, or an alphabet whose high byte is a control character. */
const isAlphabetic = (unit: number): boolean => unit < 0x900 || unit >> 8 === 0x0e;
const isEastAsian = (unit: number): boolean =>
  unit >> 8 === 0x30 || unit >> 8 === 0xff || (unit >= 0x4e00 && unit < 0xa000) || (unit >= 0xac00 && unit < 0xd7a4);

/** Whether a line of UTF-16 begins here, and not narrow text that has NULs in it. */
export function isWideLine({ bytes, last }: Window, start: number, little: boolean): boolean {
  const counts = { units: 0, alphabetic: 0, eastAsian: 0, swapped: 0 };
  let at = start;
  for (; at + 1 < bytes.length; at += 2) {
    const unit = unitAt(bytes, at, little);
    if (isOddControl(unit) || isBrokenLineEnd(unit)) return false;
    if (unit === LF && counts.units === 0) continue;
    if (unit === LF) {
      const { units, alphabetic, eastAsian, swapped } = counts;
      if (unitAt(bytes, at - 2, little) === CR || alphabetic >= units / 2) return true;
      // Latin in the other byte order is all East Asian characters.
      if (swapped > units / 2) return false;
      const line = bytes.subarray(start, at + 2);
      const clean = cleanLength(line) >= line.length - 2;
      if (clean && looksNarrow(line.subarray(0, -2), little)) return false;
      if (alphabetic + eastAsian === units && (!clean || (units >= 4 && !isWellFormed(line)))) return true;
      const { encoding, confidence } = detect(line);
      return units > 1 && confidence > 0.95 && encoding === (little ? "UTF-16LE" : "UTF-16BE");
    }
    if (unit === 0xfeff) continue;
    counts.units++;
    if ((unit & 0xff) === 0) counts.swapped++;
    if (isAlphabetic(unit)) counts.alphabetic++;
    else if (isEastAsian(unit)) counts.eastAsian++;
  }
  return (at === bytes.length || !last) && counts.units >= 3 && counts.alphabetic >= counts.units * 0.9;
}

/** Whether a line that was taken for narrow is Latin UTF-16 all the same, with its line end broken. */
export function isBrokenWideLine(bytes: Uint8Array): boolean {
  let pairs = 0;
  for (let at = 1; at < bytes.length; at++) if (bytes[at] === 0 && bytes[at - 1] >= 0x20) pairs++;
  return pairs >= 3 && pairs >= (bytes.length - 4) / 2 && isLineEnd(bytes[bytes.length - 1]);
}
