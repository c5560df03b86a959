/**
 * The model of a group. It has a main hypothesis, a page and a language. A member is in that page, and mostly in that
 * language, or else it is an outlier that could be in anything. How many outliers there are is not known either.
 */
import { priorsUnder } from "../detect/policy.js";
import { leastCost, Weights } from "../detect/weights.js";
import { chanceOf } from "../model/cost.js";
import { NAT } from "../model/format.js";
import type { Page } from "../model/tables.js";
import type { Rules } from "../options.js";
import { withMargin } from "../score/pruning.js";
import { score } from "../score/scorer.js";

/** The shares of outliers that a group can have, with their priors. Most groups come from one program on one machine. */
const OUTLIERS = [
  { share: 0.004, prior: 0.9 },
  { share: 0.1, prior: 0.07 },
  { share: 0.5, prior: 0.02 },
  { share: 0.95, prior: 0.01 },
];

/** The share of the members in the main page that are in another of its languages. */
const OTHER_LANGUAGE = 0.1;

/** A hypothesis that is far behind on one member by itself may be the group's. */
const PRUNING = { ...withMargin(14 * NAT), sameText: 9 * NAT };

/** A member's likelihood under each hypothesis as the main one, over its likelihood as an outlier. */
export type Ratios = Float64Array;

/** Probabilities by page and language, as in a setting, and that of an unknown encoding. */
export interface Distribution {
  probabilities: Float64Array;
  unknown: number;
}

export class Mixture {
  /** By hypothesis: its place in a setting, its page, and its prior. The last is an unknown encoding, with neither. */
  private readonly places: number[] = [];
  private readonly pages: Page[] = [];
  private readonly priors: number[] = [];
  /** By hypothesis: its share of its page's prior, and its probability for an outlier. */
  private readonly shares: number[];
  private readonly outliers: number[];
  /** By share of outliers, and in that by hypothesis: the logarithm of prior times likelihood. */
  private readonly totals: Float64Array[];
  private readonly size: number;

  /** `minorities` is, by page, how many members are surely in it, where that is not the commonest page. */
  constructor(
    private readonly rules: Rules,
    minorities: Float64Array,
  ) {
    const { tables, prices } = rules.models();
    const { probabilities } = priorsUnder(rules);
    this.size = probabilities.length;
    for (const page of tables.pages) {
      for (const language of page.languages) {
        const place = page.index * tables.languages.length + language;
        if (probabilities[place] === 0) continue;
        this.places.push(place);
        this.pages.push(page);
        this.priors.push(probabilities[place]);
      }
    }
    const ofPages = this.byPage(this.priors);
    this.shares = this.pages.map(({ index }, at) => this.priors[at] / ofPages[index]);
    this.priors.push(chanceOf(prices.unknown));
    const total = this.priors.reduce((sum, prior) => sum + prior);
    // An outlier is likelier to be in a page that other outliers are in, and never much less likely to be in any.
    const counted = minorities.reduce((sum, count) => sum + count, 0);
    const weight = Math.min(0.8, counted / (counted + 2));
    this.outliers = this.priors.map((prior, at) => {
      const seen =
        counted > 0 && at < this.pages.length ? (minorities[this.pages[at].index] / counted) * this.shares[at] : 0;
      return ((1 - weight) * prior) / total + weight * seen;
    });
    this.totals = OUTLIERS.map(({ prior }) => Float64Array.from(this.priors, (own) => Math.log(prior * own)));
  }

  /** Takes in the evidence of a member that is not all ASCII. */
  add(bytes: Uint8Array): Ratios {
    const models = this.rules.models();
    const priors = priorsUnder(this.rules);
    const evidence = score(bytes, models, priors, PRUNING);
    const weights = new Weights(models, priors, leastCost(evidence));
    const found = new Map<number, number>();
    for (const { pages, scores } of evidence.readings)
      for (const { language, cost } of scores)
        for (const { index } of pages)
          found.set(index * models.tables.languages.length + language.index, weights.likelihoodOf(cost));
    const own = this.places.map((place) => found.get(place) ?? 0);
    const unknown = weights.likelihoodOf(evidence.unknown);
    const asOutlier = [...own, unknown].reduce((sum, likelihood, at) => sum + likelihood * this.outliers[at], 0);
    const ofPages = this.byPage(own.map((likelihood, at) => likelihood * this.shares[at]));
    const ratios = new Float64Array(this.priors.length);
    for (const [at, { index }] of this.pages.entries())
      ratios[at] = ((1 - OTHER_LANGUAGE) * own[at] + OTHER_LANGUAGE * ofPages[index]) / asOutlier;
    ratios[this.pages.length] = unknown / asOutlier;
    // A member that a hypothesis cannot explain is an outlier under it, which is the same factor for most of them.
    for (const [row, { share }] of OUTLIERS.entries()) {
      const floor = Math.log(share);
      for (let at = 0; at < ratios.length; at++)
        this.totals[row][at] += ratios[at] === 0 ? floor : Math.log(share + (1 - share) * ratios[at]);
    }
    return ratios;
  }

  /** What to expect of a further member, with the evidence of some of the added ones left out. */
  predict(without: readonly Ratios[]): Distribution {
    const main = new Array<number>(this.priors.length).fill(0);
    let outlier = 0;
    for (const [row, posterior] of this.posteriors(without).entries()) {
      const { share } = OUTLIERS[row];
      for (let at = 0; at < main.length; at++) {
        main[at] += (1 - share) * posterior[at];
        outlier += share * posterior[at];
      }
    }
    const ofPages = this.byPage(main);
    const probabilities = new Float64Array(this.size);
    for (const [at, { index }] of this.pages.entries()) {
      const own = (1 - OTHER_LANGUAGE) * main[at] + OTHER_LANGUAGE * ofPages[index] * this.shares[at];
      probabilities[this.places[at]] = own + outlier * this.outliers[at];
    }
    return { probabilities, unknown: main[this.pages.length] + outlier * this.outliers[this.pages.length] };
  }

  /** The probability of each main hypothesis. */
  main(): Distribution {
    const probabilities = new Float64Array(this.size);
    let unknown = 0;
    for (const posterior of this.posteriors([])) {
      for (const [at, place] of this.places.entries()) probabilities[place] += posterior[at];
      unknown += posterior[this.pages.length];
    }
    return { probabilities, unknown };
  }

  /** Laid out as `totals`. */
  private posteriors(without: readonly Ratios[]): Float64Array[] {
    let most = Number.NEGATIVE_INFINITY;
    const rows = this.totals.map((totals, row) => {
      const { share } = OUTLIERS[row];
      const floor = Math.log(share);
      const logs = totals.slice();
      for (let at = 0; at < logs.length; at++) {
        for (const ratios of without) logs[at] -= ratios[at] === 0 ? floor : Math.log(share + (1 - share) * ratios[at]);
        most = Math.max(most, logs[at]);
      }
      return logs;
    });
    let total = 0;
    for (const row of rows) {
      for (let at = 0; at < row.length; at++) {
        row[at] = Math.exp(row[at] - most);
        total += row[at];
      }
    }
    for (const row of rows) for (let at = 0; at < row.length; at++) row[at] /= total;
    return rows;
  }

  private byPage(values: readonly number[]): Float64Array {
    const sums = new Float64Array(this.rules.models().tables.pages.length);
    for (let at = 0; at < this.pages.length; at++) sums[this.pages[at].index] += values[at];
    return sums;
  }
}
