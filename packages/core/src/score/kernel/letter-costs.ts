/**
 * What a word's letters cost in each language of a reading, and as a foreign word. A foreign word is like the pool of
 * all the languages of its script, or, if it is Latin, is in one of the languages that have all its letters.
 */
import { OUT } from "../../model/cost.js";
import { scoreLetters } from "../../model/letter-table.js";
import { POOL_GAIN_PER_BYTE } from "../../model/parameters.js";
import { scoreShape } from "../../model/shape.js";
import { baseline } from "./baseline.js";
import type { Language } from "./layout.js";
import { spell } from "./script-table.js";
import { CAPACITY, NO_COST } from "./sizes.js";
import { firstScript, lanesOf, lettersOf, prices, pruning, tables, wordCosts } from "./tables.js";
import { leastSum } from "./vectors.js";

/** The sample as it is being read: each character's place in the repertoire. Below, a word is `from` to `to` of these. */
export const places = new Uint16Array(CAPACITY);

const NO_CEILINGS = new Uint8Array(0x100);
NO_CEILINGS.fill(0xff, 0, 0x100);

/** What case, digits and symbols cost with no regard to the rest of the text. */
export function plainShapeCost(from: number, to: number): number {
  return scoreShape(tables.shape, places, from, to, NO_CEILINGS, false);
}

/** In another script, ASCII letters are spelt as English. Anything past `limit` may stand for more. */
export function letterCost(language: Language, word: number, from: number, to: number, limit: number): number {
  const english = language.latin ? 0 : baseline.spelling[word];
  return english > limit ? english : english + scoreLetters(lettersOf(language), places, from + 1, to, limit - english);
}

/** How much better than its script's pool a language may do on so many bytes. */
export function mostGainOnPool(length: number): number {
  return pruning.poolGain + length * POOL_GAIN_PER_BYTE;
}

/** The least `letterCost` in the pools of a set of scripts, or 0 if one has none. */
export function poolCost(scripts: number, word: number, from: number, to: number, limit: number): number {
  let least = OUT;
  for (let bits = scripts; bits !== 0; bits &= bits - 1) {
    const { pool } = firstScript(bits);
    least = pool ? Math.min(least, letterCost(pool, word, from, to, Math.min(least, limit))) : 0;
  }
  return least;
}

/**
 * Fills in a word's lanes of `wordCosts` for a set of scripts, starting with the set of one, `likeliest`.
 * Returns its cost as a foreign word. It is `accented` if it has a non-ASCII letter.
 */
export function priceLetters(
  likeliest: number,
  scripts: number,
  word: number,
  from: number,
  to: number,
  accented: boolean,
): number {
  const at = lanesOf(word);
  let asPooled = OUT;
  let asLoanword = NO_COST;
  for (let next = likeliest, left = scripts & ~next; next !== 0; next = left & -left, left ^= next) {
    const script = firstScript(next);
    const { first, count, pool, catchAll } = script;
    // A page's second script seldom comes near, and its tables then stay packed.
    const reach = asPooled + prices.foreignWord + mostGainOnPool(to - from);
    if (next !== likeliest && poolCost(next, word, from, to, reach) > reach) {
      wordCosts.fill(NO_COST, at + first, at + first + script.width);
      continue;
    }
    spell(script, places, from + 1, to, script.latin ? 0 : baseline.spelling[word], wordCosts, at + first);
    if (pool) asPooled = Math.min(asPooled, wordCosts[at + pool.lane] + prices.pooledWord);
    if (catchAll)
      wordCosts[at + catchAll.lane] = Math.min(NO_COST, wordCosts[at + catchAll.lane] + novelty(catchAll, from, to));
    if (accented && script.latin)
      asLoanword = Math.min(asLoanword, leastSum(tables.foreignPriors, wordCosts, at, first, first + count));
  }
  return Math.min(asLoanword, asPooled) + prices.foreignWord;
}

/** "Some other language" pays dearly for a letter outside its script's skeleton, but only once. */
function novelty(catchAll: Language, from: number, to: number): number {
  const { surcharges } = lettersOf(catchAll);
  let total = 0;
  for (let at = from + 1; at < to - 1; at++) {
    const surcharge = surcharges[places[at]];
    if (surcharge > 0) total += baseline.novel[at] ? prices.newLetter + surcharge : prices.repeatedCharacter;
  }
  return total;
}
