/**
 * What a word's letters cost as a foreign one. It is like the pool of its script, or, if it is Latin, in one of the
 * donors: the languages that have all its letters.
 */
import { OUT } from "../../model/cost.js";
import { NAT, Place } from "../../model/format.js";
import { isLetterShape } from "../../model/shape.js";
import { loadOwners } from "./host.js";
import type { Language, Page } from "./layout.js";
import { starts } from "./sample.js";
import { LANGUAGE_SET, MOST_LANGUAGES, MOST_WORDS } from "./sizes.js";
import { letterCost, places } from "./spelling.js";
import { prices, tables } from "./tables.js";

/** No language counts as likelier for a foreign word than its pool by more than this, which spares most words the search. */
const MOST_GAIN = 4 * NAT;

const pools = new Uint8Array(MOST_LANGUAGES);
let poolCount = 0;
export let hasLatinPool = false;
/** By word: its cost under the pools, and the least so far with the prior of a pool or a donor. */
export const pooled = new Int32Array(MOST_WORDS);
const cheapest = new Int32Array(MOST_WORDS);
/** By word: whether it has a non-ASCII letter, the donors that have all of those, and those of them that are untried. */
export const accented = new Uint8Array(MOST_WORDS);
const owners = new Int32Array(MOST_WORDS * LANGUAGE_SET);
const untried = new Int32Array(MOST_WORDS * LANGUAGE_SET);

export function clearPools(): void {
  poolCount = 0;
  hasLatinPool = false;
}

export function addPoolsOf(page: Page): void {
  for (let index = 0; index < page.poolCount; index++) {
    const pool = page.pools[index];
    let at = 0;
    while (at < poolCount && pools[at] !== pool) at++;
    if (at < poolCount) continue;
    pools[poolCount++] = pool;
    if (tables.languages[pool].latin) hasLatinPool = true;
  }
}

/** `OUT` without any pool. */
export function scorePools(word: number): number {
  const { languages } = tables;
  let least = OUT;
  for (let at = 0; at < poolCount; at++) least = Math.min(least, letterCost(languages[pools[at]], word, least));
  return least;
}

/** Call for a word before anything below, with its cost under the pools. */
export function start(word: number, cost: number): void {
  const { donorWidth, hasOwners } = tables;
  const { shapes } = tables.shape;
  const row = word * LANGUAGE_SET;
  pooled[word] = cost;
  cheapest[word] = cost + prices.pooledWord;
  accented[word] = 0;
  for (let part = 0; part < donorWidth; part++) owners[row + part] = -1;
  for (let at = starts[word] + 1, end = starts[word + 1] - 1, some = -1; at < end && some !== 0; at++) {
    const place = places[at];
    if (place < Place.first || !isLetterShape(shapes[place])) continue;
    if (!hasOwners[place]) noteOwners(place);
    some = 0;
    for (let part = 0; part < donorWidth; part++) {
      const both = owners[row + part] & tables.owners[place * donorWidth + part];
      owners[row + part] = both;
      some |= both;
    }
    accented[word] = 1;
  }
  for (let part = 0; part < donorWidth; part++) untried[row + part] = accented[word] ? owners[row + part] : 0;
}

function noteOwners(place: number): void {
  const { donorWidth } = tables;
  for (let part = 0; part < donorWidth; part++) tables.owners[place * donorWidth + part] = loadOwners(place, part);
  tables.hasOwners[place] = 1;
}

/** One number of the set of a word's donors. */
export function ownersOf(word: number, part: number): number {
  return owners[word * LANGUAGE_SET + part];
}

/** A word's cost in a language's own letters, which also tries that as a donor. Anything past `limit` may stand for more. */
export function ownCost(language: Language, word: number, limit: number): number {
  const { rank, foreignPrior } = language;
  if (foreignPrior < 0 || !accented[word]) return letterCost(language, word, limit);
  const at = word * LANGUAGE_SET + (rank >> 5);
  // A word with another language's accent is that language's.
  if (((owners[at] >> rank) & 1) === 0) return OUT;
  const cost = letterCost(language, word, limit);
  if (cost <= limit) cheapest[word] = Math.min(cheapest[word], cost + foreignPrior);
  if (Math.min(cost, limit + 1) + foreignPrior >= cheapest[word]) untried[at] &= ~(1 << rank);
  return cost;
}

/** Bounds on `exactCost`, by the donors that have been tried. */
export function mostCost(word: number): number {
  return Math.max(cheapest[word], pooled[word] - MOST_GAIN) + prices.foreignWord;
}

export function leastCost(word: number): number {
  let some = 0;
  for (let part = 0; part < tables.donorWidth; part++) some |= untried[word * LANGUAGE_SET + part];
  return some === 0 ? mostCost(word) : pooled[word] - MOST_GAIN + prices.foreignWord;
}

export function exactCost(word: number): number {
  const floor = pooled[word] - MOST_GAIN;
  let least = cheapest[word];
  for (let part = 0, at = word * LANGUAGE_SET; part < tables.donorWidth; part++, at++) {
    for (let bits = untried[at]; bits !== 0 && least > floor; bits &= bits - 1) {
      const donor = tables.ranked[32 * part + 31 - Math.clz32(bits & -bits)];
      least = Math.min(least, donor.foreignPrior + letterCost(donor, word, least - donor.foreignPrior));
    }
    untried[at] = 0;
  }
  cheapest[word] = least;
  return mostCost(word);
}
