/** The order in which pages are scored: by a quick estimate of their cost, which is meant to be too low. */
import { isLetter, isSmall } from "../../io/ascii.js";
import { NAT } from "../../model/format.js";
import {
  CONTEXT_ESTIMATE_NATS,
  FEW_WORDS,
  LATIN_ESTIMATE_EIGHTHS,
  MULTI_BYTE_ESTIMATE_EIGHTHS,
  RUN_ESTIMATE_NATS,
  WORD_END_COST,
} from "../../model/parameters.js";
import { baseline } from "./baseline.js";
import { either } from "./branchless.js";
import { PageKind, Row } from "./layout.js";
import { OUR_CUT, sample, size } from "./sample.js";
import { CAPACITY, DONE, MOST_PAGES, PAGE_BITS } from "./sizes.js";
import { leastPriors, prices, tables } from "./tables.js";
import { leastOf, rankPages, sumRows } from "./vectors.js";

/** By page: its estimate with its prior, above its index, so that the least of them is the next page. */
const queue = new Int32Array(MOST_PAGES);
/** Each non-ASCII byte's row in the estimate table. */
const rows = new Uint16Array(CAPACITY);
/** By `PageKind` of page: what the ASCII, the runs and the ends of the words cost. */
const extras = new Int32Array(4);

/** Call after the baseline is prepared. */
export function fill(): void {
  const { estimateWidth } = tables;
  const { bytes, words } = sample;
  const { ascii, novel, spelling } = baseline;
  let english = 0;
  for (let word = 0; word < words; word++) english += spelling[word];
  let trailing = 0;
  let switches = 0;
  let inRuns = 0;
  let oddRuns = 0;
  let count = 0;
  for (let at = 1, runStart = 0, end = size(); at < end; at++) {
    const byte = bytes[at];
    const before = bytes[at - 1];
    if (byte >= 0x80) {
      // The models can charge next to nothing for the rest of a run.
      if (byte === before) continue;
      inRuns += before >> 7;
      // After a non-ASCII byte, one letter could be a trail byte.
      const attached = isSmall(before) && bytes[at - 2] < 0x80;
      rows[count++] = (byte & 0x7f) | (attached ? 0 : Row.detached) | either(novel[at] === 1, 0, Row.repeated);
      continue;
    }
    if (before >= 0x80 && isLetter(byte)) {
      trailing += ascii[at];
      switches++;
    }
    if (byte < 0x30 && byte !== OUR_CUT) oddRuns += (at - runStart - 1) & 1;
    runStart = at;
  }
  // The table leaves out the end of each word, which costs less in a language that has spaces. Over many words,
  // the errors of so rough a price would add up.
  const ends = Math.min(words, FEW_WORDS) * WORD_END_COST;
  const singleByte = (ends >> 1) - (sample.contextLength > 0 ? CONTEXT_ESTIMATE_NATS * NAT : 0);
  extras[PageKind.partlyLatin] = singleByte + ((english * LATIN_ESTIMATE_EIGHTHS) >> 3);
  extras[PageKind.latin] = extras[PageKind.partlyLatin] + inRuns * RUN_ESTIMATE_NATS * NAT;
  extras[PageKind.otherScript] = singleByte + english + switches * prices.foreignWord;
  extras[PageKind.multiByte] =
    ends +
    Math.min(oddRuns, FEW_WORDS) * RUN_ESTIMATE_NATS * NAT +
    Math.max(0, ((english * MULTI_BYTE_ESTIMATE_EIGHTHS) >> 3) - trailing);
  sumRows(tables.estimates, estimateWidth, rows, count, queue);
  rankPages(queue, leastPriors, tables.kinds, extras, estimateWidth);
}

/** The waiting page with the least estimate, or -1. */
export function next(): number {
  const least = leastOf(queue, tables.estimateWidth);
  return least === DONE ? -1 : least & (MOST_PAGES - 1);
}

export function estimateOf(page: number): number {
  return queue[page] >> PAGE_BITS;
}

export function isWaiting(page: number): boolean {
  return queue[page] !== DONE;
}

export function remove(page: number): void {
  queue[page] = DONE;
}
