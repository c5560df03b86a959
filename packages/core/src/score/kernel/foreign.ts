/**
 * The mixture for each word: it is in the text's language, or it is foreign. A foreign word is like the pool of its
 * script, or, if it is Latin, in one of the languages that have all its letters. Only letters are priced here.
 */
import { OUT } from "../../model/cost.js";
import { NAT, Place } from "../../model/format.js";
import { isLetterShape } from "../../model/shape.js";
import { loadOwners } from "./host.js";
import { starts } from "./sample.js";
import { MOST_LANGUAGES, MOST_WORDS } from "./sizes.js";
import { letterCost, places } from "./spelling.js";
import { type Language, type Page, prices, tables } from "./tables.js";

/** No language counts as likelier for a foreign word than its pool by more than this, which spares most words the search. */
const MOST_GAIN = 4 * NAT;

const UNKNOWN = -1;

/** A set of donors is a bit for each, in at most so many numbers. */
const DONOR_SET = MOST_LANGUAGES >> 5;

const pools = new Uint8Array(MOST_LANGUAGES);
let poolCount = 0;
/** By word: its cost under the pools, and as a foreign word. Only the first `started` are set. */
const pooled = new Int32Array(MOST_WORDS);
const foreign = new Int32Array(MOST_WORDS);
let started = 0;
/** By word: whether it has a non-ASCII letter, and the donors that have all of those. */
const accented = new Uint8Array(MOST_WORDS);
const owners = new Int32Array(MOST_WORDS * DONOR_SET);

export function open(): void {
  poolCount = started = 0;
}

/** Call for each page of the reading. */
export function addPoolsOf(page: Page): void {
  for (let index = 0; index < page.poolCount; index++) {
    const pool = page.pools[index];
    let at = 0;
    while (at < poolCount && pools[at] !== pool) at++;
    if (at === poolCount) pools[poolCount++] = pool;
  }
}

/** A word's cost in a text in some language. Anything past `limit` may stand for more. */
export function mixtureCost(language: Language, word: number, limit: number): number {
  const most = Math.min(limit, knownCost(word));
  const { donor } = language;
  // A word with another language's accent is that language's.
  const lacks = donor >= 0 && ((owners[word * DONOR_SET + (donor >> 5)] >> donor) & 1) === 0;
  return cheaperOf(lacks ? OUT : letterCost(language, word, most), word, limit);
}

/** `own`, or the word's cost as a foreign one if that is less. */
export function cheaperOf(own: number, word: number, limit: number): number {
  const floor = pooledCost(word) - MOST_GAIN + prices.foreignWord;
  if (own <= floor || floor > limit) return Math.min(own, floor);
  if (foreign[word] === UNKNOWN) foreign[word] = Math.max(floor, priceForeign(word));
  return Math.min(own, foreign[word]);
}

/** A word's cost as a foreign one if that has been needed, and else more. */
export function knownCost(word: number): number {
  const most = pooledCost(word) + prices.pooledWord + prices.foreignWord;
  return foreign[word] === UNKNOWN ? most : foreign[word];
}

export function hasLetter(word: number): boolean {
  pooledCost(word);
  return accented[word] === 1;
}

export function pooledCost(word: number): number {
  while (started <= word) start(started++);
  return pooled[word];
}

function start(word: number): void {
  const { languages, donorWidth, hasOwners } = tables;
  const { shapes } = tables.shape;
  let least = OUT;
  for (let at = 0; at < poolCount; at++) least = Math.min(least, letterCost(languages[pools[at]], word, least));
  pooled[word] = least;
  foreign[word] = UNKNOWN;
  accented[word] = 0;
  const row = word * DONOR_SET;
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
}

function noteOwners(place: number): void {
  const { donorWidth } = tables;
  for (let part = 0; part < donorWidth; part++) tables.owners[place * donorWidth + part] = loadOwners(place, part);
  tables.hasOwners[place] = 1;
}

function priceForeign(word: number): number {
  const floor = pooled[word] - MOST_GAIN;
  let least = pooled[word] + prices.pooledWord;
  for (let part = 0; part < tables.donorWidth && accented[word]; part++) {
    for (let bits = owners[word * DONOR_SET + part]; bits !== 0 && least > floor; bits &= bits - 1) {
      const donor = tables.donors[32 * part + 31 - Math.clz32(bits & -bits)];
      least = Math.min(least, donor.foreignPrior + letterCost(donor, word, least - donor.foreignPrior));
    }
  }
  return least + prices.foreignWord;
}
