/**
 * What the ASCII words around a sample's words say about the language. Under every hypothesis they may be English,
 * keywords or names, so they count only by what a language gains over that background.
 */
import { OUT } from "../model/cost.js";
import { NAT } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { CONTEXT_CAPACITY, EDGE, type Sample } from "./sample.js";

/** A few letters cannot say much, however well a language knows them. */
const MOST_PER_BYTE = NAT / 2;

const UNSCORED = -1;

export class Context {
  private readonly gains: Int32Array;
  /** By word: where it ends, and its cost in the background. */
  private readonly ends = new Int32Array(CONTEXT_CAPACITY);
  private readonly background = new Int32Array(CONTEXT_CAPACITY);
  private words = UNSCORED;

  constructor(
    private readonly models: Models,
    private readonly sample: Sample,
  ) {
    this.gains = new Int32Array(models.tables.languages.length);
  }

  /** No language gains more than this. */
  get most(): number {
    const { foreignContext, mostContext } = this.models.prices;
    return Math.min(
      mostContext,
      this.sample.contextLength > 0 ? foreignContext + this.sample.contextLength * MOST_PER_BYTE : 0,
    );
  }

  /** Call when the sample has changed. */
  prepare(): void {
    this.words = UNSCORED;
  }

  gainOf(language: Language): number {
    if (!language.latin || this.sample.contextLength === 0) return 0;
    if (this.words === UNSCORED) this.scoreBackground();
    if (this.gains[language.index] === UNSCORED) this.gains[language.index] = this.score(language);
    return this.gains[language.index];
  }

  /** For an encoding that can write any language: the gain of English, or of the best hypothesis's language. */
  gainWith(leading: Language | undefined): number {
    return Math.max(this.gainOf(this.models.tables.english), leading ? this.gainOf(leading) : 0);
  }

  private scoreBackground(): void {
    const { context, contextLength } = this.sample;
    const { english, languages } = this.models.tables;
    const pool = languages[english.pool] ?? english;
    this.gains.fill(UNSCORED);
    this.words = 0;
    for (let from = 0, to = 1; to <= contextLength; to++) {
      if (context[to - 1] !== EDGE) continue;
      const cost = english.letters().score(context, from, to, OUT);
      this.background[this.words] =
        Math.min(cost, pool.letters().score(context, from, to, cost)) + this.models.prices.backgroundWord;
      this.ends[this.words++] = from = to;
    }
  }

  private score(language: Language): number {
    const { foreignContext, foreignContextWord, mostContext } = this.models.prices;
    const model = language.letters();
    let gain = foreignContext;
    // A language is judged on only as many words as it takes to fall well behind, or to get well past the most.
    for (
      let word = 0, from = 0;
      word < this.words && gain > -mostContext / 2 && gain < 2 * mostContext;
      from = this.ends[word++]
    ) {
      const foreign = this.background[word] + foreignContextWord;
      gain +=
        this.background[word] - Math.min(foreign, model.score(this.sample.context, from, this.ends[word], foreign));
    }
    return Math.max(0, Math.min(this.most, gain));
  }
}
