/** Checks every byte of an input under the encodings that can still be the answer. */
import { CharsetValidator, LONG, skipWholePairs, Utf8Validator, type Validator } from "../encoding/validators.js";
import type { Block } from "../io/blocks.js";
import { viewOf } from "../io/input.js";
import { LENGTH_SHIFT } from "../model/code-table.js";
import type { Page } from "../model/tables.js";
import { Validity } from "./kernel/report.js";

export class Validation {
  /** The block at hand. If it is the last, it is checked only under the encodings that the search asks about. */
  block: Block | undefined;
  private hasDiffered = false;

  /** By `slotOf`. Null: it was left unchecked, and so is ruled out. */
  private readonly validators: (Validator | null | undefined)[] = [];

  /** Checks a block under a page, or as UTF-8 without one. Ask once for each block. */
  check(page: Page | undefined, block: Block): void {
    const slot = slotOf(page);
    if (this.validators[slot] === undefined)
      this.validators[slot] = page ? new CharsetValidator(page.charset) : new Utf8Validator();
    this.validators[slot]?.check(block);
  }

  drop(page: Page | undefined): void {
    this.validators[slotOf(page)] = null;
  }

  of(page: Page | undefined): (Validator & { fourByteSequence?: boolean }) | null | undefined {
    return this.validators[slotOf(page)];
  }

  /** Whether two multi-byte pages give the same text so far. Ask for each block, before it is checked. */
  giveSameText(page: Page, other: Page): boolean {
    if (!this.block) return !this.hasDiffered;
    const { bytes, start, end } = this.block;
    const [view, whole] = [viewOf(bytes), end >= LONG ? page.charset.wholePairs(other.charset) : undefined];
    for (let at = this.of(page)?.startIn(this.block) ?? start; at < end && !this.hasDiffered; at++) {
      if (whole) at = skipWholePairs(view, at, end, whole);
      if (at >= end || bytes[at] < 0x80) continue;
      const read = page.charset.read(bytes, at, bytes.length);
      this.hasDiffered = read !== other.charset.read(bytes, at, bytes.length);
      at += (read >> LENGTH_SHIFT) - 1;
    }
    return !this.hasDiffered;
  }

  /** Ask once in a search. */
  validityOf(page: Page | undefined): number {
    if (this.block?.last) this.check(page, this.block);
    const validator = this.of(page);
    if (validator === null) return Validity.ruledOut;
    return validator?.malformed ? Validity.malformed : Validity.valid;
  }
}

function slotOf(page: Page | undefined): number {
  return page ? page.index + 1 : 0;
}
