/** The input as units of two or four bytes: UTF-16 or UTF-32 without a byte order mark, or numbers that are no text. */
import { ENCODINGS, isLittleEndian, isWide, unitSize } from "../../encoding/table.js";
import { WideValidator } from "../../encoding/validators.js";
import type { Block } from "../../io/blocks.js";
import { chanceOf, OUT } from "../../model/cost.js";
import { Script } from "../../model/format.js";
import type { Models } from "../../model/models.js";
import { HEADER_LENGTH, WORTH_LISTING } from "../../model/parameters.js";
import { scoreUnicode, unicodeUnit } from "../../model/unicode.js";
import type { Rules } from "../../options.js";
import { stretchOf } from "../../sample/stretch.js";
import { costOfNumbers } from "../../score/numbers.js";
import { costOfText, RANDOM_BYTE } from "../../score/text.js";
import { priorOdds } from "../policy.js";
import { Explanation, explainAs } from "../posterior.js";
import type { Controls } from "./binary.js";
import { withDamage } from "./damage.js";
import { oddsOf, type Rival, usualCost } from "./rival.js";

const WIDE = ENCODINGS.filter(isWide).map((encoding) => ({
  encoding,
  size: unitSize(encoding),
  little: isLittleEndian(encoding),
}));

type Form = (typeof WIDE)[number];

/** The first units of a reading, by which it is screened. */
const units = new Uint16Array(HEADER_LENGTH);

export class WideStage implements Rival {
  private constructor(
    private readonly readings: { validator: WideValidator; odds: number }[],
    private readonly numberOdds: number,
    private readonly rules: Rules,
  ) {}

  static open(bytes: Uint8Array, rules: Rules, controls: Controls): WideStage | undefined {
    const models = rules.models();
    const suggested = controls.any || !rules.neutral;
    const forms = WIDE.filter((form) => beatsChance(bytes, form, models, suggested) && rules.allows(form.encoding));
    if (forms.length === 0 && (controls.binary || !controls.any)) return undefined;

    const stretch = stretchOf(bytes, models);
    const costs = forms.map((form) => costAs(stretch, form, models));
    const usual = ENCODINGS.some((row) => !isWide(row) && rules.allows(row)) ? usualCost(stretch, rules) : OUT;
    // Without a control character, numbers matter only as a rival to wide text.
    if (!controls.any && rules.neutral && Math.min(...costs) > usual) return undefined;
    const numbers = costOfNumbers(stretch, models);
    // Odds stop at certainty, so they are taken against the usual readings only for the best, and against that for the rest.
    const best = Math.min(numbers, ...costs);
    const oddsAt = (cost: number): number => oddsOf(usual - best, rules) * oddsOf(best - cost, rules);
    const readings = forms
      .map(({ encoding }, at) => ({
        validator: new WideValidator(encoding),
        odds: priorOdds(encoding, rules) * oddsAt(costs[at]),
      }))
      .filter(({ odds }) => odds >= WORTH_LISTING);
    return new WideStage(readings, chanceOf(models.prices.numbers) * oddsAt(numbers), rules);
  }

  take(block: Block): void {
    for (const { validator } of this.readings) validator.check(block);
  }

  end(size: number): Explanation[] {
    const texts = this.readings.flatMap(({ validator: { encoding, malformed, narrowRun }, odds }) =>
      withDamage(explainAs(encoding, "model", odds, malformed), size, this.rules, narrowRun),
    );
    return this.numberOdds < WORTH_LISTING ? texts : [...texts, new Explanation(this.numberOdds, "binary")];
  }
}

/**
 * Whether the first characters, by their frequencies alone, are likelier than random bytes. Any two bytes are some
 * UTF-16, so unless a control or the caller has `suggested` it, one character is not enough.
 */
function beatsChance(
  bytes: Uint8Array,
  { size, little }: Form,
  { tables, prices }: Models,
  suggested: boolean,
): boolean {
  const { costs } = tables.unicode;
  const allowance = suggested ? 2 * prices.invalid : 0;
  let count = 0;
  let least = 0;
  for (let at = 0; at + size <= bytes.length && count < units.length; at += size) {
    const unit = unitAt(bytes, at, size, little);
    if (unit > 0x10ffff && at === 0) return false;
    // Padding says nothing, and a pair of surrogates is one character.
    if (unit === 0 || (size === 2 && unit >> 10 === 0x37)) continue;
    units[count] = unicodeUnit(size === 2 && unit >> 10 === 0x36 ? 0x10000 + ((unit & 0x3ff) << 10) : unit);
    least += costs[units[count++]];
  }
  const limit = count * 2 * RANDOM_BYTE + allowance;
  if (count < (suggested ? 1 : 2) || least > limit) return false;
  return scoreUnicode(tables.unicode, prices, units, 0, count, Script.latin, false) <= limit;
}

function costAs(bytes: Uint8Array, { size, little }: Form, models: Models): number {
  let text = "";
  for (let at = 0; at + size <= bytes.length; at += size)
    text += String.fromCodePoint(Math.min(unitAt(bytes, at, size, little), 0x10ffff));
  return costOfText(text, models) + (bytes.length % size === 0 ? 0 : models.prices.cut);
}

function unitAt(bytes: Uint8Array, at: number, size: number, little: boolean): number {
  const first = little ? bytes[at] | (bytes[at + 1] << 8) : (bytes[at] << 8) | bytes[at + 1];
  if (size === 2) return first;
  const second = unitAt(bytes, at + 2, 2, little);
  return little ? second * 0x10000 + first : first * 0x10000 + second;
}
