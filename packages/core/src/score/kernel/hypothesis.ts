/** What a sample costs under one hypothesis. Every hypothesis pays for every byte of it. */
import { OUT } from "../../model/cost.js";
import * as baseline from "./baseline.js";
import { unknown } from "./baseline.js";
import * as context from "./context.js";
import * as multi from "./multi-byte.js";
import { Strange } from "./report.js";
import { amongAscii, besideLatin, FEW_WORDS, size, spaces, words } from "./sample.js";
import * as single from "./single-byte.js";
import { MOST_WORDS } from "./sizes.js";
import { choiceCosts, type Language, prices, pruning, tables } from "./tables.js";
import * as utf8 from "./utf8.js";

/** A text that has a few unusual spaces is a list or a mixture, and will have more. */
const MOST_SPACES = 3;

/** By word: its cost under the last hypothesis. */
export const wordCosts = new Int32Array(MOST_WORDS);
/** No language's cost is further than this below that of its words. */
export let mostGain = 0;

let mostRefund = 0;
/** What a language in another script pays for standing beside Latin words. */
let notLatin = 0;
/** By word: the least that any hypothesis has paid up to there. */
const pace = new Int32Array(MOST_WORDS);

/** Call when the sample has changed. */
export function prepare(): void {
  baseline.prepare();
  context.prepare();
  mostRefund = Math.max(prices.englishWord, prices.englishSymbol);
  mostGain = context.most + amongAscii * mostRefund;
  notLatin = Math.min(MOST_SPACES, besideLatin) * prices.besideLatin;
  for (let word = 0; word < words; word++) pace[word] = OUT;
}

/**
 * The cost in a language, of what `single` or `multi` has open. `OUT` where that is past `limit`, or where at some
 * word it is the beam behind another hypothesis.
 */
export function costIn(language: Language, limit: number): number {
  let fixed = language.latin ? 0 : notLatin;
  if (!language.spaced) fixed += Math.min(MOST_SPACES, spaces) * prices.space;
  const room = limit - fixed + (language.latin ? context.most : 0);
  const total = sum(language, room, language === tables.english ? amongAscii : 0);
  if (total === OUT) return OUT;
  const cost = fixed + total + (language.alphabetic ? -context.gainOf(language) : noCharacter());
  return cost > limit ? OUT : cost;
}

export function utf8Cost(leading: Language | null, limit: number): number {
  multi.open(null);
  const total = sum(null, limit + context.most, 0);
  return total === OUT ? OUT : total + noCharacter() - context.gainWith(leading);
}

/** The cost in a script or a Latin page that we lack, or as noise, where every byte and each word's end is by chance. */
export function unknownCost(leading: Language | null): number {
  const noise = (size() - words) * choiceCosts[0x100];
  return Math.min(
    noise,
    Math.min(baseline.unknownScript + notLatin, baseline.unknownLatin - context.gainWith(leading)),
  );
}

/** How strange a word was to the last single-byte hypothesis. */
export function strangenessOf(word: number): number {
  const cost = wordCosts[word];
  if (cost > unknown[word] || single.sharedCost(word) > prices.invalid) return Strange.very;
  return single.isForeign(word, cost) ? Strange.foreign : Strange.not;
}

/** A letter beside a digit, or at the very end, looks like a cut character; but a text would have whole ones too. */
function noCharacter(): number {
  return multi.characters === 0 ? prices.noCharacter : 0;
}

/** Without a language, as UTF-8. */
function wordCost(language: Language | null, word: number, limit: number): number {
  if (!language) return utf8.costOf(word, limit);
  return language.alphabetic ? single.costOf(language, word, limit) : multi.costOf(language, word, limit);
}

/**
 * A word that is no text under the hypothesis is an outlier, and is priced as unknown bytes. A text has either few
 * of those, which are dear, or many. English has few non-ASCII words and its model charges for that, but among ASCII
 * words only those are sampled: so many words get `refunds`.
 */
function sum(language: Language | null, limit: number, refunds: number): number {
  const { commonOutlier } = prices;
  const { beam } = pruning;
  const rare = words > FEW_WORDS ? prices.rareOutlier : OUT;
  let few = 0;
  let many = words > FEW_WORDS ? prices.manyOutliers : OUT;
  for (let word = 0; word < words; word++) {
    const refund = word >= refunds ? 0 : single.hasLetter(word) ? prices.englishWord : prices.englishSymbol;
    const most = Math.min(limit + Math.max(0, refunds - word - 1) * mostRefund, pace[word] + beam);
    const ceiling = unknown[word] + rare;
    const room = Math.min(ceiling, most - Math.min(few, many));
    const cost = Math.min(ceiling, wordCost(language, word, room + refund) - refund);
    wordCosts[word] = cost;
    few += cost;
    many += Math.min(cost, unknown[word] + commonOutlier);
    const total = Math.min(few, many);
    if (total > most) return OUT;
    if (total < pace[word]) pace[word] = total;
  }
  if (few <= many) return few;
  for (let word = 0; word < words; word++) wordCosts[word] = Math.min(wordCosts[word], unknown[word] + commonOutlier);
  return many;
}
