/** What the ASCII words around the excerpt's words say about the language. */

import { NAT } from "../model/format.js";
import type { Hypothesis, Models } from "../model/models.js";
import { OUT } from "./costs.js";
import type { Excerpt } from "./sample.js";

/** Whatever the language, the words may be English, keywords or markup, at this price. They never weigh more than the cap. */
const FOREIGN = 2.5 * NAT;
const NEIGHBOUR_CAP = 9 * NAT;

/** The more English there is around, the likelier that it is the language, and the non-ASCII a symbol or a name. */
const FOREIGN_PER_BYTE = NAT / 8;
const MOST_FOR_LENGTH = 3.5 * NAT;

export class Neighbours {
  /** The cost for a language that is not written in ASCII letters. */
  foreign = 0;
  /** By language; `OUT` where it was not scored. */
  private readonly costs: Int32Array;
  private least = 0;

  constructor(
    private readonly models: Models,
    private readonly excerpt: Excerpt,
  ) {
    this.costs = new Int32Array(models.languages.length);
  }

  /** Scores the words in the languages of the first `count` of `contenders`, which are indices of hypotheses. */
  score(contenders: Int32Array, count: number): void {
    const { costs, models } = this;
    this.foreign = this.least = 0;
    if (this.excerpt.neighbourLength === 0) return;
    const english = this.spell(models.english, OUT);
    const foreign = english + FOREIGN + Math.min(MOST_FOR_LENGTH, this.excerpt.neighbourLength * FOREIGN_PER_BYTE);
    costs.fill(OUT);
    costs[models.english.language.index] = this.least = english;
    for (let place = 0; place < count; place++) {
      const hypothesis = models.hypotheses[contenders[place]];
      const { latin, index } = hypothesis.language;
      if (!latin || costs[index] !== OUT) continue;
      costs[index] = this.spell(hypothesis, Math.min(foreign, this.least + NEIGHBOUR_CAP));
      this.least = Math.min(this.least, costs[index]);
    }
    this.foreign = Math.min(foreign - this.least, NEIGHBOUR_CAP);
  }

  /** From 0 for the language that fits the words best. */
  costUnder({ language }: Hypothesis): number {
    return this.foreign === 0 ? 0 : Math.min(this.foreign, this.costs[language.index] - this.least);
  }

  private spell({ language, letters }: Hypothesis, limit: number): number {
    return language.letters().score(this.excerpt.neighbours, this.excerpt.neighbourLength, letters, limit);
  }
}
