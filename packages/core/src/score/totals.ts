/** Where each hypothesis stands. Its cost is its prior plus what it has paid for the excerpts so far. */

import { type Encoding, UTF8 } from "../encoding/table.js";
import { NAT } from "../model/format.js";
import type { Hypothesis, Models, Page } from "../model/models.js";
import type { Rules } from "../options.js";
import { OUT, type Priors } from "./costs.js";

/** Valid UTF-8 is the rule and needs no excuse. Invalid UTF-8 pays for its errors. */
const UTF8_PRIOR = 0;
const UNKNOWN_PRIOR = 8 * NAT;
/** A declaration makes its encoding the likeliest beforehand, by this much, and no more: it is often false. */
const DECLARED = 1 * NAT;
/** The price of a change of language in the middle of a text. */
const NEW_LANGUAGE = 12 * NAT;

export class Totals {
  /** By hypothesis. These mean nothing for an page that is out. */
  readonly costs: Int32Array;
  /** By page: the least cost of its hypotheses, or `OUT`. */
  readonly least: Int32Array;
  utf8 = OUT;
  /** The cost of "none of these". */
  unknown = 0;

  /** See `listContenders`. */
  readonly contenders: Int32Array;

  private priors!: Priors;

  constructor(private readonly models: Models) {
    this.costs = new Int32Array(models.hypotheses.length);
    this.contenders = new Int32Array(models.hypotheses.length);
    this.least = new Int32Array(models.pages.length);
  }

  reset(rules: Rules, priors: Priors, declared: Encoding | undefined): void {
    this.priors = priors;
    this.costs.set(this.priors.costs);
    this.least.set(this.priors.least);
    this.utf8 = rules.allows(UTF8) ? UTF8_PRIOR : OUT;
    this.unknown = UNKNOWN_PRIOR;
    if (!declared) return;
    const page = this.models.pageFor(declared);
    if (page && this.least[page.index] < OUT) this.charge(page, -this.least[page.index] - DECLARED);
  }

  /** The cost of the leader. */
  best(): number {
    let best = this.utf8;
    for (let index = 0; index < this.least.length; index++) if (this.least[index] < best) best = this.least[index];
    return best;
  }

  leaderOf({ index, hypotheses }: Page): Hypothesis {
    return hypotheses.find((hypothesis) => this.costs[hypothesis.index] === this.least[index]) ?? hypotheses[0];
  }

  /** Puts the indices of the hypotheses that cost at most `limit` into `contenders`, and returns their number. */
  listContenders(limit: number): number {
    const { costs, least, contenders } = this;
    const { starts } = this.models;
    let count = 0;
    for (let index = 0; index < least.length; index++) {
      if (least[index] > limit) continue;
      for (let at = starts[index]; at < starts[index + 1]; at++) if (costs[at] <= limit) contenders[count++] = at;
    }
    return count;
  }

  charge({ index, hypotheses }: Page, cost: number): void {
    this.least[index] += cost;
    for (const hypothesis of hypotheses) this.costs[hypothesis.index] += cost;
  }

  /**
   * For an encoding that has so far given the leader's text, and so can be behind only in its languages. Brings its
   * pool of languages, or without one each language, to within a change of language of `best`.
   */
  keepInReach({ index, hypotheses }: Page, best: number): void {
    if (this.priors.least[index] >= OUT) return;
    const pooled = hypotheses.some(({ language }) => language.tag === null);
    const reach = best + NEW_LANGUAGE + this.priors.least[index];
    for (const hypothesis of hypotheses) {
      const cost = this.least[index] < OUT ? this.costs[hypothesis.index] : OUT;
      this.costs[hypothesis.index] = pooled && hypothesis.language.tag !== null ? cost : Math.min(cost, reach);
    }
    this.least[index] = Math.min(this.least[index], reach);
  }
}
