/**
 * The languages of one reading go through the sample side by side, a word at a time, and each pays for every byte. A
 * script is dropped once its best language is past the limit, or the beam's width behind any hypothesis at the same
 * word. Until then its other languages stay, so one that starts badly can still win.
 *
 * A word that is no text under a hypothesis is an outlier, and is priced as unknown bytes. A text has either few of
 * those, which are dear, or many.
 */
import { OUT } from "../../model/cost.js";
import { baseline } from "./baseline.js";
import { context, contextCost } from "./context.js";
import { sample } from "./sample.js";
import { MOST_LANES, MOST_WORDS } from "./sizes.js";
import { firstScript, lanesOf, prices, pruning, tables, wordCosts } from "./tables.js";
import { lanesWithin, payLanes, startLanes } from "./vectors.js";

/** No total of a language that is left is so high. */
export const DROPPED: number = OUT >> 1;

class Beam {
  /** The set of the scripts that are left, the least total in them, and the most that a total may come to. */
  scripts = 0;
  least = 0;
  limit = 0;
  width = 0;
  /** By lane: its prior, which the caller puts here. `leastPrior` is the least of them. */
  readonly priors = new Int16Array(MOST_LANES);
  leastPrior = 0;
  /** By lane: the total so far, prior included, in a text with few outliers and in one with many. */
  readonly few = new Int32Array(MOST_LANES);
  readonly many = new Int32Array(MOST_LANES);
  /** What a text pays for each of few outliers, and for having many. */
  rareOutlier = 0;
  manyOutliers = 0;
  /** By word: the least that any hypothesis has paid up to there, beyond its reading's least prior. */
  readonly bestSoFar = new Int32Array(MOST_WORDS);
  /** By word: what all the languages paid, and the most that one paid besides. */
  readonly shared = new Int32Array(MOST_WORDS);
  readonly most = new Int32Array(MOST_WORDS);
  /** What `listNear` found: the first `nearCount` of some lanes, and by lane the total with the context's cost. */
  nearCount = 0;
  readonly near = new Uint16Array(MOST_LANES);
  readonly inContext = new Int32Array(MOST_LANES);
}

export const beam = new Beam();

/** Call when the sample has changed, after the baseline is prepared. A price of `OUT` forbids that kind of outlier. */
export function prepareBeam(rareOutlier: number, manyOutliers: number, onlyBetterThanChance: boolean): void {
  beam.width = pruning.beam;
  beam.rareOutlier = rareOutlier;
  beam.manyOutliers = manyOutliers;
  for (let word = 0, chance = 0; word < sample.words; word++) {
    chance += baseline.unknown[word];
    beam.bestSoFar[word] = onlyBetterThanChance ? chance : OUT;
  }
}

/** English has few non-ASCII words and its model charges for that, but among ASCII words only those are sampled. */
export function mostEnglishDiscount(): number {
  return Math.max(prices.englishWord, prices.englishSymbol);
}

/** An upper bound on how far the context and that discount lower the cost of a hypothesis in a set of scripts. */
export function mostGainIn(scripts: number): number {
  const isLatin = (scripts & tables.latinScripts) !== 0;
  return isLatin ? context.mostGain + sample.amongAscii * mostEnglishDiscount() : -context.notLatin;
}

/** Starts the languages that have `priors` in a set of scripts. */
export function openBeam(scripts: number, leastPrior: number, limit: number): void {
  beam.scripts = scripts;
  beam.least = beam.leastPrior = leastPrior;
  beam.limit = Math.min(limit, DROPPED);
  for (let bits = scripts; bits !== 0; bits &= bits - 1) {
    const { first, count } = firstScript(bits);
    startLanes(beam.few, beam.many, beam.priors, beam.manyOutliers, first, first + count);
  }
}

export function totalOf(lane: number): number {
  return Math.min(beam.few[lane], beam.many[lane]);
}

/**
 * Returns the lane that is best once the ASCII words nearby have had their say, or -1 if that is past `most`. It is in
 * `near`, and so are all that come within `margin` of it and are not past `most`.
 */
export function listNear(margin: number, most: number): number {
  const { few, many, near, inContext } = beam;
  // Before the first word, `beam.least` is only a lower bound.
  let least = sample.words > 0 ? Math.min(most, beam.least + context.notLatin + context.unspaced) : most;
  let best = -1;
  let count = 0;
  for (let bits = beam.scripts; bits !== 0; bits &= bits - 1) {
    const script = firstScript(bits);
    const mostGain = script.latin ? context.mostGain : -context.notLatin;
    for (let from = script.first, end = from + script.count; from < end; from += 32) {
      const limit = Math.min(most, least + margin) + mostGain;
      for (let lanes = lanesWithin(few, many, limit, from, Math.min(end, from + 32)); lanes !== 0; lanes &= lanes - 1) {
        const lane = from + 31 - Math.clz32(lanes & -lanes);
        const total = totalOf(lane) + contextCost(tables.byLane[lane]);
        near[count++] = lane;
        inContext[lane] = total;
        if (total > least || (total === least && best >= 0)) continue;
        best = lane;
        least = total;
      }
    }
  }
  beam.nearCount = count;
  return best;
}

/** The most that a word costs in a text with few outliers. */
export function rareCeiling(word: number): number {
  return baseline.unknown[word] + beam.rareOutlier;
}

/** The same in a text with many. */
export function commonCeiling(word: number): number {
  return baseline.unknown[word] + Math.min(beam.rareOutlier, prices.foreignWord);
}

/** The most that a total may be after a word. */
export function boundAt(word: number): number {
  return Math.min(beam.limit, beam.bestSoFar[word] + beam.leastPrior + beam.width);
}

/** The most that a word can cost on top of a total, where any more would make no difference. */
export function roomFor(word: number, total: number): number {
  return Math.min(boundAt(word) - total, rareCeiling(word));
}

/** Each language pays `shared` for a word, and its lane of `wordCosts` up to `most`. Says whether any is left. */
export function pay(word: number, shared: number, most: number, englishDiscount: number): boolean {
  const { english } = tables;
  const lanes = lanesOf(word);
  const bound = boundAt(word);
  beam.shared[word] = shared;
  beam.most[word] = most;
  if (word < sample.amongAscii && (beam.scripts >> english.script) & 1)
    wordCosts[lanes + english.lane] = Math.min(wordCosts[lanes + english.lane], most) - englishDiscount;
  const rare = Math.min(rareCeiling(word), shared + most);
  const common = Math.min(rare, commonCeiling(word));
  beam.least = OUT;
  for (let bits = beam.scripts; bits !== 0; bits &= bits - 1) {
    const { first, count } = firstScript(bits);
    const total = payLanes(beam.few, beam.many, wordCosts, lanes, shared, rare, common, first, first + count);
    if (total > Math.min(bound, beam.least + beam.width)) beam.scripts ^= bits & -bits;
    else beam.least = Math.min(beam.least, total);
  }
  if (beam.scripts !== 0) beam.bestSoFar[word] = Math.min(beam.bestSoFar[word], beam.least - beam.leastPrior);
  return beam.scripts !== 0;
}

/** What a word cost the language in a lane that has been through them all. */
export function paidFor(word: number, lane: number): number {
  const cost = beam.shared[word] + Math.min(wordCosts[lanesOf(word) + lane], beam.most[word]);
  return Math.min(cost, beam.few[lane] <= beam.many[lane] ? rareCeiling(word) : commonCeiling(word));
}
