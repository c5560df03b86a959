/** Scores one reading in the languages of its pages, into its entry in the report. */
import { OUT } from "../../model/cost.js";
import * as beam from "./beam.js";
import { isOutOfReach, leastByPool, leastWithForeignWord, mostGain } from "./bounds.js";
import * as context from "./context.js";
import * as foreign from "./foreign.js";
import type { Page } from "./layout.js";
import { best, lead, leading } from "./leader.js";
import * as multi from "./multi-byte.js";
import { Entry, report, Score } from "./report.js";
import { FEW_WORDS, words } from "./sample.js";
import { addWaiting, limitOf, settle } from "./scores.js";
import * as single from "./single-byte.js";
import { LANGUAGE_SET, MOST_LANGUAGES } from "./sizes.js";
import { codesOf, leastPriors, priorCosts, tables } from "./tables.js";
import { unsampledCost } from "./validity.js";

/** The languages that have yet to have their turn, and those whose turn it is. */
const waiting = new Int32Array(LANGUAGE_SET);
const chosen = new Int32Array(LANGUAGE_SET);
/** By language: its least prior among the reading's pages. */
const priors = new Int32Array(MOST_LANGUAGES);

/** The entry has the pages. Only the best of its scores is sure to be settled. */
export function scoreReading(entry: number): void {
  report[entry + Entry.scoreCount] = 0;
  report[entry + Entry.settled] = 0;
  report[entry + Entry.nearest] = OUT;
  report[entry + Entry.nearestNamed] = OUT;
  report[entry + Entry.unsampled] = -1;
  let singleByte: Page | null = null;
  let multiByte: Page | null = null;
  let prior = OUT;
  for (let index = report[entry + Entry.pageCount] - 1; index >= 0; index--) {
    const page = pageAt(entry, index);
    prior = Math.min(prior, leastPriors[page.index]);
    if (page.single) singleByte = page;
    else multiByte = page;
  }
  if (singleByte) scoreAlphabets(entry, singleByte, prior);
  if (!multiByte) return;
  multi.open(codesOf(multiByte));
  listLanguages(entry, false, chosen);
  scoreChosen(entry, multiByte, -OUT);
}

function scoreAlphabets(entry: number, page: Page, prior: number): void {
  const { donorWidth, languageWidth } = tables;
  single.open(page);
  for (let index = 0; index < report[entry + Entry.pageCount]; index++) foreign.addPoolsOf(pageAt(entry, index));
  if (isOutOfReach(page, prior)) return;
  listLanguages(entry, true, chosen);
  if (words > FEW_WORDS) {
    scoreChosen(entry, page, -OUT);
    return;
  }
  // The languages that have all the letters go first. After them, the others are seldom worth a turn.
  for (let part = 0; part < languageWidth; part++) waiting[part] = chosen[part];
  for (let word = 0; word < words; word++) {
    single.sharedCost(word);
    single.pooledCost(word);
    for (let part = 0; part < donorWidth; part++) chosen[part] &= foreign.ownersOf(word, part);
  }
  scoreChosen(entry, page, leastByPool());
  const least = leastWithForeignWord();
  if (prior + least - mostGain() > limitOf(entry)) return;
  for (let part = 0; part < languageWidth; part++) chosen[part] = waiting[part] & ~chosen[part];
  scoreChosen(entry, page, least);
}

function pageAt(entry: number, index: number): Page {
  return tables.pages[report[entry + Entry.pages + index]];
}

/** Those of the reading's single-byte pages, or of its others. */
function listLanguages(entry: number, alphabetic: boolean, set: Int32Array): void {
  const { languageWidth } = tables;
  for (let part = 0; part < languageWidth; part++) set[part] = 0;
  for (let index = 0; index < report[entry + Entry.pageCount]; index++) {
    const page = pageAt(entry, index);
    for (let part = 0; part < languageWidth && page.single === alphabetic; part++) set[part] |= page.languages[part];
  }
}

/** `page` is open in `single` or `multi`. The words cost at least `floor` in any of the languages. */
function scoreChosen(entry: number, page: Page, floor: number): void {
  fillBeam(entry, floor);
  for (let word = 0; word < words && beam.count > 0; word++) {
    if (page.single) single.advance(word);
    else multi.advance(word);
  }
  if (beam.count === 0) return;
  if (report[entry + Entry.unsampled] < 0) report[entry + Entry.unsampled] = unsampledCost(pageAt(entry, 0));
  if (report[entry + Entry.unsampled] === OUT) return;
  const shared = report[entry + Entry.unsampled] + (page.single ? 0 : multi.emptyCost());
  for (let slot = 0; slot < beam.count; slot++) {
    const language = tables.languages[beam.languages[slot]];
    addWaiting(entry, language.index, shared + context.costOf(language) + beam.totalOf(slot), priors[language.index]);
  }
  const place = settle(entry, 0);
  const total = report[entry + Entry.nearest];
  if (place > 0 && (total < best || !leading))
    lead(page, tables.languages[report[place + Score.language]], total, place);
}

function fillBeam(entry: number, floor: number): void {
  const { ranked, languageCount } = tables;
  const first = entry + Entry.pages;
  const end = first + report[entry + Entry.pageCount];
  const limit = limitOf(entry);
  beam.clear(true);
  for (let part = 0; part < tables.languageWidth; part++) {
    for (let bits = chosen[part]; bits !== 0; bits &= bits - 1) {
      const language = ranked[32 * part + 31 - Math.clz32(bits & -bits)];
      const { index } = language;
      let prior = OUT;
      for (let at = first; at < end; at++) prior = Math.min(prior, priorCosts[report[at] * languageCount + index]);
      priors[index] = prior;
      const room = limit - prior - context.costOf(language) + context.mostFor(language);
      // "Some other language" pays for a rare letter only once, so the pool is no floor for it.
      if (language.open || room + beam.refundsFrom(0, index) >= floor) beam.add(index, room);
    }
  }
}
