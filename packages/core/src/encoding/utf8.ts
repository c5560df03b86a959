/** Strict UTF-8, by the Unicode standard's table of well-formed byte sequences. */
import { toBytes } from "../io/input.js";

export interface Utf8Inspection {
  valid: boolean;
  /** Null when the input is valid. */
  firstInvalidOffset: number | null;
  /** The fraction of the bytes that stand in well-formed sequences; 1 for empty input. */
  share: number;
}

/** The length of the sequence at `at`. Where it is ill-formed: minus the number of bytes that belong to the error. */
export function sequenceLength(bytes: Uint8Array, at: number): number {
  const lead = bytes[at];
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return -1;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  // The second byte's range shuts out overlong forms, surrogates and code points past U+10FFFF.
  let low = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  let high = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  for (let taken = 1; taken < length; taken++) {
    if (at + taken >= bytes.length || bytes[at + taken] < low || bytes[at + taken] > high) return -taken;
    low = 0x80;
    high = 0xbf;
  }
  return length;
}

/** The code point of the well-formed sequence of `length` bytes at `at`. */
export function codePointAt(bytes: Uint8Array, at: number, length: number): number {
  let codePoint = length === 1 ? bytes[at] : bytes[at] & (0x7f >> length);
  for (let taken = 1; taken < length; taken++) codePoint = (codePoint << 6) | (bytes[at + taken] & 0x3f);
  return codePoint;
}

/** For short input, where a native call costs more than it saves. Stops at the first error. */
export function isWellFormed(bytes: Uint8Array): boolean {
  for (let at = 0, length = 0; at < bytes.length; at += length) {
    length = sequenceLength(bytes, at);
    if (length < 0) return false;
  }
  return true;
}

export function inspectUtf8(input: Uint8Array | ArrayBuffer): Utf8Inspection {
  const bytes = toBytes(input);
  let firstInvalidOffset: number | null = null;
  let invalid = 0;
  for (let at = 0; at < bytes.length; ) {
    const length = sequenceLength(bytes, at);
    if (length < 0) {
      firstInvalidOffset ??= at;
      invalid -= length;
    }
    at += Math.abs(length);
  }
  return { valid: invalid === 0, firstInvalidOffset, share: invalid === 0 ? 1 : 1 - invalid / bytes.length };
}
