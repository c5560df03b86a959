/** Part of the kernel, and so bound by the rules in score/kernel/index.ts. */
import { NO_CHARACTER, RARE_CHARACTER } from "./format.js";
import { unpackDifferences } from "./unpacking.js";

/** `readCharacter` gives `length << 16 | character`. */
export const LENGTH_SHIFT = 16;

export const PAIRS = 0x8000;

/** As `CharsetData`. */
export class PackedCodes {
  singles!: Uint8Array;
  doubles!: Uint8Array;
  shiftByte = 0;
  secondPlane = 0;
  shifted!: Uint8Array;
  hasFourBytes = false;
}

/** A multi-byte encoding's characters, laid out as in `CharsetData`. */
export class CodeTable {
  singles!: Uint16Array;
  doubles!: Uint16Array;
  /** The byte that opens a pair of `shifted`, or -1. */
  shiftByte = 0;
  /** Where the number of a plane follows that byte: the number of `shifted`, which is 1 more than that of `doubles`. Else -1. */
  secondPlane = 0;
  /** Few texts have such a pair, so these are unpacked when one is met. */
  packedShifted!: Uint8Array;
  shifted: Uint16Array | null = null;
  hasFourBytes = false;
}

export function unpackCodes(packed: PackedCodes): CodeTable {
  const table = new CodeTable();
  table.singles = unpackDifferences(packed.singles, 0x100);
  table.doubles = unpackDifferences(packed.doubles, PAIRS);
  table.shiftByte = packed.shiftByte;
  table.secondPlane = packed.secondPlane;
  table.packedShifted = packed.shifted;
  table.hasFourBytes = packed.hasFourBytes;
  return table;
}

/**
 * The character that starts at `at`, and its length. An error has `NO_CHARACTER` and, as in WHATWG's decoders,
 * takes in a following byte unless that is ASCII. The caller deals with ASCII.
 */
export function readCharacter(table: CodeTable, bytes: Uint8Array, at: number, end: number): number {
  const lead = bytes[at];
  const single = table.singles[lead];
  if (single !== NO_CHARACTER || at + 1 >= end) return (1 << LENGTH_SHIFT) | single;
  const character = table.doubles[((lead & 0x7f) << 8) | bytes[at + 1]];
  return character !== NO_CHARACTER ? (2 << LENGTH_SHIFT) | character : readLong(table, bytes, at, end);
}

function readLong(table: CodeTable, bytes: Uint8Array, at: number, end: number): number {
  const lead = bytes[at];
  const second = bytes[at + 1];
  const pair = table.secondPlane < 0 ? at + 1 : at + 2;
  if (lead === table.shiftByte && pair + 1 < end && bytes[pair] >= 0x80) {
    if (!table.shifted) table.shifted = unpackDifferences(table.packedShifted, PAIRS);
    const shifted = table.shifted as Uint16Array;
    const index = ((bytes[pair] & 0x7f) << 8) | bytes[pair + 1];
    let character = table.secondPlane < 0 || second === table.secondPlane ? shifted[index] : NO_CHARACTER;
    if (second === table.secondPlane - 1) character = table.doubles[index];
    if (character !== NO_CHARACTER) return ((pair + 2 - at) << LENGTH_SHIFT) | character;
  }
  if (table.hasFourBytes && at + 3 < end && isFourByteSequence(bytes, at)) return (4 << LENGTH_SHIFT) | RARE_CHARACTER;
  // No encoding here has a character that begins with a byte which pairs with nothing at all.
  const leads = lead === table.shiftByte || table.doubles[((lead & 0x7f) << 8) | 0xa1] !== NO_CHARACTER;
  return (leads && second >= 0x80 ? 2 : 1) << LENGTH_SHIFT;
}

/** GB 18030 numbers its four-byte sequences, and assigns two ranges: the rest of the BMP, and the other planes. */
function isFourByteSequence(bytes: Uint8Array, at: number): boolean {
  let pointer = 0;
  for (let half = at; half < at + 4; half += 2) {
    const high = bytes[half] - 0x81;
    const digit = bytes[half + 1] - 0x30;
    if (high < 0 || high >= 126 || digit < 0 || digit >= 10) return false;
    pointer = pointer * 1260 + high * 10 + digit;
  }
  return pointer <= 39419 || (pointer >= 189000 && pointer <= 1237575);
}
