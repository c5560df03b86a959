/** A line with two encodings in it, as where a program put a UTF-8 value into a legacy template. */

import { startsWithBom, UTF8 } from "../encoding/table.js";
import { isWellFormed, sequenceLength } from "../encoding/utf8.js";
import { isLetter } from "../io/ascii.js";
import { countHighBytes, type Line } from "../io/lines.js";
import { type LineCosts, mayBeDamagedUtf8 } from "./line-costs.js";

/** In nats: what a part of a line must prove before the line is cut for it. */
const FIELD = 8;

/** The length of the well-formed UTF-8 at `start`, if it takes up a whole run of non-ASCII bytes; else 0. */
export function utf8RunAt(bytes: Uint8Array, start: number): number {
  let at = start;
  while (at < bytes.length && bytes[at] >= 0x80) {
    const length = sequenceLength(bytes, at);
    if (length < 0) return 0;
    at += length;
  }
  return at - start;
}

/** Where each word ends. In a double-byte encoding, a sign from 0x30 up can be the second half of a character. */
function wordEnds(bytes: Uint8Array, hasPairs: boolean): number[] {
  const ends: number[] = [];
  for (let at = 0, run = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte >= 0x80) {
      run++;
      continue;
    }
    const whole = !hasPairs || byte < 0x30 || run % 2 === 0 || utf8RunAt(bytes, at - run) > 0;
    if (whole && !isLetter(byte)) ends.push(at + 1);
    run = 0;
  }
  return [...ends, bytes.length];
}

/** The line in parts that are by turns well-formed UTF-8 and not. ASCII goes with the part before it. */
function partsOf(line: Line, hasPairs: boolean): Line[] {
  const { bytes } = line;
  const starts = [0];
  let start = startsWithBom(bytes, UTF8) ? 3 : 0;
  let utf8 = start > 0 ? true : undefined;
  for (const end of wordEnds(bytes, hasPairs)) {
    const word = bytes.subarray(start, end);
    const wellFormed: boolean | undefined = word.some((byte) => byte >= 0x80) ? isWellFormed(word) : utf8;
    if (utf8 !== undefined && wellFormed !== utf8) starts.push(start);
    [start, utf8] = [end, wellFormed];
  }
  return starts.map((from, place) => {
    const part = bytes.subarray(from, starts[place + 1]);
    return { bytes: part, highBytes: countHighBytes(part), offset: line.offset + from, line: line.line };
  });
}

/** A line that is not well-formed UTF-8, cut round the parts that plainly are; or the line itself. */
export function fieldsOf(line: Line, costs: LineCosts): Line[] {
  const { bytes, highBytes } = line;
  const hasRun =
    startsWithBom(bytes, UTF8) ||
    bytes.some((byte, at) => byte >= 0xc2 && !(bytes[at - 1] >= 0x80) && utf8RunAt(bytes, at) > 0);
  if (!hasRun || isWellFormed(bytes)) return [line];
  const parts = partsOf(line, costs.hasPairs);
  const isField = (part: Line): boolean =>
    isWellFormed(part.bytes) && (startsWithBom(part.bytes, UTF8) || costs.utf8Lead(part.bytes) >= FIELD);
  // A stray byte among UTF-8 is damage, and no text in another encoding.
  const isText = (part: Line): boolean =>
    isWellFormed(part.bytes) || (!mayBeDamagedUtf8(part.bytes, part.highBytes) && !isStrayByte(part));
  return parts.some(isField) && (!mayBeDamagedUtf8(bytes, highBytes) || parts.every(isText)) ? parts : [line];
}

/** Whether the only non-ASCII byte is no part of a word. */
export function isStrayByte({ bytes, highBytes }: Line): boolean {
  const at = bytes.findIndex((byte) => byte >= 0x80);
  return highBytes === 1 && !isLetter(bytes[at - 1]) && !isLetter(bytes[at + 1]);
}
