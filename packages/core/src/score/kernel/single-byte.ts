/**
 * A sample's words under a single-byte page. Each is in the text's language, or is a foreign word in any language that
 * the page can write. Most pages are given up after a word or two, so a word is read only when it is asked for.
 */
import { OUT } from "../../model/cost.js";
import { Shape } from "../../model/format.js";
import { scoreShape } from "../../model/shape.js";
import { capitals, novel, unknown } from "./baseline.js";
import * as beam from "./beam.js";
import * as foreign from "./foreign.js";
import type { Language, Page } from "./layout.js";
import { bytes, starts } from "./sample.js";
import { MOST_WORDS } from "./sizes.js";
import { letterCost, places } from "./spelling.js";
import { choiceCosts, lettersOf, placesOf, prices, pruning, tables } from "./tables.js";

/** A very strange word costs more than it would in an unknown encoding, or has a symbol where a letter should be. */
export const Strange = { not: 0, foreign: 1, very: 2 } as const;

let placeOf: Uint16Array;
/** By word: what every language pays alike, for case, digits and symbols. The first `read` are known. */
const shared = new Int32Array(MOST_WORDS);
let read = 0;
/** So many words have been scored under the pools. */
let pooled = 0;
/** By shape: the most that it costs, which is less for the `symbols` that the text has used. */
const ceilings = new Uint8Array(0x100);
let symbols = -1;
/** The ceilings of a text that has used every symbol. */
const lowestCeilings = new Uint8Array(0x100);
lowestCeilings.fill(0xff, 0, 0x100);

/** Add the pools to `foreign` next. */
export function open(page: Page): void {
  placeOf = placesOf(page);
  if (symbols !== 0) ceilings.fill(0xff, 0, 0x100);
  read = pooled = symbols = 0;
  foreign.clearPools();
}

/** Takes the beam's languages through a word. */
export function advance(word: number): void {
  const { languages } = tables;
  const base = sharedCost(word);
  const pool = pooledCost(word) - base;
  const floor = foreign.leastCost(word);
  // A word that its language spells about as well as the pool does is hardly a foreign one.
  const native = Math.max(floor, pool + pruning.native);
  let mayBeForeign = false;
  for (let slot = 0; slot < beam.count; slot++) {
    const language = languages[beam.languages[slot]];
    const room = beam.rooms[slot] - base;
    const limit = Math.min(room, foreign.mostCost(word));
    const cost =
      room < 0 ? OUT : language.open ? openCost(language, word, limit) : foreign.ownCost(language, word, limit);
    if (floor <= room && cost > Math.min(native, limit)) mayBeForeign = true;
    beam.costs[slot] = cost;
  }
  const asForeign = mayBeForeign ? foreign.exactCost(word) : foreign.mostCost(word);
  for (let slot = 0; slot < beam.count; slot++) beam.costs[slot] = base + Math.min(beam.costs[slot], asForeign);
  beam.pay(word, foreign.accented[word] ? prices.englishWord : prices.englishSymbol);
}

export function sharedCost(word: number): number {
  while (read <= word) readWord(read++);
  return shared[word];
}

/** A word's whole cost under the pools of the page's scripts, or `OUT` without any. Ask for `sharedCost` first. */
export function pooledCost(word: number): number {
  for (; pooled <= word; pooled++) foreign.start(pooled, foreign.scorePools(pooled));
  return shared[word] + foreign.pooled[word];
}

/** The least that `pooledCost` can be, for a word out of its turn. */
export function leastPooledCost(word: number): number {
  if (lowestCeilings[Shape.firstSymbol] !== prices.repeatedSymbol)
    lowestCeilings.fill(prices.repeatedSymbol, Shape.firstSymbol, 0x100);
  placeWord(word);
  return shapeCost(word, lowestCeilings) + foreign.scorePools(word);
}

/** How `Strange` a word was to a language in which it cost so much. */
export function strangenessOf(word: number, cost: number): number {
  if (cost > unknown[word] || shared[word] > prices.invalid) return Strange.very;
  return cost - shared[word] >= foreign.mostCost(word) ? Strange.foreign : Strange.not;
}

function readWord(word: number): void {
  const { shapes } = tables.shape;
  const highest = placeWord(word);
  shared[word] = shapeCost(word, ceilings);
  for (let at = starts[word], to = starts[word + 1]; at < to && highest >= Shape.firstSymbol; at++) {
    const symbol = shapes[places[at]];
    if (symbol >= Shape.firstSymbol && ceilings[symbol] === 0xff)
      ceilings[symbol] = prices.repeatedSymbol + choiceCosts[++symbols];
  }
}

/** Returns its highest shape. */
function placeWord(word: number): number {
  const { shapes } = tables.shape;
  const page = placeOf;
  let highest = 0;
  for (let at = starts[word], to = starts[word + 1]; at < to; at++) {
    const place = page[bytes[at]];
    places[at] = place;
    highest = Math.max(highest, shapes[place]);
  }
  return highest;
}

function shapeCost(word: number, most: Uint8Array): number {
  const from = starts[word];
  const to = starts[word + 1];
  const cost = scoreShape(tables.shape, places, from, to, most, false);
  if (!capitals[word] || cost <= prices.asciiCapitals) return cost;
  return Math.min(cost, prices.asciiCapitals + scoreShape(tables.shape, places, from, to, most, true));
}

/** "Some other language" pays dearly for a letter outside its script's skeleton, but only once. */
function openCost(language: Language, word: number, limit: number): number {
  const { surcharges } = lettersOf(language);
  let novelty = 0;
  for (let at = starts[word] + 1, end = starts[word + 1] - 1; at < end; at++) {
    const surcharge = surcharges[places[at]];
    if (surcharge > 0) novelty += novel[at] ? prices.newLetter + surcharge : prices.knownLetter;
  }
  return novelty + letterCost(language, word, limit - novelty);
}
