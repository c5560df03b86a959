/** What is kept of an input that may be EBCDIC. The pages agree on most bytes, so the places that have the others matter most. */
import { hexRows } from "../../encoding/codecs/codec.js";
import type { Block } from "../../io/blocks.js";
import {
  BINARY_CONTROL_SHARE,
  EBCDIC_COMMON_SHARE,
  EBCDIC_LEAST_BYTES,
  EBCDIC_LONGEST_WORD,
  STRETCH_BYTES,
  WORDS_PER_BYTE,
} from "../../model/parameters.js";
import { Sampler } from "../../sample/sampler.js";

export const SPACE = 0x40;

/** `common` bytes are one letter, digit or sign in every page. A `gap` is a space, a tab, a line end, a form feed or NUL. */
export const Kind = { control: 0, gap: 1, common: 2, variant: 3 } as const;

function kindsOf(): Uint8Array {
  const kinds = new Uint8Array(0x100).fill(Kind.variant, SPACE, 0xff);
  for (const byte of [0x00, 0x05, 0x0c, 0x0d, 0x15, 0x25, SPACE]) kinds[byte] = Kind.gap;
  const ranges = "4b:4e 50:50 5c:5e 60:61 6b:6f 7a:7a 7d:7e 81:89 91:99 a2:a9 c1:c9 d1:d9 e2:e9 f0:f9";
  for (const [first, last] of hexRows(ranges)) kinds.fill(Kind.common, first, last + 1);
  return kinds;
}

export const KINDS = kindsOf();

/**
 * Whether a block opens as EBCDIC does. Other text soon has an ASCII space, digit or line end, all of which are controls
 * here; and text with none, such as Chinese, has no EBCDIC spaces either.
 */
export function looksEbcdic({ bytes, start, end }: Block): boolean {
  let controls = 0;
  let spaces = 0;
  let common = 0;
  let length = 0;
  let allBits = 0;
  for (let at = start; at < end && length < STRETCH_BYTES; at++) {
    const kind = KINDS[bytes[at]];
    // A rule of one sign counts as two of them.
    if (at > 1 && bytes[at] === bytes[at - 1] && bytes[at] === bytes[at - 2] && kind !== Kind.control) continue;
    if (kind === Kind.control) {
      if (++controls > 1 + length * BINARY_CONTROL_SHARE) return false;
    } else if (kind !== Kind.gap) {
      length++;
      allBits |= bytes[at];
      if (kind === Kind.common) common++;
    } else if (bytes[at] !== 0 && at > 0 && KINDS[bytes[at - 1]] !== Kind.gap) spaces++;
  }
  if (length + spaces < EBCDIC_LEAST_BYTES * (1 + controls)) return false;
  return (
    (spaces > 1 && spaces * EBCDIC_LONGEST_WORD >= length) ||
    (allBits >= 0x80 && common >= length * EBCDIC_COMMON_SHARE)
  );
}

export class EbcdicSample {
  /** By byte: how often the input has it. Those that it has are in `firstOffsets`, in the order of their coming. */
  readonly counts: number[] = new Array(0x100).fill(0);
  readonly firstOffsets = new Map<number, number>();
  /** The head, then the places around variant bytes. */
  readonly bytes: number[];
  /** Controls, and NULs that are too few to be padding: the signs of a binary or packed field. */
  controls = 0;
  private readonly sampler = new Sampler(KINDS.map((kind) => (kind === Kind.variant ? WORDS_PER_BYTE : 0)));

  constructor(readonly head: Uint8Array) {
    this.bytes = [...head];
    this.sampler.spend(head.subarray(0, -1));
  }

  take({ bytes, start, end, offset }: Block): void {
    const { counts } = this;
    for (let at = start; at < end; at++) {
      const byte = bytes[at];
      if (counts[byte]++ === 0) this.firstOffsets.set(byte, offset + at);
      if (byte === 0) {
        if (bytes[at - 1] !== 0 && (bytes[at + 1] | bytes[at + 2] | bytes[at + 3]) !== 0) this.controls++;
        // A transfer can leave a mark at the end of a file.
      } else if (KINDS[byte] === Kind.control && at < bytes.length - 1) this.controls++;
    }
    // A short head is all of its block.
    if (offset + start === 0 && this.head.length < STRETCH_BYTES) return;
    let last = -1;
    for (const [from, to] of this.sampler.excerptsOf(bytes, start, end)) {
      this.bytes.push(...(from === last ? [] : [SPACE]), ...bytes.subarray(from, to));
      last = to;
    }
  }
}
