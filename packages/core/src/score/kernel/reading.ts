/** Scores one reading in the languages of its pages, and keeps track of the leader: the best hypothesis so far. */
import { OUT } from "../../model/cost.js";
import { FEW_WORDS } from "../../model/parameters.js";
import { baseline } from "./baseline.js";
import { beam, DROPPED, listNear, mostGainIn, openBeam, paidFor } from "./beam.js";
import type { Language, Page } from "./layout.js";
import * as multi from "./multi-byte.js";
import { Entry, endOf, excesses, Field, leaderCosts, report } from "./report.js";
import { sample } from "./sample.js";
import * as single from "./single-byte.js";
import { MOST_PAGES, MOST_WORDS } from "./sizes.js";
import { codesOf, firstScript, leastPriors, placesOf, prices, priorCosts, pruning, tables } from "./tables.js";
import { unsampledCost } from "./validity.js";
import { leastRows } from "./vectors.js";

/** How badly a word fits a language: it is spelt as a foreign word; it is an outlier, or has a symbol for a letter. */
export const Strange = { not: 0, foreign: 1, very: 2 } as const;

class Leader {
  /** With its prior. Until there is a leader, this is the cost of the caller's rival. */
  cost = 0;
  language: Language | null = null;
  /** Null unless it is a single-byte page. */
  page: Page | null = null;
  /** By word: how `Strange` it is to the leader. */
  readonly strange = new Uint8Array(MOST_WORDS);
}

export const leader = new Leader();

/** Where each of the reading's pages has its row of `priorCosts`. */
const priorRows = new Int32Array(MOST_PAGES);

/** Adds the scores that come near the leader to an entry that has its pages, and says whether there are any. */
export function scoreReading(entry: number): boolean {
  let singleByte: Page | null = null;
  let multiByte: Page | null = null;
  let prior = OUT;
  let scripts = 0;
  report[entry + Entry.scoreCount] = 0;
  for (let index = report[entry + Entry.pageCount] - 1; index >= 0; index--) {
    const page = tables.pages[report[entry + Entry.pages + index]];
    prior = Math.min(prior, leastPriors[page.index]);
    priorRows[index] = page.index * tables.laneCount;
    if (page.single) {
      singleByte = page;
      scripts |= page.scripts;
    } else multiByte = page;
  }
  let unsampled = -1;
  if (singleByte) {
    single.open(placesOf(singleByte), sample.starts, 1 << singleByte.script, scripts);
    const room = leader.cost + pruning.margin + mostGainIn(scripts) - prior;
    const isHopeless = sample.words <= FEW_WORDS && room < OUT >> 2 && single.poolsExceed(room);
    if (!isHopeless && reachesEnd(entry, scripts, prior)) {
      unsampled = unsampledCost(tables.pages[report[entry + Entry.pages]]);
      addScores(entry, singleByte, unsampled);
    }
  }
  if (multiByte) {
    multi.open(codesOf(multiByte));
    if (reachesEnd(entry, multiByte.scripts, prior)) {
      if (unsampled < 0) unsampled = unsampledCost(tables.pages[report[entry + Entry.pages]]);
      addScores(entry, multiByte, unsampled + multi.emptyCost());
    }
  }
  return report[entry + Entry.scoreCount] > 0;
}

/** Takes a set of scripts through the words of the open page, and says whether any is left. `prior` is the reading's least. */
function reachesEnd(entry: number, scripts: number, prior: number): boolean {
  for (let bits = scripts; bits !== 0; bits &= bits - 1) {
    const { first, width } = firstScript(bits);
    leastRows(priorCosts, priorRows, report[entry + Entry.pageCount], beam.priors, first, first + width);
  }
  return scoreWords(scripts, prior, leader.cost + pruning.margin);
}

/** The same for a beam that has its priors. A hypothesis is of interest up to the cost `limit`. */
export function scoreWords(scripts: number, prior: number, limit: number): boolean {
  const alphabetic = (scripts & tables.alphabets) !== 0;
  openBeam(scripts, prior, limit + mostGainIn(scripts));
  for (let word = 0; word < sample.words; word++)
    if (!(alphabetic ? single.advance(word) : multi.advance(word))) return false;
  return true;
}

/** Adds the scores of the beam's languages that come near, each with `shared` on top. */
function addScores(entry: number, page: Page, shared: number): void {
  if (shared >= OUT) return;
  const best = listNear(pruning.sameText, Math.min(DROPPED, leader.cost + pruning.margin - shared));
  if (best < 0) return;
  const total = shared + beam.inContext[best];
  const limit = Math.min(leader.cost + pruning.margin, total + pruning.sameText);
  for (let index = 0; index < beam.nearCount; index++) {
    const lane = beam.near[index];
    const cost = shared + beam.inContext[lane];
    if (cost > limit) continue;
    const language = tables.byLane[lane];
    const at = endOf(entry);
    report[at] = language.index;
    report[at + 1] = cost - beam.priors[lane];
    report[entry + Entry.scoreCount] += 1;
    if (lane === best && (total < leader.cost || !leader.language)) lead(page, language, total, at);
  }
}

/** Makes a language that is in the beam the leader. Its score is at the offset `at` in the report. */
function lead(page: Page, language: Language, total: number, at: number): void {
  leader.cost = total;
  leader.language = language;
  leader.page = page.single ? page : null;
  report[Field.leader] = at;
  // A rival may catch up where the leader has outliers. Where no known language fits, it may also be paying early for
  // the letters that it will repeat.
  beam.width = language.named ? pruning.beam : pruning.beam + pruning.beam;
  for (let word = 0; word < sample.words; word++) {
    const cost = paidFor(word, language.lane);
    const shared = beam.shared[word];
    leaderCosts[word] = cost;
    excesses[word] = cost - baseline.unknown[word];
    beam.width += Math.max(0, excesses[word]);
    if (excesses[word] > 0 || shared > prices.invalid) leader.strange[word] = Strange.very;
    else leader.strange[word] = cost - shared >= beam.most[word] ? Strange.foreign : Strange.not;
  }
}
