/** Fits the price of each sign that a repair is an accident, by logistic regression on clean and garbled lines. */
import type { Models } from "#core";
import {
  Chain,
  Costs,
  type Counts,
  LOST,
  legacyRulesFor,
  originsOf,
  passageOf,
  remembered,
  type Signs,
  type Sort,
  signsOfAccident,
  sortsOf,
} from "#core/internal";
import type { RepairTrial } from "./trials.js";

type Prices = Record<string, number>;

/** Where the search starts. If every sign were free, too many misreadings would be worth trying. */
const START: Counts["prices"] = { legacy: { "any repair": 1, "rare misreading": 0.5 }, western: {}, unicode: {} };

/** Beyond these log odds at the start, a repair is so surely left or made that no price matters. */
const SETTLED = { left: -3, made: 60 };

/** Each price adds half its square to the loss, times this. That keeps those of rare characters near nothing. */
const STIFFNESS = 1;

/** Of Newton's method, for each price in turn. A longer step could overshoot. */
const STEPS = { count: 60, longest: 0.5 };

/** A repair of a trial, with its log odds at the prices so far. */
interface Case {
  sort: Sort;
  signs: Signs;
  logOdds: number;
  isRight: boolean;
  weight: number;
}

export function fitPrices(trials: RepairTrial[], counts: Omit<Counts, "prices">, models: Models): Counts["prices"] {
  const cases = casesOf(trials, { ...counts, prices: START }, models);
  const pricesOf = (wanted: Sort): Prices =>
    regress(
      cases.filter(({ sort }) => sort === wanted),
      START[wanted],
    );
  return { legacy: pricesOf("legacy"), western: pricesOf("western"), unicode: pricesOf("unicode") };
}

/** The right repair of each garbled line, and the likeliest of each clean one. */
function casesOf(trials: RepairTrial[], counts: Counts, models: Models): Case[] {
  const legacy = legacyRulesFor({ models });
  return trials.flatMap(({ given, written, weight }) => {
    const costs = new Costs(models, counts);
    const words = costs.wordsIn(given);
    const isRight = given !== written;
    // Most clean lines have only typical words, and are not worth the time.
    if (!isRight && words.every(({ text }) => costs.surpriseOf(text) <= 0)) return [];
    const passage = passageOf(given, words, words.keys());
    const origins = originsOf(passage, new Chain(costs), { costs, legacy, utf8: true, quick: false });
    // A repair that brings back nothing but U+FFFD is never made.
    const origin = origins.find(({ text, chain }) =>
      isRight ? costs.mapWords(given, (word) => chain.textOf(word)) === written : !text.includes(LOST),
    );
    if (origin?.chain.steps.length !== 1) return [];
    const logOdds = origin.weight + costs.costIfClean(passage) / models.temperature;
    if (logOdds < SETTLED.left || logOdds > SETTLED.made) return [];
    const signs = signsOfAccident(passage, origin.text, origin.chain, costs);
    return { sort: sortsOf(origin.chain)[0], signs, logOdds, isRight, weight };
  });
}

/** The prices that are above nothing. None is below, so no sign can speak for a repair. */
function regress(cases: Case[], start: Prices): Prices {
  const bySign = new Map<string, [Case, number][]>();
  for (const one of cases) for (const [name, size] of one.signs) remembered(bySign, name, () => []).push([one, size]);
  const prices = { ...start };
  for (let round = 0; round < STEPS.count; round++) {
    for (const [name, own] of bySign) {
      const price = prices[name] ?? 0;
      let [slope, curvature] = [-STIFFNESS * price, STIFFNESS];
      for (const [{ logOdds, isRight, weight }, size] of own) {
        const chance = 1 / (1 + Math.exp(-logOdds));
        slope += weight * (chance - Number(isRight)) * size;
        curvature += weight * chance * (1 - chance) * size ** 2;
      }
      const step = Math.max(-price, -STEPS.longest, Math.min(STEPS.longest, slope / curvature));
      prices[name] = price + step;
      for (const [one, size] of own) one.logOdds -= step * size;
    }
  }
  const rounded = Object.entries(prices).map(([name, price]): [string, number] => [name, Number(price.toFixed(2))]);
  return Object.fromEntries(rounded.filter(([, price]) => price > 0).sort(([a], [b]) => (a < b ? -1 : 1)));
}
