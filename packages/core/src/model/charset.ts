import type { Encoding } from "../encoding/table.js";
import { type CodeTable, LENGTH_SHIFT, PAIRS, PackedCodes, readCharacter, unpackCodes } from "./code-table.js";
import { type CharsetData, NO_CHARACTER } from "./format.js";
import { unpackDifferences } from "./unpacking.js";

export { LENGTH_SHIFT };

/** A legacy encoding's code tables. They are unpacked on first use. */
export class Charset {
  private unpacked: Uint16Array | undefined;
  private table: CodeTable | undefined;
  private readonly wholes = new Map<Charset, Uint8Array>();

  constructor(
    readonly encoding: Encoding,
    readonly data: CharsetData,
  ) {}

  get singles(): Uint16Array {
    this.unpacked ??= unpackDifferences(this.data.singles, 0x100);
    return this.unpacked;
  }

  /** As `readCharacter`, for a single-byte page too. */
  read(bytes: Uint8Array, at: number, end: number): number {
    if (!this.data.doubles) return (1 << LENGTH_SHIFT) | this.singles[bytes[at]];
    return readCharacter(this.codes(), bytes, at, end);
  }

  /** For each two bytes read as a little-endian number: 1 if they are two ASCII bytes, or one character here and in `other`. */
  wholePairs(other: Charset = this): Uint8Array {
    let whole = this.wholes.get(other);
    if (whole) return whole;
    const [own, others] = [this.codes().doubles, other.codes().doubles];
    whole = new Uint8Array(0x10000);
    for (let second = 0; second < 0x80; second++) whole.fill(1, second << 8, (second << 8) | 0x80);
    for (let pair = 0; pair < PAIRS; pair++)
      if (own[pair] !== NO_CHARACTER && own[pair] === others[pair])
        whole[((pair & 0xff) << 8) | 0x80 | (pair >> 8)] = 1;
    this.wholes.set(other, whole);
    return whole;
  }

  /** Only for a multi-byte encoding. */
  packed(): PackedCodes {
    const { singles, doubles, shifted } = this.data;
    const { shiftByte, secondPlane = -1, fourByteForm } = this.encoding;
    return Object.assign(new PackedCodes(), {
      singles,
      doubles,
      shiftByte: (shifted && shiftByte) ?? -1,
      secondPlane,
      shifted: shifted ?? new Uint8Array(0),
      hasFourBytes: fourByteForm !== undefined,
    });
  }

  private codes(): CodeTable {
    this.table ??= unpackCodes(this.packed());
    return this.table;
  }
}
