/** What a sample costs under one hypothesis. Every hypothesis pays for every byte of it. */
import { OUT } from "../model/cost.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { Baseline } from "./baseline.js";
import { Context } from "./context.js";
import { MultiByteReader } from "./multi-byte.js";
import { MOST_WORDS, type Sample } from "./sample.js";
import { SingleByteReader } from "./single-byte.js";
import { UnicodeReader } from "./unicode.js";

interface Reader {
  costOf(language: Language, word: number, limit: number): number;
}

/** A text that has a few unusual spaces is a list or a mixture, and will have more. */
const MOST_SPACES = 3;

/** Among so few words, none is an outlier. */
export const FEW_WORDS = 3;

/** A very strange word costs more than it would in an unknown encoding, or has a symbol where a letter should be. */
export const Strange = { not: 0, foreign: 1, very: 2 } as const;

export class Kernel {
  readonly baseline: Baseline;
  readonly context: Context;
  readonly single: SingleByteReader;
  readonly multi: MultiByteReader;
  /** By word: its cost under the last hypothesis. */
  readonly wordCosts = new Int32Array(MOST_WORDS);

  private readonly mostRefund: number;
  private readonly unicode: UnicodeReader;
  /** By word: the least that any hypothesis has paid up to there. */
  private readonly pace = new Int32Array(MOST_WORDS);

  constructor(
    private readonly models: Models,
    private readonly sample: Sample,
  ) {
    this.mostRefund = Math.max(models.prices.englishWord, models.prices.englishSymbol);
    this.baseline = new Baseline(models, sample);
    this.context = new Context(models, sample);
    this.single = new SingleByteReader(models, sample, this.baseline);
    this.multi = new MultiByteReader(models, sample, this.baseline);
    this.unicode = new UnicodeReader(models, this.multi, this.baseline);
  }

  /** Call when the sample has changed. */
  prepare(): void {
    this.baseline.prepare();
    this.context.prepare();
    for (let word = 0; word < this.sample.words; word++) this.pace[word] = OUT;
  }

  /**
   * The cost in a language, of what `single` or `multi` has open. `OUT` where that is past `limit`, or where at some
   * word it is `beam` behind another hypothesis.
   */
  costIn(language: Language, limit: number, beam: number): number {
    const { prices, tables } = this.models;
    let fixed = language.latin ? 0 : this.besideLatin();
    if (!language.spaced) fixed += Math.min(MOST_SPACES, this.sample.spaces) * prices.space;
    const room = limit - fixed + (language.latin ? this.context.most : 0);
    const refunds = language === tables.english ? this.sample.amongAscii : 0;
    const words = this.sum(language.alphabetic ? this.single : this.multi, language, room, beam, refunds);
    if (words === OUT) return OUT;
    const cost = fixed + words + (language.alphabetic ? -this.context.gainOf(language) : this.noCharacter());
    return cost > limit ? OUT : cost;
  }

  utf8Cost(leading: Language | undefined, limit: number, beam: number): number {
    const { context } = this;
    const { english } = this.models.tables;
    this.multi.open(undefined);
    const words = this.sum(this.unicode, english, limit + context.most, beam, 0);
    return words === OUT ? OUT : words + this.noCharacter() - context.gainWith(leading);
  }

  /** How strange a word was to the last single-byte hypothesis. */
  strangenessOf(word: number): number {
    const cost = this.wordCosts[word];
    if (cost > this.baseline.unknown[word] || this.single.sharedCost(word) > this.models.prices.invalid)
      return Strange.very;
    return this.single.isForeign(word, cost) ? Strange.foreign : Strange.not;
  }

  unknownCost(leading: Language | undefined): number {
    const { unknownScript, unknownLatin } = this.baseline;
    return Math.min(unknownScript + this.besideLatin(), unknownLatin - this.context.gainWith(leading));
  }

  /** No language's cost is further than this below that of its words. */
  get mostGain(): number {
    return this.context.most + this.sample.amongAscii * this.mostRefund;
  }

  private refundFor(word: number): number {
    const { englishWord, englishSymbol } = this.models.prices;
    return this.single.hasLetter(word) ? englishWord : englishSymbol;
  }

  private besideLatin(): number {
    return Math.min(MOST_SPACES, this.sample.besideLatin) * this.models.prices.besideLatin;
  }

  /** A letter beside a digit, or at the very end, looks like a cut character; but a text would have whole ones too. */
  private noCharacter(): number {
    return this.multi.characters === 0 ? this.models.prices.noCharacter : 0;
  }

  /**
   * A word that is no text under the hypothesis is an outlier, and is priced as unknown bytes. A text has either few
   * of those, which are dear, or many. English has few non-ASCII words and its model charges for that, but among ASCII
   * words only those are sampled: so many words get `refunds`.
   */
  private sum(reader: Reader, language: Language, limit: number, beam: number, refunds: number): number {
    const { pace, wordCosts } = this;
    const { unknown } = this.baseline;
    const { words } = this.sample;
    const { rareOutlier, commonOutlier, manyOutliers } = this.models.prices;
    const rare = words > FEW_WORDS ? rareOutlier : OUT;
    let few = 0;
    let many = words > FEW_WORDS ? manyOutliers : OUT;
    for (let word = 0; word < words; word++) {
      const refund = word < refunds ? this.refundFor(word) : 0;
      const most = Math.min(limit + Math.max(0, refunds - word - 1) * this.mostRefund, pace[word] + beam);
      const ceiling = unknown[word] + rare;
      const room = Math.min(ceiling, most - Math.min(few, many));
      const cost = Math.min(ceiling, reader.costOf(language, word, room + refund) - refund);
      wordCosts[word] = cost;
      few += cost;
      many += Math.min(cost, unknown[word] + commonOutlier);
      const total = Math.min(few, many);
      if (total > most) return OUT;
      if (total < pace[word]) pace[word] = total;
    }
    if (few <= many) return few;
    for (let word = 0; word < words; word++) wordCosts[word] = Math.min(wordCosts[word], unknown[word] + commonOutlier);
    return many;
  }
}
