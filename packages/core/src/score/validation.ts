/** Checks every byte of an input under the encodings that can still be the answer. */
import { CharsetValidator, Utf8Validator, type Validator } from "../encoding/validators.js";
import type { Block } from "../io/blocks.js";
import type { Page } from "../model/tables.js";
import { Validity } from "./kernel/report.js";

export class Validation {
  /** The last block, which is checked only under the encodings that the search asks about. */
  pending: Block | undefined;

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

  /** Ask once in a search. */
  validityOf(page: Page | undefined): number {
    if (this.pending) this.check(page, this.pending);
    const validator = this.of(page);
    if (validator === null) return Validity.ruledOut;
    return validator?.malformed ? Validity.malformed : Validity.valid;
  }
}

function slotOf(page: Page | undefined): number {
  return page ? page.index + 1 : 0;
}
