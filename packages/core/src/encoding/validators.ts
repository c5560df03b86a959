/** Checks of every byte under one encoding, block after block. */
import { platform } from "#platform";
import { isSmall } from "../io/ascii.js";
import { type Block, partOf } from "../io/blocks.js";
import { viewOf } from "../io/input.js";
import { type Charset, LENGTH_SHIFT } from "../model/charset.js";
import { NO_CHARACTER } from "../model/format.js";
import type { Malformed } from "../types.js";
import { type Encoding, isLittleEndian, unitSize } from "./table.js";
import { sequenceLength } from "./utf8.js";

/** A block that is all ASCII may be withheld from the validator of an ASCII-compatible encoding. */
export abstract class Validator {
  declare malformed: Malformed | undefined;
  /** In UTF-16: the most units in a row that are each two small ASCII letters, as in a line that a narrow program added. */
  declare narrowRun: number;
  /** The offset after the last character checked, which can lie in the next block. */
  declare protected next: number;

  /** V8 defines the fields of a class with many subclasses far more slowly than it assigns them. */
  constructor() {
    this.malformed = undefined;
    this.narrowRun = 0;
    this.next = 0;
  }

  abstract check(block: Block): void;

  /** Where in a block's window the first character that has not been checked starts. */
  startIn(block: Block): number {
    return Math.max(block.start, this.next - block.offset);
  }

  protected fault(offset: number): void {
    this.malformed ??= { count: 0, firstOffset: offset };
    this.malformed.count++;
  }

  /** Reports a fault of one byte, and those of its repeats but the last, as in erased flash. Returns where that one is. */
  protected faultRun({ bytes, end, offset }: Block, at: number): number {
    let last = at + 1;
    if (bytes[last] === bytes[at]) while (last < end && bytes[last + 1] === bytes[at]) last++;
    this.fault(offset + at);
    (this.malformed as Malformed).count += last - at - 1;
    return last;
  }
}

export class Utf8Validator extends Validator {
  /** Takes the block if it is wholly well-formed, and says whether it was. */
  accept(block: Block): boolean {
    const { bytes, end } = block;
    let to = end;
    while (to < end + 3 && to < bytes.length && (bytes[to] & 0xc0) === 0x80) to++;
    if (!platform.isUtf8(partOf(block, this.startIn(block), to))) return false;
    this.next = block.offset + to;
    return true;
  }

  check(block: Block): void {
    if (this.accept(block)) return;
    const { bytes, end, offset } = block;
    let at = this.startIn(block);
    while (at < end) {
      const length = sequenceLength(bytes, at);
      if (length < -1) this.fault(offset + at);
      at = length === -1 ? this.faultRun(block, at) : at + Math.abs(length);
    }
    this.next = offset + at;
  }
}

const isSmallOrSpace = (byte: number): boolean => byte === 0x20 || isSmall(byte);

export class WideValidator extends Validator {
  private narrowUnits = 0;

  constructor(readonly encoding: Encoding) {
    super();
  }

  check(block: Block): void {
    const { bytes, end, offset } = block;
    const view = viewOf(bytes);
    const little = isLittleEndian(this.encoding);
    const size = unitSize(this.encoding);
    let at = this.startIn(block);
    for (; at < end && at + size <= bytes.length; at += size) {
      const unit = size === 2 ? view.getUint16(at, little) : view.getUint32(at, little);
      this.narrowUnits = isSmallOrSpace(unit & 0xff) && isSmallOrSpace(unit >>> 8) ? this.narrowUnits + 1 : 0;
      if (this.narrowUnits > this.narrowRun) this.narrowRun = this.narrowUnits;
      if (unit < 0xd800 || (unit > 0xdfff && unit <= 0x10ffff)) continue;
      const low = size === 2 && unit < 0xdc00 && at + 4 <= bytes.length ? view.getUint16(at + 2, little) : 0;
      if ((low & 0xfc00) === 0xdc00) at += 2;
      else this.fault(offset + at);
    }
    if (at < end) this.fault(offset + at);
    this.next = offset + at;
  }
}

/** Below this many bytes, reading character by character beats building and using the table of whole pairs. */
export const LONG = 1024;

export class CharsetValidator extends Validator {
  fourByteSequence = false;

  constructor(private readonly charset: Charset) {
    super();
  }

  check(block: Block): void {
    const { bytes, end, offset } = block;
    const { charset } = this;
    const view = end >= LONG && charset.data.doubles ? viewOf(bytes) : undefined;
    const whole = view && charset.wholePairs();
    let at = this.startIn(block);
    while (at < end) {
      if (view && whole) at = skipWholePairs(view, at, end, whole);
      if (at >= end) break;
      if (bytes[at] < 0x80) {
        at++;
        continue;
      }
      const read = charset.read(bytes, at, bytes.length);
      const length = read >> LENGTH_SHIFT;
      const faulty = (read & 0xffff) === NO_CHARACTER;
      if (faulty && length > 1) this.fault(offset + at);
      if (length === 4) this.fourByteSequence = true;
      at = faulty && length === 1 ? this.faultRun(block, at) : at + length;
    }
    this.next = offset + at;
  }
}

/** Passes over characters and ASCII eight bytes at a time. Stops near the end, or at anything that needs a look. */
export function skipWholePairs(view: DataView, start: number, end: number, whole: Uint8Array): number {
  let at = start;
  while (at + 8 <= end) {
    const first = view.getInt32(at, true);
    const second = view.getInt32(at + 4, true);
    const a = whole[first & 0xffff];
    const ab = a & whole[first >>> 16];
    const abc = ab & whole[second & 0xffff];
    if (abc & whole[second >>> 16]) {
      at += 8;
      continue;
    }
    at += 2 * (a + ab + abc);
    // An odd ASCII byte before a character shifts the pairs by one.
    if (view.getInt8(at) < 0) break;
    at++;
  }
  return at;
}
