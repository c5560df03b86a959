/**
 * Finds the hypotheses that come near the best on a sample. Pages that give the same text are scored together, as
 * one reading. The readings are taken in the order of a quick estimate, and pruned as `Pruning` says.
 */
import { OUT } from "../../model/cost.js";
import { NO_CHARACTER, Shape } from "../../model/format.js";
import { agreeingOnBytes, agreeOnPairs } from "./agreement.js";
import { spellingTotal } from "./baseline.js";
import { addPoolsOf } from "./foreign.js";
import { validate } from "./host.js";
import { costIn, mostGain, prepare, strangenessOf, unknownCost, utf8Cost, wordCosts } from "./hypothesis.js";
import * as multi from "./multi-byte.js";
import { Field, leaderCosts, report, Strange, strange, Validity } from "./report.js";
import { Coverage, coverage, FEW_WORDS, highBytes, listRows, seen, seenCount, size, words } from "./sample.js";
import * as single from "./single-byte.js";
import { CAPACITY, MOST_LANGUAGES, MOST_PAGES, PAGE_BITS } from "./sizes.js";
import {
  codesOf,
  type Language,
  leastPriors,
  type Page,
  placesOf,
  prices,
  priorCosts,
  pruning,
  tables,
} from "./tables.js";
import { leastOf, sumRows } from "./vectors.js";

/** In the queue: a page that has had its turn, or gets none. */
const DONE = 0x7fffffff;

/** By page: its estimate with its prior, above its index, so that the least of them is the next page. */
const queue = new Int32Array(MOST_PAGES);
const rows = new Uint8Array(CAPACITY);

/** The present reading's pages and languages, and by language the least prior among those pages. */
const pages = new Uint8Array(MOST_PAGES);
let pageCount = 0;
const languages = new Uint8Array(MOST_LANGUAGES);
const priors = new Int32Array(MOST_LANGUAGES);
for (let language = 0; language < MOST_LANGUAGES; language++) priors[language] = OUT;

/** The best hypothesis's cost with its prior, its language, and how much less that paid than its pool. */
let best = OUT;
let leading: Language | null = null;
let leaderGain = 0;

/** Fills the report. */
export function search(withUtf8: boolean): void {
  best = OUT;
  leading = null;
  leaderGain = 0;
  report[Field.leader] = 0;
  report[Field.end] = Field.readings;
  prepare();
  fillQueue();

  const slack = pruning.estimate + ((highBytes * pruning.perSixteenBytes) >> 4);
  for (let hopeless = OUT; ; ) {
    const next = leastOf(queue, 4 * tables.estimateWidth);
    const estimate = next >> PAGE_BITS;
    if (next === DONE || estimate > hopeless) break;
    const before = best;
    gatherPages(tables.pages[next & (MOST_PAGES - 1)]);
    scoreReading();
    // A leader that turned out worse than its estimate is measured by what it really paid.
    if (best < before) hopeless = Math.max(estimate, best - ((spellingTotal * pruning.asciiSixteenths) >> 4)) + slack;
  }
  report[Field.utf8] = withUtf8 ? scoreUtf8() : OUT;
  report[Field.unknown] = unknownCost(leading);
  report[Field.best] = best;
  report[Field.spelling] = spellingTotal;
  report[Field.words] = words;
  report[Field.highBytes] = highBytes;
  report[Field.seenCount] = seenCount;
}

/** A page's estimate is what the non-ASCII bytes cost in it without their context. */
function fillQueue(): void {
  const { estimateWidth } = tables;
  listRows(rows);
  sumRows(tables.estimates, estimateWidth, rows, highBytes, queue);
  for (let page = 0; page < 4 * estimateWidth; page++)
    queue[page] = leastPriors[page] === OUT ? DONE : ((queue[page] + leastPriors[page]) << PAGE_BITS) | page;
}

/** Lists a page and the others that read the input as it does, which need no turn of their own. */
function gatherPages(page: Page): void {
  pageCount = 0;
  addPage(page.index);
  for (let part = 0; 32 * part < tables.pageCount; part++) {
    for (let bits = agreeingOnBytes(page, part); bits !== 0; bits &= bits - 1) {
      const other = tables.pages[32 * part + 31 - Math.clz32(bits & -bits)];
      if (queue[other.index] !== DONE && (page.single || other.single || agreeOnPairs(page, other)))
        addPage(other.index);
    }
  }
}

function addPage(index: number): void {
  pages[pageCount++] = index;
  queue[index] = DONE;
}

function scoreReading(): void {
  let least = OUT;
  let singleByte: Page | null = null;
  let multiByte: Page | null = null;
  for (let at = pageCount - 1; at >= 0; at--) {
    const page = tables.pages[pages[at]];
    least = Math.min(least, leastPriors[page.index]);
    if (page.single) singleByte = page;
    else multiByte = page;
  }
  if (singleByte) single.open(singleByte);
  for (let at = 0; at < pageCount; at++) addPoolsOf(tables.pages[pages[at]]);
  if (multiByte) multi.open(codesOf(multiByte));
  else if (exceeds(best + pruning.margin - least + mostGain)) return;

  const start = report[Field.end];
  const firstScore = start + 2 + pageCount;
  const count = listLanguages();
  let end = firstScore;
  let unsampled = 0;
  let nearest = OUT;
  for (let turn = 0; turn < count; turn++) {
    const language = tables.languages[languages[turn]];
    const prior = priors[language.index];
    const limit = Math.min(best + pruning.margin, nearest + pruning.sameText);
    const cost = costIn(language, limit - prior - unsampled);
    if (cost === OUT) continue;
    if (end === firstScore) unsampled = unsampledCost(tables.pages[pages[0]]);
    if (unsampled === OUT) break;
    const total = cost + unsampled + prior;
    nearest = Math.min(nearest, total);
    if (total <= best) lead(language, total, end);
    report[end++] = language.index;
    report[end++] = cost + unsampled;
  }
  for (let turn = 0; turn < count; turn++) priors[languages[turn]] = OUT;
  if (end === firstScore) return;
  report[start] = pageCount;
  report[start + 1] = (end - firstScore) >> 1;
  for (let at = 0; at < pageCount; at++) report[start + 2 + at] = pages[at];
  report[Field.end] = end;
}

/** Whether the open single-byte page's words cost more than `room` in any language. The beam judges a longer sample. */
function exceeds(room: number): boolean {
  if (words > FEW_WORDS) return false;
  let shared = 0;
  let pooled = 0;
  for (let word = 0; word < words && shared <= room; word++) shared += single.sharedCost(word);
  if (shared > room) return true;
  for (let word = 0; word < words; word++) pooled += single.pooledCost(word);
  return pooled < OUT && pooled - Math.max(leaderGain, size() * pruning.poolPerByte) > room;
}

/** Fills `languages` and `priors`, and returns how many there are. The leader's language goes first. */
function listLanguages(): number {
  const leader = leading;
  const first = leader ? leader.index : -1;
  let count = 0;
  for (let index = 0; index < pageCount; index++) {
    const page = tables.pages[pages[index]];
    const own = page.languages;
    for (let at = 0, end = page.languageCount, row = page.index * tables.languageCount; at < end; at++) {
      const language = own[at];
      const prior = priors[language];
      if (prior === OUT) {
        const place = language === first ? 0 : count;
        languages[count++] = languages[place];
        languages[place] = language;
      }
      priors[language] = Math.min(prior, priorCosts[row + language]);
    }
  }
  return count;
}

/** The cost of errors in the input that the sample did not show, or that an outlier could hide. */
function unsampledCost(page: Page): number {
  const validity = canFail(page) ? validate(page.index) : Validity.valid;
  if (validity === Validity.ruledOut) return OUT;
  const unpaid = page.single
    ? words > FEW_WORDS && hasNoCharacter(page)
    : validity === Validity.malformed && multi.errors === 0;
  return unpaid ? prices.invalid : 0;
}

/** A single-byte page that has every byte of the input needs no checking. */
function canFail(page: Page): boolean {
  if (!page.single || coverage < Coverage.everyByte) return true;
  for (let index = 0; index < seenCount; index++) if (page.singles[seen[index]] === NO_CHARACTER) return true;
  return false;
}

/** `canFail`, for the host. */
export function needsValidation(page: number): boolean {
  return canFail(tables.pages[page]);
}

/** Whether a byte of the input is undefined or a control character in a single-byte page. */
function hasNoCharacter(page: Page): boolean {
  const places = placesOf(page);
  const { shapes } = tables.shape;
  for (let index = 0; index < seenCount; index++) if (shapes[places[seen[index]]] === Shape.invalid) return true;
  return false;
}

function lead(language: Language, total: number, place: number): void {
  best = total;
  leading = language;
  leaderGain = 0;
  report[Field.leader] = place;
  for (let word = 0; word < words; word++) {
    if (language.hasPool) leaderGain += single.pooledCost(word) - wordCosts[word];
    leaderCosts[word] = wordCosts[word];
    strange[word] = language.alphabetic ? strangenessOf(word) : Strange.not;
  }
}

function scoreUtf8(): number {
  let cost = utf8Cost(leading, best + pruning.margin);
  const validity = cost === OUT ? Validity.ruledOut : validate(-1);
  if (validity === Validity.ruledOut) return OUT;
  if (validity === Validity.malformed && multi.errors === 0) cost += prices.invalid;
  if (cost < best) {
    best = cost;
    report[Field.leader] = 0;
  }
  return cost;
}
