/**
 * The mixture for each word: it is in the text's language, or it is foreign. A foreign word is like the pool of its
 * script, or, if it is Latin, in one of the languages that have all its letters. Only letters are priced here.
 */
import { OUT } from "../model/cost.js";
import { NAT, Place } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { isLetterShape } from "../model/shape.js";
import type { Page } from "../model/tables.js";
import { MOST_WORDS, type Sample } from "./sample.js";

/** No language counts as likelier for a foreign word than its pool by more than this, which spares most words the search. */
const MOST_GAIN = 4 * NAT;

const UNKNOWN = -1;

interface Reader {
  readonly places: Uint16Array;
  letterCost(language: Language, word: number, limit: number): number;
}

export class ForeignWords {
  private readonly pools: Int32Array;
  private poolCount = 0;
  /** By word: its cost under the pools, and as a foreign word. Only the first `started` are set. */
  private readonly pooled = new Int32Array(MOST_WORDS);
  private readonly foreign = new Int32Array(MOST_WORDS);
  private started = 0;
  /** By word: whether it has a non-ASCII letter, and the donors that have all of those, as `Tables.ownersOf` gives them. */
  private readonly accented = new Uint8Array(MOST_WORDS);
  private readonly owners: Int32Array;

  constructor(
    private readonly models: Models,
    private readonly sample: Sample,
    private readonly reader: Reader,
  ) {
    this.pools = new Int32Array(models.tables.languages.length);
    this.owners = new Int32Array(MOST_WORDS * models.tables.donorWidth);
  }

  open(pages: readonly Page[]): void {
    const { pools } = this;
    this.poolCount = this.started = 0;
    for (let place = 0; place < pages.length; place++) {
      for (const pool of pages[place].pools) {
        let at = 0;
        while (at < this.poolCount && pools[at] !== pool) at++;
        if (at === this.poolCount) pools[this.poolCount++] = pool;
      }
    }
  }

  /** A word's cost in a text in some language. Anything past `limit` may stand for more. */
  mixtureCost(language: Language, word: number, limit: number): number {
    const { donorPlaces, donorWidth } = this.models.tables;
    const most = Math.min(limit, this.knownCost(word));
    const donor = donorPlaces[language.index];
    // A word with another language's accent is that language's.
    const lacks = donor >= 0 && ((this.owners[word * donorWidth + (donor >> 5)] >> donor) & 1) === 0;
    return this.cheaperOf(lacks ? OUT : this.reader.letterCost(language, word, most), word, limit);
  }

  /** `own`, or the word's cost as a foreign one if that is less. */
  cheaperOf(own: number, word: number, limit: number): number {
    const floor = this.pooledCost(word) - MOST_GAIN + this.models.prices.foreignWord;
    if (own <= floor || floor > limit) return Math.min(own, floor);
    if (this.foreign[word] === UNKNOWN) this.foreign[word] = Math.max(floor, this.priceForeign(word));
    return Math.min(own, this.foreign[word]);
  }

  /** A word's cost as a foreign one if that has been needed, and else more. */
  knownCost(word: number): number {
    const { foreignWord, pooledWord } = this.models.prices;
    const most = this.pooledCost(word) + pooledWord + foreignWord;
    return this.foreign[word] === UNKNOWN ? most : this.foreign[word];
  }

  hasLetter(word: number): boolean {
    this.pooledCost(word);
    return this.accented[word] === 1;
  }

  pooledCost(word: number): number {
    while (this.started <= word) this.start(this.started++);
    return this.pooled[word];
  }

  private start(word: number): void {
    const { languages, donorWidth, shape } = this.models.tables;
    const { owners, reader } = this;
    const { starts } = this.sample;
    let least = OUT;
    for (let at = 0; at < this.poolCount; at++)
      least = Math.min(least, reader.letterCost(languages[this.pools[at]], word, least));
    this.pooled[word] = least;
    this.foreign[word] = UNKNOWN;
    this.accented[word] = 0;
    const row = word * donorWidth;
    for (let part = 0; part < donorWidth; part++) owners[row + part] = -1;
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      const place = reader.places[at];
      if (place < Place.first || !isLetterShape(shape.shapes[place])) continue;
      const bits = this.models.tables.ownersOf(place);
      for (let part = 0; part < donorWidth; part++) owners[row + part] &= bits[part];
      this.accented[word] = 1;
    }
  }

  private priceForeign(word: number): number {
    const { tables, prices } = this.models;
    const floor = this.pooled[word] - MOST_GAIN;
    let least = this.pooled[word] + prices.pooledWord;
    for (let part = 0; part < tables.donorWidth && this.accented[word]; part++) {
      for (let bits = this.owners[word * tables.donorWidth + part]; bits !== 0 && least > floor; bits &= bits - 1) {
        const donor = tables.donors[32 * part + 31 - Math.clz32(bits & -bits)];
        least = Math.min(least, donor.foreignPrior + this.reader.letterCost(donor, word, least - donor.foreignPrior));
      }
    }
    return least + prices.foreignWord;
  }
}
