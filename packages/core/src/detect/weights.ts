/** Priors times likelihoods. Costs count from a `base` near the least of them, which keeps the weights in range. */
import { NAT } from "../model/format.js";
import type { Models } from "../model/models.js";
import type { Page } from "../model/tables.js";
import type { Reading, Scores } from "../score/evidence.js";
import { MOST_PAGES } from "../score/kernel/sizes.js";
import type { Priors } from "./policy.js";

export function leastCost({ readings, utf8, unknown }: Scores): number {
  let least = utf8?.cost ?? (readings.length > 0 ? readings[0].scores[0].cost : unknown);
  for (const { scores } of readings) for (const { cost } of scores) least = Math.min(least, cost);
  return least;
}

/** A reading's weight, its likeliest page, and its likeliest language that has a name. */
export interface Weighed {
  weight: number;
  page: Page;
  language: string | null;
}

const byPage = new Float64Array(MOST_PAGES);

export class Weights {
  private readonly perCost: number;
  private readonly width: number;
  private readonly priors: Float64Array;

  constructor(
    models: Models,
    { probabilities }: Priors,
    private readonly base: number,
  ) {
    this.perCost = 1 / (NAT * models.temperature);
    this.width = models.tables.languages.length;
    this.priors = probabilities;
  }

  likelihoodOf(cost: number): number {
    return cost === this.base ? 1 : Math.exp(Math.min((this.base - cost) * this.perCost, 100));
  }

  /** Hypotheses that give the same text are summed. With `extra`, each costs that much more. */
  ofReading({ pages, scores }: Reading, extra = 0): Weighed {
    const { priors, width } = this;
    for (let place = 0; place < pages.length; place++) byPage[place] = 0;
    let weight = 0;
    let language: string | null = null;
    let most = -1;
    for (let at = 0; at < scores.length; at++) {
      const { index, tag } = scores[at].language;
      const likelihood = this.likelihoodOf(scores[at].cost + extra);
      for (let place = 0; place < pages.length; place++) {
        const own = priors[pages[place].index * width + index] * likelihood;
        byPage[place] += own;
        if (own <= most || tag === null) continue;
        language = tag;
        most = own;
      }
    }
    let best = 0;
    for (let place = 0; place < pages.length; place++) {
      weight += byPage[place];
      if (byPage[place] > byPage[best]) best = place;
    }
    return { weight, page: pages[best], language };
  }

  /** The pairs of a first hypothesis and any of some others. */
  ofPairs(first: Reading, { readings, utf8 }: Scores): number {
    const [score] = first.scores;
    let weight = utf8 ? this.likelihoodOf(score.cost + utf8.cost) : 0;
    for (const reading of readings) weight += this.ofReading(reading, score.cost).weight;
    // With its cost taken away, a hypothesis weighs its prior.
    return this.ofReading(first, this.base - score.cost).weight * weight;
  }
}
