/**
 * A sample's words under a single-byte page. Each is in the text's language, or is a foreign word in any language that
 * the page can write. Most pages are given up after a word or two, so a word is read only when it is asked for.
 */
import { Shape } from "../../model/format.js";
import { scoreShape } from "../../model/shape.js";
import { capitals } from "./baseline.js";
import * as foreign from "./foreign.js";
import { bytes, starts } from "./sample.js";
import { MOST_WORDS } from "./sizes.js";
import { letterCost, places } from "./spelling.js";
import { choiceCosts, type Language, lettersOf, type Page, placesOf, prices, tables } from "./tables.js";

/** By word: what every language pays alike, for case, digits and symbols. The first `read` are known. */
const shared = new Int32Array(MOST_WORDS);
let read = 0;
let placeOf: Uint16Array;
/** By shape: the most that it costs, which is less for the `symbols` that the text has used. */
const ceilings = new Uint8Array(0x100);
let symbols = -1;
let pass = 0;

export function open(page: Page): void {
  placeOf = placesOf(page);
  if (symbols !== 0) ceilings.fill(0xff, 0, 0x100);
  read = symbols = 0;
  foreign.open();
}

/** Ask for a language's words in order. Anything past `limit` may stand for more. */
export function costOf(language: Language, word: number, limit: number): number {
  const cost = sharedCost(word);
  const room = limit - cost;
  if (!language.open) return room < 0 ? cost : cost + foreign.mixtureCost(language, word, room);
  if (word === 0) pass = (pass + 1) | 0;
  if (room < 0) return cost;
  const novelty = noveltyCost(language, word);
  return cost + foreign.cheaperOf(novelty + letterCost(language, word, room - novelty), word, room);
}

/** Whether a word that cost so much was taken for a foreign one. */
export function isForeign(word: number, cost: number): boolean {
  return cost - shared[word] >= foreign.knownCost(word);
}

/** Whether a word has a non-ASCII letter. */
export function hasLetter(word: number): boolean {
  sharedCost(word);
  return foreign.hasLetter(word);
}

export function sharedCost(word: number): number {
  while (read <= word) readWord(read++);
  return shared[word];
}

/** A word's whole cost under the pools of the page's scripts, or `OUT` without any. Ask for `sharedCost` first. */
export function pooledCost(word: number): number {
  return shared[word] + foreign.pooledCost(word);
}

function readWord(word: number): void {
  const { shape } = tables;
  const { shapes } = shape;
  const from = starts[word];
  const to = starts[word + 1];
  let highest = 0;
  for (let at = from; at < to; at++) {
    const place = placeOf[bytes[at]];
    places[at] = place;
    highest = Math.max(highest, shapes[place]);
  }
  let cost = scoreShape(shape, places, from, to, ceilings, false);
  if (capitals[word] && cost > prices.asciiCapitals)
    cost = Math.min(cost, prices.asciiCapitals + scoreShape(shape, places, from, to, ceilings, true));
  shared[word] = cost;
  for (let at = from; at < to && highest >= Shape.firstSymbol; at++) {
    const symbol = shapes[places[at]];
    if (symbol >= Shape.firstSymbol && ceilings[symbol] === 0xff)
      ceilings[symbol] = prices.repeatedSymbol + choiceCosts[++symbols];
  }
}

/** "Some other language" pays dearly for a letter outside its script's skeleton, but only once. */
function noveltyCost(language: Language, word: number): number {
  const { paidIn } = tables;
  const { surcharges } = lettersOf(language);
  let total = 0;
  for (let at = starts[word], end = starts[word + 1]; at < end; at++) {
    const place = places[at];
    if (surcharges[place] === 0) continue;
    total += paidIn[place] === pass ? prices.knownLetter : prices.newLetter + surcharges[place];
    paidIn[place] = pass;
  }
  return total;
}
