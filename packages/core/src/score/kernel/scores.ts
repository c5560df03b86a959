/**
 * A reading's scores in the report. Those of its words come first, and wait: what the ASCII around them says of a
 * language takes as long again, and matters only to the best few.
 */
import * as context from "./context.js";
import { best } from "./leader.js";
import { Entry, report, Score } from "./report.js";
import { pruning, tables } from "./tables.js";

function scoreAt(entry: number, index: number): number {
  return entry + Entry.pages + report[entry + Entry.pageCount] + Score.size * index;
}

/** The most that any hypothesis of a reading may cost with its prior. */
export function limitOf(entry: number): number {
  return Math.min(best + pruning.margin, report[entry + Entry.nearest] + pruning.sameText);
}

export function addWaiting(entry: number, language: number, cost: number, prior: number): void {
  const count = report[entry + Entry.scoreCount];
  write(scoreAt(entry, count), language, cost, prior);
  report[entry + Entry.scoreCount] = count + 1;
}

/**
 * Settles the scores that may be within `behind` of the reading's best, or be its best in a language that has a name.
 * Returns the place of a new best, or 0.
 */
export function settle(entry: number, behind: number): number {
  const end = scoreAt(entry, report[entry + Entry.scoreCount]);
  let next = scoreAt(entry, report[entry + Entry.settled]);
  let found = 0;
  if (next < end) swap(next, cheapestOf(next, end));
  for (let at = next; at < end; at += Score.size) {
    const language = tables.languages[report[at + Score.language]];
    const nearest = report[entry + Entry.nearest];
    const named = language.named ? report[entry + Entry.nearestNamed] : nearest;
    const limit = Math.min(limitOf(entry), Math.max(nearest + behind, named));
    if (totalAt(at) - context.mostFor(language) > limit) continue;
    const gain = context.gainOf(language);
    const total = totalAt(at) - gain;
    if (total > limit) continue;
    report[at + Score.cost] -= gain;
    swap(next, at);
    if (language.named) report[entry + Entry.nearestNamed] = Math.min(named, total);
    if (total < nearest) {
      report[entry + Entry.nearest] = total;
      found = next;
    }
    report[entry + Entry.settled] += 1;
    next += Score.size;
  }
  return found;
}

function totalAt(at: number): number {
  return report[at + Score.cost] + report[at + Score.prior];
}

function cheapestOf(from: number, to: number): number {
  let cheapest = from;
  for (let at = from + Score.size; at < to; at += Score.size) if (totalAt(at) < totalAt(cheapest)) cheapest = at;
  return cheapest;
}

function write(at: number, language: number, cost: number, prior: number): void {
  report[at + Score.language] = language;
  report[at + Score.cost] = cost;
  report[at + Score.prior] = prior;
}

function swap(a: number, b: number): void {
  const language = report[a + Score.language];
  const cost = report[a + Score.cost];
  const prior = report[a + Score.prior];
  write(a, report[b + Score.language], report[b + Score.cost], report[b + Score.prior]);
  write(b, language, cost, prior);
}
