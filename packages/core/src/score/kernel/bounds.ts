/** Whether the open single-byte page is out of reach in every language. The pool of its script stands in for them. */
import { OUT } from "../../model/cost.js";
import { unknown } from "./baseline.js";
import { mostRefund, width } from "./beam.js";
import * as context from "./context.js";
import type { Language, Page } from "./layout.js";
import { best, leading, leadingPage, overhead, poolGain, poolGains } from "./leader.js";
import { GAIN_PER_BYTE, gainOn, scorePools } from "./letter-costs.js";
import { leaderCosts } from "./report.js";
import { amongAscii, bytes, FEW_WORDS, seen, seenCount, size, starts, words } from "./sample.js";
import * as single from "./single-byte.js";
import { BYTE_SET } from "./sizes.js";
import { prices, pruning, tables } from "./tables.js";
import { nextOf } from "./vectors.js";

/** The bytes that the leader reads otherwise. */
const disputed = new Uint8Array(BYTE_SET);

/** `scripts` is the set of its languages', and `prior` the least of its hypotheses'. */
export function isOutOfReach(page: Page, scripts: number, prior: number): boolean {
  if (best === OUT || pruning.poolGain === OUT) return false;
  if (words > FEW_WORDS) return leading !== null && losesDisputedWords(page, prior);
  return exceeds(best + pruning.margin - prior + mostGainIn(scripts));
}

/** No hypothesis in a set of scripts costs further than this below its words. */
export function mostGainIn(scripts: number): number {
  return (scripts & tables.latinScripts) !== 0 ? context.most + amongAscii * mostRefund : -context.notLatin;
}

function exceeds(room: number): boolean {
  let left = room;
  for (let word = 0; word < words && left >= 0; word++) left -= single.sharedCost(word);
  if (left < 0) return true;
  left += Math.max(poolGain, gainOn(size()));
  for (let word = 0; word < words && left >= 0; word++) {
    const pooled = scorePools(word, left);
    if (pooled >= OUT) return false;
    left -= pooled;
  }
  return left < 0;
}

/** A word that the leader reads alike is taken to cost what it did there, so a sibling page is judged by a few words. */
function losesDisputedWords(page: Page, prior: number): boolean {
  const leader = leadingPage;
  disputed.fill(0, 0, BYTE_SET);
  for (let index = 0; index < seenCount; index++) {
    const byte = seen[index];
    if (!leader || leader.singles[byte] !== page.singles[byte]) disputed[(byte & 0x7f) >> 3] |= 1 << (byte & 7);
  }
  const end = size();
  let few = prior - context.most - pruning.poolGain - overhead;
  let many = few + prices.manyOutliers;
  for (let word = 0, at = nextOf(disputed, bytes, 0, end); at < end; ) {
    while (starts[word + 1] <= at) word++;
    const pooled = single.leastPooledCost(word);
    if (pooled >= OUT) return false;
    const gain = Math.max(poolGains[word], (starts[word + 1] - starts[word]) * GAIN_PER_BYTE);
    const cost = pooled - Math.max(gain, word < amongAscii ? mostRefund : 0);
    few += Math.min(cost, unknown[word] + prices.rareOutlier) - leaderCosts[word];
    many += Math.min(cost, unknown[word] + prices.commonOutlier) - leaderCosts[word];
    if (Math.min(few, many) > width) return true;
    at = nextOf(disputed, bytes, starts[word + 1], end);
  }
  // A leader that has no name, or does no better than its pool, may be standing in for a language that only this page has.
  return (leading as Language).named && poolGain > 0 && Math.min(few, many) > pruning.margin;
}
