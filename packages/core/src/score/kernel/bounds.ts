/** Whether the open single-byte page is out of reach in every language. The pool of its script stands in for them. */
import { OUT } from "../../model/cost.js";
import { NAT } from "../../model/format.js";
import { unknown } from "./baseline.js";
import { mostRefund, width } from "./beam.js";
import * as context from "./context.js";
import * as foreign from "./foreign.js";
import type { Language, Page } from "./layout.js";
import { best, leading, leadingPage, overhead, poolGain, poolGains } from "./leader.js";
import { leaderCosts } from "./report.js";
import { amongAscii, bytes, FEW_WORDS, seen, seenCount, size, starts, words } from "./sample.js";
import * as single from "./single-byte.js";
import { BYTE_SET } from "./sizes.js";
import { prices, pruning } from "./tables.js";
import { nextOf } from "./vectors.js";

/** What a language may gain on its pool, besides `Pruning.poolGain`. */
const GAIN_PER_BYTE = NAT >> 1;

/** The bytes that the leader reads otherwise. */
const disputed = new Uint8Array(BYTE_SET);

/** `prior` is the least of its hypotheses'. */
export function isOutOfReach(page: Page, prior: number): boolean {
  if (best === OUT || pruning.poolGain === OUT) return false;
  if (words <= FEW_WORDS) return exceeds(best + pruning.margin - prior + mostGain());
  return leading !== null && losesDisputedWords(page, prior);
}

/** About the least that a few words cost in a language that lacks a letter of theirs. Ask for their `pooledCost` first. */
export function leastWithForeignWord(): number {
  let least = 0;
  let surcharge = OUT;
  for (let word = 0; word < words; word++) {
    const pooled = foreign.pooled[word];
    const own = pooled < OUT ? Math.max(0, pooled - gainOn(starts[word + 1] - starts[word])) : 0;
    least += single.sharedCost(word) + own;
    surcharge = Math.min(surcharge, foreign.leastCost(word) - own);
  }
  return least + surcharge;
}

/** No hypothesis costs further than this below its words. */
export function mostGain(): number {
  return foreign.hasLatinPool ? context.most + amongAscii * mostRefund : -context.notLatin;
}

/** What a language may gain on its pool in so many bytes. */
function gainOn(length: number): number {
  return pruning.poolGain + length * GAIN_PER_BYTE;
}

function exceeds(room: number): boolean {
  let shared = 0;
  for (let word = 0; word < words && shared <= room; word++) shared += single.sharedCost(word);
  if (shared > room) return true;
  return leastByPool() > room;
}

/** About the least that a few words cost in any language. */
export function leastByPool(): number {
  let pooled = 0;
  for (let word = 0; word < words; word++) pooled += single.pooledCost(word);
  return pooled < OUT ? pooled - Math.max(poolGain, gainOn(size())) : -OUT;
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
