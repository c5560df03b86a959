/**
 * A quick look for mojibake, for those who read much text and expect little of it. Garbled text has characters that
 * the clean text around it lacks, so only the lines that bring a new one are priced, and only strange ones repaired.
 */
import { NAT } from "../model/format.js";
import { rulesFor } from "../options.js";
import { Costs } from "./costs.js";
import { type RepairOptions, repair } from "./repair.js";
import { isMisshapen, wordsIn } from "./words.js";

/** The characters that may be looked at: so many at first, and this share of all that are read. */
const ALLOWANCE = { first: 4096, share: 1 / 256 };
/** Of a longer line, so many characters are taken on each side of the new one. */
const AROUND = 100;
/** A search for a repair is worth its time if one word is so surprising, or all are on average. */
const STRANGE = { word: 16 * NAT, average: 1.5 * NAT };

/** East Asian text never runs out of new characters, so they have an allowance of their own. */
const FIRST_WIDE = 0x2e80;
/** "Ã" and "©" can both be clean, so what follows a Western page's reading of a UTF-8 lead byte is new as a pair. */
const PAIRS = 0x4000;
const keyOf = (before: number, unit: number): number =>
  before >= 0xc2 && before <= 0xf4 ? 0x10000 + ((before * 331 + unit) % PAIRS) : unit;

/** For one text, which may come in parts that end with a line. */
export class GarbleScreen {
  private readonly seen = new Int32Array((0x10000 + PAIRS) / 32);
  private readonly allowances = [ALLOWANCE.first, ALLOWANCE.first];

  constructor(private readonly options: RepairOptions) {}

  /** Whether `repair` is likely to change this part. */
  suspects(part: string): boolean {
    const sample = this.sampleOf(part);
    return this.isStrange(sample) && repair(sample, this.options).changes.length > 0;
  }

  private sampleOf(part: string): string {
    const { seen, allowances } = this;
    for (const kind of allowances.keys()) allowances[kind] += part.length * ALLOWANCE.share;
    let sample = "";
    let taken = 0;
    for (let at = 0; at < part.length; at++) {
      const unit = part.charCodeAt(at);
      if (unit < 0x80) continue;
      const key = at === 0 ? unit : keyOf(part.charCodeAt(at - 1), unit);
      if (seen[key >> 5] & (1 << key)) continue;
      if (at >= taken) {
        const kind = unit < FIRST_WIDE ? 0 : 1;
        if (allowances[kind] <= 0) continue;
        const before = part.slice(Math.max(taken, at - AROUND), at).replace(/^.*[\n\r]/s, "");
        const after = part.slice(at, at + AROUND).replace(/[\n\r].*/s, "");
        sample += sample === "" || at - before.length === taken ? before + after : `\n${before}${after}`;
        allowances[kind] -= before.length + after.length;
        taken = at + after.length;
      }
      seen[key >> 5] |= 1 << key;
    }
    return sample;
  }

  private isStrange(sample: string): boolean {
    const words = wordsIn(sample);
    const costs = new Costs(rulesFor(this.options).models());
    let total = 0;
    return words.some(({ text }) => {
      const surprise = Math.max(0, costs.surpriseOf(text));
      total += surprise;
      return surprise >= STRANGE.word || isMisshapen(text) || total > STRANGE.average * words.length;
    });
  }
}
