/** Checks every byte of an input under the encodings that can still be the answer. */
import { CharsetValidator, Utf8Validator, type Validator } from "../encoding/validators.js";
import type { Block } from "../io/blocks.js";
import { NO_CHARACTER } from "../model/format.js";
import type { Page } from "../model/tables.js";
import type { Sample } from "./sample.js";
import type { Check } from "./search.js";

const VALID = {};

export class Validation {
  /** By page, with UTF-8 under undefined. Null: it was left unchecked, and so is ruled out. */
  private readonly validators = new Map<Page | undefined, Validator | null>();

  constructor(private readonly sample: Sample) {}

  reset(): void {
    if (this.validators.size > 0) this.validators.clear();
  }

  /** Checks a block, if there is one, under a page or as UTF-8. Ask once for each block. */
  check(page: Page | undefined, block: Block | undefined): ReturnType<Check> {
    let validator = this.validators.get(page);
    if (validator === undefined) {
      if (!this.canFail(page)) return VALID;
      validator = page ? new CharsetValidator(page.charset) : new Utf8Validator();
      this.validators.set(page, validator);
    }
    if (block) validator?.check(block);
    return validator;
  }

  /** Stops checking an encoding. A single-byte page that has every byte so far needs no checking, and stays in. */
  drop(page: Page | undefined): void {
    if (this.canFail(page)) this.validators.set(page, null);
  }

  private canFail(page: Page | undefined): boolean {
    const { seen, seenCount, sawEveryByte } = this.sample;
    if (!page?.single || !sawEveryByte) return true;
    for (let index = 0; index < seenCount; index++) if (page.charset.singles[seen[index]] === NO_CHARACTER) return true;
    return false;
  }
}
