/**
 * A sample's words under a single-byte page. Each is in the text's language, or is a foreign word in any language that
 * the page can write. Most pages are given up after a word or two, so a word is read only when it is asked for.
 */
import { choiceCost } from "../model/cost.js";
import { Shape } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { scoreShape } from "../model/shape.js";
import type { Page } from "../model/tables.js";
import type { Baseline } from "./baseline.js";
import { ForeignWords } from "./foreign.js";
import { CAPACITY, MOST_WORDS, type Sample } from "./sample.js";

export class SingleByteReader {
  /** The sample as places in the repertoire. */
  readonly places = new Uint16Array(CAPACITY);

  /** By word: what every language pays alike, for case, digits and symbols. The first `read` are known. */
  private readonly shared = new Int32Array(MOST_WORDS);
  private read = 0;
  private placeOf: Uint16Array = this.places;
  private readonly foreign: ForeignWords;
  /** By shape: the most that it costs, which is less for the `symbols` that the text has used. */
  private readonly ceilings = new Uint8Array(0x100).fill(0xff);
  private symbols = 0;
  /** By place: the last pass of an open language that paid for it. */
  private readonly paidIn: Float64Array;
  private pass = 0;

  constructor(
    private readonly models: Models,
    private readonly sample: Sample,
    private readonly baseline: Baseline,
  ) {
    this.paidIn = new Float64Array(models.tables.shape.shapes.length);
    this.foreign = new ForeignWords(models, sample, this);
  }

  /** `page` is one of `pages`, which all read the sample alike. */
  open(page: Page, pages: readonly Page[]): void {
    this.placeOf = this.models.tables.placesIn(page);
    if (this.symbols > 0) this.ceilings.fill(0xff);
    this.read = this.symbols = 0;
    this.foreign.open(pages);
  }

  /** Ask for a language's words in order. Anything past `limit` may stand for more. */
  costOf(language: Language, word: number, limit: number): number {
    const shared = this.sharedCost(word);
    if (word === 0) this.pass++;
    if (shared > limit) return shared;
    if (!language.open) return shared + this.foreign.mixtureCost(language, word, limit - shared);
    const novelty = this.noveltyCost(language, word);
    return (
      shared +
      this.foreign.cheaperOf(novelty + this.letterCost(language, word, limit - shared - novelty), word, limit - shared)
    );
  }

  /** Whether a word that cost so much was taken for a foreign one. */
  isForeign(word: number, cost: number): boolean {
    return cost - this.shared[word] >= this.foreign.knownCost(word);
  }

  /** Whether a word has a non-ASCII letter. */
  hasLetter(word: number): boolean {
    this.sharedCost(word);
    return this.foreign.hasLetter(word);
  }

  sharedCost(word: number): number {
    while (this.read <= word) this.readWord(this.read++);
    return this.shared[word];
  }

  /** A word's whole cost under the pools of the page's scripts, or `OUT` without any. Ask for `sharedCost` first. */
  pooledCost(word: number): number {
    return this.shared[word] + this.foreign.pooledCost(word);
  }

  shapeCost(word: number): number {
    const { starts } = this.sample;
    const { tables, prices } = this.models;
    const cost = scoreShape(tables.shape, this.places, starts[word], starts[word + 1], this.ceilings, false);
    if (!this.baseline.capitals[word] || cost <= prices.asciiCapitals) return cost;
    const inCapitals = scoreShape(tables.shape, this.places, starts[word], starts[word + 1], this.ceilings, true);
    return Math.min(cost, prices.asciiCapitals + inCapitals);
  }

  letterCost(language: Language, word: number, limit: number): number {
    const { starts } = this.sample;
    const english = language.latin ? 0 : this.baseline.spelling[word];
    if (english > limit) return english;
    return english + language.letters().score(this.places, starts[word] + 1, starts[word + 1], limit - english);
  }

  private readWord(word: number): void {
    const { bytes, starts } = this.sample;
    const { places, ceilings, placeOf } = this;
    const { shapes } = this.models.tables.shape;
    const to = starts[word + 1];
    let highest = 0;
    for (let at = starts[word]; at < to; at++) {
      places[at] = placeOf[bytes[at]];
      highest = Math.max(highest, shapes[places[at]]);
    }
    this.shared[word] = this.shapeCost(word);
    for (let at = starts[word]; at < to && highest >= Shape.firstSymbol; at++) {
      const shape = shapes[places[at]];
      if (shape >= Shape.firstSymbol && ceilings[shape] === 0xff)
        ceilings[shape] = this.models.prices.repeatedSymbol + choiceCost(++this.symbols);
    }
  }

  /** "Some other language" pays dearly for a letter outside its script's skeleton, but only once. */
  private noveltyCost(language: Language, word: number): number {
    const { starts } = this.sample;
    const { newLetter, knownLetter } = this.models.prices;
    const { surcharges } = language.letters();
    let total = 0;
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      const place = this.places[at];
      if (surcharges[place] === 0) continue;
      total += this.paidIn[place] === this.pass ? knownLetter : newLetter + surcharges[place];
      this.paidIn[place] = this.pass;
    }
    return total;
  }
}
