/** Priors times likelihoods. Costs count from a `base` near the least of them, which keeps the weights in range. */
import { NAT } from "../model/format.js";
import type { Models } from "../model/models.js";
import type { Page } from "../model/tables.js";
import type { Reading, Score, Scores } from "../score/evidence.js";
import type { Priors } from "./policy.js";

export function leastCost({ readings, utf8, unknown }: Scores): number {
  let least = utf8?.cost ?? (readings.length > 0 ? readings[0].scores[0].cost : unknown);
  for (const { scores } of readings) for (const { cost } of scores) least = Math.min(least, cost);
  return least;
}

export class Weights {
  private readonly perCost: number;
  private readonly width: number;

  constructor(
    models: Models,
    private readonly priors: Priors,
    private readonly base: number,
  ) {
    this.perCost = 1 / (NAT * models.temperature);
    this.width = models.tables.languages.length;
  }

  likelihoodOf(cost: number): number {
    return Math.exp(Math.min((this.base - cost) * this.perCost, 100));
  }

  priorOf({ index }: Page, { language }: Score): number {
    return this.priors.probabilities[index * this.width + language.index];
  }

  /** Hypotheses that give the same text are summed. With `extra`, each costs that much more. */
  ofReading({ pages, scores }: Reading, extra = 0): number {
    let weight = 0;
    for (const score of scores) weight += this.priorIn(pages, score) * this.likelihoodOf(score.cost + extra);
    return weight;
  }

  /** The pairs of a first hypothesis and any of some others. */
  ofPairs(first: Reading, { readings, utf8 }: Scores): number {
    const [score] = first.scores;
    let weight = utf8 ? this.likelihoodOf(score.cost + utf8.cost) : 0;
    for (const reading of readings) weight += this.ofReading(reading, score.cost);
    return this.priorIn(first.pages, score) * weight;
  }

  private priorIn(pages: readonly Page[], score: Score): number {
    let prior = 0;
    for (const page of pages) prior += this.priorOf(page, score);
    return prior;
  }
}
