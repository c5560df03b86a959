/**
 * Some languages of one reading, which go through the sample side by side, a word at a time. Every one pays for every
 * byte, and is dropped once it is past its limit, or the beam behind any hypothesis at the same word.
 *
 * A word that is no text under a hypothesis is an outlier, and is priced as unknown bytes. A text has either few of
 * those, which are dear, or many.
 */
import { OUT } from "../../model/cost.js";
import { unknown } from "./baseline.js";
import { amongAscii, FEW_WORDS, words } from "./sample.js";
import { MOST_LANGUAGES, MOST_WORDS } from "./sizes.js";
import { prices, pruning, tables } from "./tables.js";

export let count = 0;
export let width = 0;

/** By slot: the language, and the most that its words may cost. */
export const languages = new Uint8Array(MOST_LANGUAGES);
const limits = new Int32Array(MOST_LANGUAGES);
/** By slot: the cost so far with few outliers, and with many. */
const few = new Int32Array(MOST_LANGUAGES);
const many = new Int32Array(MOST_LANGUAGES);
/** By slot: the most that the next word may cost, and then its cost, where anything past that may stand for more. */
export const rooms = new Int32Array(MOST_LANGUAGES);
export const costs = new Int32Array(MOST_LANGUAGES);

/** By word: the least that any hypothesis has paid up to there. */
const pace = new Int32Array(MOST_WORDS);
/** How much of `Tables.paid` is in use. */
let paidCount = 0;

/**
 * English has few non-ASCII words and its model charges for that, but among ASCII words only those are sampled. So it
 * gets a refund on that many words, of no more than this each.
 */
export let mostRefund = 0;
/** The language that gets them, or -1. */
let refunded = -1;
let rareOutlier = 0;

/** Call when the sample has changed, after the baseline is prepared. */
export function prepare(onlyBetterThanChance: boolean): void {
  width = pruning.beam;
  mostRefund = Math.max(prices.englishWord, prices.englishSymbol);
  rareOutlier = words > FEW_WORDS ? prices.rareOutlier : OUT;
  for (let word = 0, chance = 0; word < words; word++) {
    // Halfway to an outlier, so that a text which starts badly is not lost.
    chance += unknown[word] + (prices.commonOutlier >> 1);
    pace[word] = onlyBetterThanChance ? chance : OUT;
  }
}

/**
 * A hypothesis that starts badly may catch up on the words where the leader does worse than chance, by `misfit` in all.
 * Where no known language fits, it may also be paying early for the letters that it will repeat.
 */
export function widen(misfit: number, named: boolean): void {
  width = (named ? 1 : 2) * pruning.beam + 2 * misfit;
}

export function clear(withRefunds: boolean): void {
  count = paidCount = 0;
  refunded = withRefunds ? tables.english.index : -1;
}

export function add(language: number, limit: number): void {
  languages[count] = language;
  limits[count] = limit;
  few[count] = 0;
  many[count] = words > FEW_WORDS ? prices.manyOutliers : OUT;
  rooms[count++] = roomFor(0, language, limit, 0);
}

export function totalOf(slot: number): number {
  return Math.min(few[slot], many[slot]);
}

/** Pays a word's `costs`, less `refund` where that is due. */
export function pay(word: number, refund: number): void {
  const { paid } = tables;
  const ceiling = unknown[word] + rareOutlier;
  const commonCeiling = unknown[word] + prices.commonOutlier;
  let least = pace[word];
  let kept = 0;
  for (let slot = 0; slot < count; slot++) {
    const language = languages[slot];
    const limit = limits[slot];
    const cost = Math.min(ceiling, costs[slot] - (language === refunded && word < amongAscii ? refund : 0));
    const withFew = few[slot] + cost;
    const withMany = many[slot] + Math.min(cost, commonCeiling);
    const total = Math.min(withFew, withMany);
    if (total > Math.min(limit + refundsFrom(word + 1, language), least + width)) continue;
    least = Math.min(least, total);
    paid[paidCount++] = (cost << 8) | language;
    languages[kept] = language;
    limits[kept] = limit;
    few[kept] = withFew;
    many[kept] = withMany;
    rooms[kept++] = roomFor(word + 1, language, limit, total);
  }
  pace[word] = least;
  count = kept;
}

/** Fills in what each word cost the language in a slot, which has been through them all. */
export function listCosts(slot: number, wordCosts: Int32Array): void {
  const { paid } = tables;
  const language = languages[slot];
  const outlier = few[slot] <= many[slot] ? OUT : prices.commonOutlier;
  for (let at = 0, word = 0; word < words; at++) {
    if ((paid[at] & 0xff) !== language) continue;
    wordCosts[word] = Math.min(paid[at] >> 8, unknown[word] + outlier);
    word++;
  }
}

function roomFor(word: number, language: number, limit: number, total: number): number {
  const room = Math.min(limit + refundsFrom(word + 1, language), pace[word] + width) - total;
  return Math.min(room, unknown[word] + rareOutlier) + (language === refunded ? mostRefund : 0);
}

/** The most that a language is refunded from a word on. */
export function refundsFrom(word: number, language: number): number {
  return language === refunded ? Math.max(0, amongAscii - word) * mostRefund : 0;
}
