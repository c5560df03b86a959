import type { Encoding } from "../encoding/table.js";
import { type CharsetData, NO_CHARACTER, RARE_CHARACTER } from "./format.js";
import { unpackDifferences } from "./packing.js";

const PAIRS = 0x8000;

/** `read` gives `length << 16 | character`. */
export const LENGTH_SHIFT = 16;

/** A legacy encoding's code tables. The large ones are unpacked on first use. */
export class Charset {
  readonly singles: Uint16Array;
  private pairs: Uint16Array | undefined;
  private shiftedPairs: Uint16Array | undefined;
  private whole: Uint8Array | undefined;

  constructor(
    readonly encoding: Encoding,
    private readonly data: CharsetData,
  ) {
    this.singles = unpackDifferences(data.singles, 256);
  }

  /**
   * The character that starts at `at`, and its length. An error has `NO_CHARACTER` and, as in WHATWG's decoders,
   * takes in a following byte unless that is ASCII. The caller deals with ASCII.
   */
  read(bytes: Uint8Array, at: number, end: number): number {
    const lead = bytes[at];
    const single = this.singles[lead];
    if (single !== NO_CHARACTER || !this.data.doubles || at + 1 >= end) return (1 << LENGTH_SHIFT) | single;
    const trail = bytes[at + 1];
    const character = this.doubles()[((lead & 0x7f) << 8) | trail];
    return character !== NO_CHARACTER ? (2 << LENGTH_SHIFT) | character : this.readLong(bytes, at, end);
  }

  /** For each two bytes read as a little-endian number: 1 if they are two ASCII bytes or one character. */
  wholePairs(): Uint8Array {
    if (!this.whole) {
      const doubles = this.doubles();
      this.whole = new Uint8Array(0x10000);
      for (let second = 0; second < 0x80; second++) this.whole.fill(1, second << 8, (second << 8) | 0x80);
      for (let pair = 0; pair < PAIRS; pair++) {
        if (doubles[pair] !== NO_CHARACTER) this.whole[((pair & 0xff) << 8) | 0x80 | (pair >> 8)] = 1;
      }
    }
    return this.whole;
  }

  private doubles(): Uint16Array {
    this.pairs ??= unpackDifferences(this.data.doubles as Uint8Array, PAIRS);
    return this.pairs;
  }

  private readLong(bytes: Uint8Array, at: number, end: number): number {
    const lead = bytes[at];
    const second = bytes[at + 1];
    if (this.data.shifted && lead === this.encoding.shiftByte && second >= 0x80 && at + 2 < end) {
      this.shiftedPairs ??= unpackDifferences(this.data.shifted, PAIRS);
      const character = this.shiftedPairs[((second & 0x7f) << 8) | bytes[at + 2]];
      if (character !== NO_CHARACTER) return (3 << LENGTH_SHIFT) | character;
    }
    if (this.encoding.fourByteForm && at + 3 < end && isFourByteSequence(bytes, at)) {
      return (4 << LENGTH_SHIFT) | RARE_CHARACTER;
    }
    // No encoding here has a character that begins with a byte which pairs with nothing at all.
    const leads = lead === this.encoding.shiftByte || this.doubles()[((lead & 0x7f) << 8) | 0xa1] !== NO_CHARACTER;
    return (leads && second >= 0x80 ? 2 : 1) << LENGTH_SHIFT;
  }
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
