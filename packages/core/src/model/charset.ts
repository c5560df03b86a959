import type { Encoding } from "../encoding/table.js";
import { CodeTable, LENGTH_SHIFT, readCharacter } from "./code-table.js";
import { type CharsetData, NO_CHARACTER } from "./format.js";
import { unpackDifferences } from "./packing.js";

export { LENGTH_SHIFT };

const PAIRS = 0x8000;

/** A legacy encoding's code tables. The large ones are unpacked on first use. */
export class Charset {
  readonly singles: Uint16Array;
  private table: CodeTable | undefined;
  private whole: Uint8Array | undefined;

  constructor(
    readonly encoding: Encoding,
    private readonly data: CharsetData,
  ) {
    this.singles = unpackDifferences(data.singles, 256);
  }

  /** As `readCharacter`, for a single-byte page too. */
  read(bytes: Uint8Array, at: number, end: number): number {
    if (!this.data.doubles) return (1 << LENGTH_SHIFT) | this.singles[bytes[at]];
    return readCharacter(this.codes(), bytes, at, end);
  }

  /** For each two bytes read as a little-endian number: 1 if they are two ASCII bytes or one character. */
  wholePairs(): Uint8Array {
    if (!this.whole) {
      const { doubles } = this.codes();
      this.whole = new Uint8Array(0x10000);
      for (let second = 0; second < 0x80; second++) this.whole.fill(1, second << 8, (second << 8) | 0x80);
      for (let pair = 0; pair < PAIRS; pair++) {
        if (doubles[pair] !== NO_CHARACTER) this.whole[((pair & 0xff) << 8) | 0x80 | (pair >> 8)] = 1;
      }
    }
    return this.whole;
  }

  /** Only for a multi-byte encoding. */
  codes(): CodeTable {
    if (!this.table) {
      const { doubles, shifted } = this.data;
      this.table = new CodeTable();
      this.table.singles = this.singles;
      this.table.doubles = unpackDifferences(doubles as Uint8Array, PAIRS);
      this.table.shiftByte = (shifted && this.encoding.shiftByte) ?? -1;
      this.table.shifted = shifted ? unpackDifferences(shifted, PAIRS) : new Uint16Array(0);
      this.table.hasFourBytes = this.encoding.fourByteForm !== undefined;
    }
    return this.table;
  }
}
