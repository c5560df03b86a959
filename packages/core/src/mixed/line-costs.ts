/** What each encoding costs on one line, in nats behind the best. */

import { isPlainUtf8 } from "../detect/stages/utf8.js";
import { decodeAs } from "../encoding/codecs/index.js";
import { type Encoding, UTF8 } from "../encoding/table.js";
import { inspectUtf8, isWellFormed } from "../encoding/utf8.js";
import { isLetter } from "../io/ascii.js";
import { onlyBlock } from "../io/blocks.js";
import { countHighBytes } from "../io/lines.js";
import type { Models } from "../model/models.js";
import { DECISIVE, weigher } from "./weigh.js";

/** Among many legacy lines, some are UTF-8 by chance; those read as rare letters or have errors, and pay this. */
const ODD_UTF8 = 6;
/** With this many non-ASCII bytes, ordinary valid UTF-8 needs no weighing. */
const PLAINLY_UTF8 = 16;

/**
 * A rare hanzi or kanji is often one letter of Greek, Cyrillic or Armenian in UTF-8, and the models know the letter
 * better than the hanzi. But a list of names is full of rare ones. So the first such letters prove nothing, and each
 * further one only what it takes to be in the same alphabet by chance.
 */
const ALPHABET = { firstLead: 0xce, lastLead: 0xdf, free: 2, nats: 3 };

/** Whether most non-ASCII bytes of a line that is not valid UTF-8 stand in ordinary UTF-8 characters all the same. */
export function mayBeDamagedUtf8(bytes: Uint8Array, highBytes: number): boolean {
  return (1 - inspectUtf8(bytes).share) * bytes.length < highBytes * 0.4 && isPlainUtf8([onlyBlock(bytes)]);
}

export class LineCosts {
  /** UTF-8, then the legacy ones. */
  readonly encodings: Encoding[];
  readonly hasPairs: boolean;
  private weigher: ((line: Uint8Array) => number[]) | undefined;

  constructor(
    legacy: readonly Encoding[],
    private readonly models: Models | undefined,
  ) {
    this.encodings = [UTF8, ...legacy];
    this.hasPairs = legacy.some(({ family }) => family !== "single");
  }

  of(bytes: Uint8Array, highBytes: number): number[] {
    if (this.encodings.length === 1) return [0];
    if (isWellFormed(bytes)) {
      const plain = isPlainUtf8([onlyBlock(bytes)]);
      if (plain && highBytes >= PLAINLY_UTF8) return this.encodings.map((_, state) => (state ? DECISIVE : 0));
      return this.limitLead(this.weigh(bytes, plain ? 0 : ODD_UTF8), bytes, highBytes);
    }
    if (mayBeDamagedUtf8(bytes, highBytes)) return this.weigh(bytes, ODD_UTF8);
    return this.encodings.length === 2 ? [DECISIVE, 0] : this.weigh(bytes, 0).with(0, 2 * DECISIVE);
  }

  /** How far UTF-8 is ahead of the legacy encodings on well-formed bytes. */
  utf8Lead(bytes: Uint8Array): number {
    const [utf8, ...legacy] = this.of(bytes, countHighBytes(bytes));
    return Math.min(DECISIVE, ...legacy) - utf8;
  }

  private weigh(bytes: Uint8Array, utf8Pays: number): number[] {
    this.weigher ??= weigher(this.encodings, this.models);
    const costs = this.weigher(bytes).map((cost, state) => (state === 0 ? cost + utf8Pays : cost));
    return this.encodings.length > 2 ? this.amongLegacy(costs, bytes) : costs;
  }

  /**
   * Two code pages that give the same text are equally good, though one has a model of its language. And a character
   * that stands alone, as in a table, is no word in any.
   */
  private amongLegacy(costs: number[], bytes: Uint8Array): number[] {
    const inWord = (byte: number): boolean => byte >= 0x80 || isLetter(byte);
    const hasWord = bytes.some((byte, at) => byte >= 0x80 && (inWord(bytes[at - 1]) || inWord(bytes[at + 1])));
    const texts = this.encodings.map(({ name }, state) => (state === 0 ? undefined : hasWord && decodeAs(bytes, name)));
    return texts.map((text) => Math.min(...costs.filter((_, other) => texts[other] === text)));
  }

  private limitLead(costs: number[], bytes: Uint8Array, highBytes: number): number[] {
    const { firstLead, lastLead, free, nats } = ALPHABET;
    if (!this.hasPairs || bytes.some((byte) => byte >= 0xc0 && (byte < firstLead || byte > lastLead))) return costs;
    const most = costs[0] + nats * Math.max(0, highBytes / 2 - free);
    return costs.map((cost, state) =>
      state > 0 && this.encodings[state].family !== "single" ? Math.min(cost, most) : cost,
    );
  }
}
