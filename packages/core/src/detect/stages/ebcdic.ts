/** EBCDIC. How its head reads says whether an input is in any of the pages, and a sample of all of it says which. */
import { REPLACEMENT } from "../../encoding/codecs/codec.js";
import { ebcdicUnits } from "../../encoding/codecs/single-byte.js";
import { declaredEncoding } from "../../encoding/declaration.js";
import { ENCODINGS, type Encoding } from "../../encoding/table.js";
import { type Block, partOf } from "../../io/blocks.js";
import { chanceOf } from "../../model/cost.js";
import { NAT } from "../../model/format.js";
import { EBCDIC_BINARY_FIELD_ODDS, EBCDIC_SIGN_NATS, WORTH_LISTING } from "../../model/parameters.js";
import type { Rules } from "../../options.js";
import { stretchOf } from "../../sample/stretch.js";
import { costOfText, scoreText } from "../../score/text.js";
import type { Malformed } from "../../types.js";
import { expectsEbcdic, isExpected, rareOdds } from "../policy.js";
import { Explanation, totalWeight } from "../posterior.js";
import { withDamage } from "./damage.js";
import { EbcdicSample, KINDS, Kind, looksEbcdic, SPACE } from "./ebcdic-sample.js";
import { oddsOf, type Rival, usualCost } from "./rival.js";

const PAGES = ENCODINGS.filter(({ family }) => family === "ebcdic");

/**
 * Signs move from page to page. How often prose has each says nothing of a program or a table, so the models see one
 * sign for all of them, and only a few uses tell them apart.
 */
const ANY_SIGN = 0x2f;
const SIGNS = new Set(Array.from('!"#$@[\\]^`{|}~¢£¤¥¦§¨¬¯´‾€', (sign) => sign.charCodeAt(0)));
const isSign = (unit: number): boolean => SIGNS.has(unit);

/** Text seldom has these. The euro was given the byte of ¤ because nobody used that. */
const SELDOM_SIGNS = "^`~¢¤¦§¨¬¯´‾";

/** A sign, and the uses that most of its places must be for it to be where it belongs. */
const USES: [sign: RegExp, use: RegExp][] = [
  [/!/g, /(?<=[\p{L})])!+(?=["')]?(?:\s|$))|(?<=[<#])!|!(?==)/gu],
  [/€/g, /(?<=\d ?)€|€(?= ?\d)/g],
  [/@/g, /(?<=\w)@(?=[\w-]+\.\w)/g],
  [/"/g, /(?<![\p{L}\d])"(?=[\p{L}\d])|(?<=[\p{L}\d.,?!])"(?![\p{L}\d])/gu],
];

/** The pages that give one text. */
interface Reading {
  pages: Encoding[];
  units: Uint16Array;
  prior: number;
}

/** With line feeds for line ends and padding. A variant byte whose character `isMasked` gives `ANY_SIGN`. */
function textOf(bytes: Iterable<number>, units: Uint16Array, isMasked?: (unit: number) => boolean): string {
  let text = "";
  for (const byte of bytes) {
    const unit = KINDS[byte] === Kind.variant && isMasked?.(units[byte]) ? ANY_SIGN : units[byte];
    text += unit === 0 || unit === 0x85 ? "\n" : String.fromCharCode(unit);
  }
  return text;
}

export class EbcdicStage implements Rival {
  private constructor(
    private readonly sample: EbcdicSample,
    /** What the sample's head costs under the usual readings. */
    private readonly usual: number,
    private readonly rules: Rules,
  ) {}

  /** Takes the first block. */
  static open(block: Block, rules: Rules): EbcdicStage | undefined {
    const likely = looksEbcdic(block) && PAGES.some((page) => rules.allows(page));
    const expected = expectsEbcdic(rules) && block.end > 0 && PAGES.some((page) => isExpected(page, rules));
    if (!likely && !expected) return undefined;
    // Most input that gets this far is short text in another encoding, which wins even if the variant bytes are cheap.
    const models = rules.models();
    const head = stretchOf(partOf(block, 0, block.end), models).map((byte) => byte || SPACE);
    const common: number[] = [];
    const variants = new Set<number>();
    for (const byte of head) {
      if (KINDS[byte] === Kind.variant) variants.add(byte);
      else common.push(byte);
    }
    const least =
      costOfText(textOf(common, ebcdicUnits(PAGES[0].name)), models) + variants.size * models.prices.repeatedCharacter;
    const usual = usualCost(head, rules);
    const isHopeless = !expected && rareOdds(PAGES[0], rules) * oddsOf(usual - least, rules) < WORTH_LISTING;
    return isHopeless ? undefined : new EbcdicStage(new EbcdicSample(head), usual, rules);
  }

  take(block: Block): void {
    this.sample.take(block);
  }

  end(size: number): Explanation[] {
    const { sample, usual, rules } = this;
    const models = rules.models();
    const readings = this.readings().map((reading) => {
      const { cost, language } = scoreText(textOf(sample.bytes, reading.units, isSign), models);
      return { ...reading, cost: cost + this.costOfSigns(reading.units), language: language?.tag ?? null };
    });
    const best = readings.reduce((a, b) => (b.cost < a.cost ? b : a));
    const gain = usual - costOfText(textOf(sample.head, best.units), models);
    const oddsAt = (cost: number): number => oddsOf(gain, rules) * oddsOf(best.cost - cost, rules);

    const explanations = readings.flatMap(({ pages, units, prior, cost, language }) => {
      const [encoding, ...sameAs] = pages.map(({ name }) => name);
      const describe: Explanation["describe"] = () => ({ encoding, language, sameAs });
      const malformed = this.faultsUnder(units);
      return withDamage(new Explanation(prior * oddsAt(cost), "model", describe, malformed), size, rules);
    });
    const binaryFields = (totalWeight(explanations) * EBCDIC_BINARY_FIELD_ODDS * sample.controls ** 2) / size;
    const unknown = chanceOf(models.prices.variant) * rareOdds(PAGES[0], rules) * oddsAt(this.unknownCost());
    return [...explanations, new Explanation(binaryFields + unknown, "none")];
  }

  /** Each with its likeliest page first. */
  private readings(): Reading[] {
    const { sample, rules } = this;
    const present = [...sample.firstOffsets.keys()];
    // XML names its page in bytes that all of them share, but for the quotation marks.
    const opening = textOf(sample.head, ebcdicUnits(PAGES[0].name)).replace(/[^\0-~]/g, '"');
    const claimed = declaredEncoding(new TextEncoder().encode(opening));
    const byText = new Map<string, Reading>();
    const pages = PAGES.filter((page) => rules.allows(page)).map((page) => ({
      page,
      prior: rareOdds(page, rules, claimed),
    }));
    for (const { page, prior } of pages.sort((a, b) => b.prior - a.prior)) {
      const units = ebcdicUnits(page.name);
      const text = textOf(present, units);
      const reading = byText.get(text) ?? { pages: [], units, prior: 0 };
      reading.pages.push(page);
      reading.prior += prior;
      byText.set(text, reading);
    }
    return [...byText.values()];
  }

  /** Each sign counts once, however often it comes. */
  private costOfSigns(units: Uint16Array): number {
    const text = textOf(this.sample.bytes, units);
    const countOf = (sign: string): number => this.sample.counts[units.indexOf(sign.charCodeAt(0))] ?? 0;
    let misplaced = 0;
    for (const [open, close] of ["[]", "{}"]) {
      const [fewer, more] = [countOf(open), countOf(close)].sort((a, b) => a - b);
      if (more > 0) misplaced += 2 * fewer > more && text.indexOf(open) < text.lastIndexOf(close) ? -1 : 1;
    }
    for (const sign of SELDOM_SIGNS) if (countOf(sign) > 0) misplaced++;
    if (/\p{Ll}[`~^}]\p{Ll}/u.test(text)) misplaced++;
    for (const [sign, use] of USES)
      if (2 * (text.match(use)?.join("").length ?? 0) > (text.match(sign)?.length ?? 0)) misplaced--;
    return misplaced * EBCDIC_SIGN_NATS * NAT * this.rules.models().temperature;
  }

  /** In a page that we lack, each byte on which the known pages differ stands for something new. */
  private unknownCost(): number {
    const { bytes } = this.sample;
    const models = this.rules.models();
    const own = bytes.filter((byte) => KINDS[byte] === Kind.variant).length;
    // Without such a byte, it gives the same text as the rest.
    if (own === 0) return Number.POSITIVE_INFINITY;
    const text = textOf(bytes, ebcdicUnits(PAGES[0].name), () => true);
    return costOfText(text, models) + own * models.prices.changedByte;
  }

  private faultsUnder(units: Uint16Array): Malformed | undefined {
    const { counts, firstOffsets } = this.sample;
    const bad = [...firstOffsets].filter(([byte]) => units[byte] === REPLACEMENT);
    if (bad.length === 0) return undefined;
    return { count: bad.reduce((sum, [byte]) => sum + counts[byte], 0), firstOffset: bad[0][1] };
  }
}
