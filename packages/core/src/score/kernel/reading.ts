/** Scores one reading in the languages of its pages, into its entry in the report. */
import { OUT } from "../../model/cost.js";
import * as beam from "./beam.js";
import { isOutOfReach, mostGainIn } from "./bounds.js";
import * as context from "./context.js";
import type { Page, ScriptTable } from "./layout.js";
import { best, lead, leading } from "./leader.js";
import * as multi from "./multi-byte.js";
import { Entry, report, Score } from "./report.js";
import { words } from "./sample.js";
import { addWaiting, limitOf, settle } from "./scores.js";
import * as single from "./single-byte.js";
import { MOST_PAGES } from "./sizes.js";
import { codesOf, firstScript, leastPriors, priorCosts, pruning, tables } from "./tables.js";
import { unsampledCost } from "./validity.js";
import { leastRows } from "./vectors.js";

/** Where each of the reading's pages has its row of `priorCosts`. */
const priorRows = new Int32Array(MOST_PAGES);

/** The entry has the pages. Only the best of its scores is sure to be settled. */
export function scoreReading(entry: number): void {
  const { laneCount } = tables;
  report[entry + Entry.scoreCount] = 0;
  report[entry + Entry.settled] = 0;
  report[entry + Entry.nearest] = OUT;
  report[entry + Entry.nearestNamed] = OUT;
  report[entry + Entry.unsampled] = -1;
  let singleByte: Page | null = null;
  let multiByte: Page | null = null;
  let prior = OUT;
  let scripts = 0;
  for (let index = report[entry + Entry.pageCount] - 1; index >= 0; index--) {
    const page = pageAt(entry, index);
    prior = Math.min(prior, leastPriors[page.index]);
    priorRows[index] = page.index * laneCount;
    if (page.single) {
      singleByte = page;
      scripts |= page.scripts;
    } else multiByte = page;
  }
  if (singleByte) {
    single.open(singleByte, scripts);
    if (!isOutOfReach(singleByte, scripts, prior)) scoreLanguages(entry, singleByte, scripts, prior);
  }
  if (!multiByte) return;
  multi.open(codesOf(multiByte));
  scoreLanguages(entry, multiByte, multiByte.scripts, prior);
}

function pageAt(entry: number, index: number): Page {
  return tables.pages[report[entry + Entry.pages + index]];
}

/** `page` is open in `single` or `multi`, and `prior` is the reading's least. */
function scoreLanguages(entry: number, page: Page, scripts: number, prior: number): void {
  for (let bits = scripts; bits !== 0; bits &= bits - 1) {
    const { first, width } = firstScript(bits);
    leastRows(priorCosts, priorRows, report[entry + Entry.pageCount], beam.priors, first, first + width);
  }
  beam.open(scripts, prior, limitOf(entry) + mostGainIn(scripts));
  for (let word = 0; word < words && beam.scripts !== 0; word++) {
    if (page.single) single.advance(word);
    else multi.advance(word);
  }
  if (beam.scripts === 0) return;
  if (report[entry + Entry.unsampled] < 0) report[entry + Entry.unsampled] = unsampledCost(pageAt(entry, 0));
  if (report[entry + Entry.unsampled] === OUT) return;
  const shared = report[entry + Entry.unsampled] + (page.single ? 0 : multi.emptyCost());
  for (let bits = beam.scripts; bits !== 0; bits &= bits - 1) listNear(entry, firstScript(bits), shared);
  const place = settle(entry, 0);
  const total = report[entry + Entry.nearest];
  if (place > 0 && (total < best || !leading))
    lead(page, tables.languages[report[place + Score.language]], total, place);
}

/** Adds the scores of a script's languages that may come near. Each has yet to pay `shared`. */
function listNear(entry: number, script: ScriptTable, shared: number): void {
  const limit = Math.min(limitOf(entry) - shared, beam.least + context.mostCost() + pruning.sameText);
  const bound = Math.min(beam.DROPPED, limit + (script.latin ? context.most : 0));
  for (let rank = script.first, end = rank + script.count; rank < end; rank++) {
    const total = beam.totalOf(rank);
    if (total > bound) continue;
    const language = tables.ranked[rank];
    const prior = beam.priors[rank];
    addWaiting(entry, language.index, shared + context.costOf(language) + total - prior, prior);
  }
}
