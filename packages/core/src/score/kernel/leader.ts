/** The best hypothesis so far, by which the others are pruned. */
import { OUT } from "../../model/cost.js";
import { unknown } from "./baseline.js";
import * as beam from "./beam.js";
import type { Language, Page } from "./layout.js";
import { Field, leaderCosts, report } from "./report.js";
import { words } from "./sample.js";
import * as single from "./single-byte.js";
import { MOST_WORDS } from "./sizes.js";

/** Its cost with its prior, and the part of that which is not its words'. */
export let best = OUT;
export let overhead = 0;
export let leading: Language | null = null;
/** Its page, if that is a single-byte one. */
export let leadingPage: Page | null = null;
/** How much less it paid than its pool: by word, and in all. */
export const poolGains = new Int32Array(MOST_WORDS);
export let poolGain = 0;
/** By word: how `Strange` it found it. */
export const strange = new Uint8Array(MOST_WORDS);

/** Until there is a leader, `best` is that of a rival from elsewhere. */
export function reset(rival: number): void {
  best = rival;
  leading = null;
  leadingPage = null;
  poolGain = 0;
  report[Field.leader] = 0;
}

/** Makes a language that is in the beam the leader. Its score is at `place` in the report. */
export function lead(page: Page, language: Language, total: number, place: number): void {
  best = overhead = total;
  leading = language;
  leadingPage = language.alphabetic ? page : null;
  poolGain = 0;
  report[Field.leader] = place;
  beam.listCosts(language.rank, leaderCosts);
  let misfit = 0;
  for (let word = 0; word < words; word++) {
    const cost = leaderCosts[word];
    poolGains[word] = language.pool >= 0 ? single.pooledCost(word) - cost : 0;
    poolGain += poolGains[word];
    overhead -= cost;
    misfit += Math.max(0, cost - unknown[word]);
    strange[word] = language.alphabetic ? single.strangenessOf(word, cost) : single.Strange.not;
  }
  beam.widen(misfit, language.named);
}

export function leadWithUtf8(cost: number): void {
  best = cost;
  leadingPage = null;
  report[Field.leader] = 0;
}
