/**
 * One round: every hypothesis that is still in pays for the excerpt. Most are never scored in full. Each first gets
 * an estimate from the non-ASCII bytes without their context, and is dropped if that is hopeless. The favourite is
 * scored first, and the others are given up as soon as they are behind it by the margin.
 */

import { NAT } from "../model/format.js";
import type { Hypothesis, Models, Page } from "../model/models.js";
import { OUT } from "./costs.js";
import type { Scorer } from "./kernel.js";
import type { Excerpt } from "./sample.js";
import type { Totals } from "./totals.js";

/** Context can make up for an estimate that is worse than the leader's by this share of the margin, and this a byte. */
const ESTIMATE_MARGIN = 0.6;
const ESTIMATE_SLACK_PER_BYTE = 0.2 * NAT;

export class Round {
  /** By page, and for UTF-8 after them: whether it has paid for an error in any round. */
  readonly paidForError: Uint8Array;

  /** The columns of the models' estimate table, summed over the excerpt: each page's, then each hypothesis's. */
  private readonly estimates: Int32Array;
  /** By language, three numbers: a hash of the letters that it scored this round, the cost, and the limit. */
  private readonly memo: Int32Array;
  private margin = 0;
  private slack = 0;
  private best = OUT;
  /** No hypothesis may cost more than this. */
  private limit = OUT;
  /** No hypothesis with a worse estimate than this is scored. */
  private hopeless = OUT;

  constructor(
    private readonly models: Models,
    private readonly excerpt: Excerpt,
    private readonly scorer: Scorer,
    private readonly totals: Totals,
  ) {
    this.paidForError = new Uint8Array(models.pages.length + 1);
    this.estimates = new Int32Array(models.estimates.length >> 6);
    this.memo = new Int32Array(3 * models.languages.length);
  }

  /** Returns the least cost. After the `first` round few are left, and scoring them all is quicker than estimating. */
  play(margin: number, first: boolean, last: boolean): number {
    const { estimates, scorer, totals } = this;
    const { pages } = this.models;
    const { least } = totals;
    this.margin = margin;
    this.slack = (margin * ESTIMATE_MARGIN + this.excerpt.highBytes * ESTIMATE_SLACK_PER_BYTE) | 0;
    this.best = OUT;
    this.limit = this.hopeless = OUT - 1;
    this.memo.fill(0);

    if (first) this.estimate(0, pages.length);
    else estimates.fill(0);
    const favourite = cheapest(least, 0, estimates, 0, pages.length);
    if (least[favourite] < OUT) this.enter(pages[favourite], first);
    if (totals.utf8 < OUT) {
      totals.utf8 = Math.min(OUT, totals.utf8 + scorer.utf8(first && last, this.limit - totals.utf8));
      if (scorer.damaged) this.paidForError[pages.length] = 1;
      if (totals.utf8 < this.best) this.lead(totals.utf8);
    }
    for (let index = 0; index < pages.length; index++) {
      if (index === favourite) continue;
      if (least[index] + estimates[index] > this.hopeless) least[index] = OUT;
      else this.enter(pages[index], first);
    }
    return this.best;
  }

  /**
   * Sums some columns. They lie side by side in the table, so that one read gives a byte's cost in four of them. The
   * even and the odd ones are summed apart, with 16 bits for each sum.
   */
  private estimate(from: number, to: number): void {
    const { estimates } = this;
    const { rows, highBytes } = this.excerpt;
    const table = this.models.estimates;
    for (let column = from & ~3; column < to; column += 4) {
      const base = column << 6;
      let even = 0;
      let odd = 0;
      for (let at = 0; at < highBytes; at++) {
        const four = table[base | rows[at]];
        even = (even + (four & 0x00ff00ff)) | 0;
        odd = (odd + ((four >> 8) & 0x00ff00ff)) | 0;
      }
      estimates[column] = even & 0xffff;
      estimates[column + 1] = odd & 0xffff;
      estimates[column + 2] = even >> 16;
      estimates[column + 3] = odd >> 16;
    }
  }

  private enter(page: Page, estimated: boolean): void {
    const { estimates, scorer } = this;
    const { costs, least } = this.totals;
    const { starts, hypotheses } = this.models;
    const { index, single } = page;
    const start = starts[index];
    const end = starts[index + 1];
    const columns = least.length;
    if (estimated) this.estimate(columns + start, columns + end);
    const first = start + cheapest(costs, start, estimates, columns + start, end - start);

    const spare = this.hopeless - costs[first] - estimates[columns + first];
    const room = Math.min(this.limit - least[index], single ? spare : OUT);
    least[index] = OUT;
    if (spare < 0) return;
    const shared = single ? scorer.shape(page, room) : scorer.read(page, room);
    if (!single && scorer.damaged) this.paidForError[index] = 1;
    if (shared > room) return;

    for (let turn = start; turn < end; turn++) {
      const at = turn === start ? first : turn === first ? start : turn;
      const base = costs[at] + shared;
      const estimate = costs[at] + estimates[columns + at] + (single ? shared : 0);
      const allowance = this.limit - base;
      costs[at] = OUT;
      if (allowance < 0 || estimate > this.hopeless) continue;
      const own = single ? this.letters(hypotheses[at], allowance) : scorer.characters(hypotheses[at], allowance);
      if (own > allowance) continue;
      const cost = base + own;
      costs[at] = cost;
      if (cost < least[index]) least[index] = cost;
      if (cost >= this.best) continue;
      this.lead(cost);
      // A leader that turned out worse than its estimate is measured by what it really paid.
      if (estimated) this.hopeless = Math.max(estimate, cost - scorer.spellingTotal) + this.slack;
    }
  }

  private lead(cost: number): void {
    this.best = cost;
    this.limit = cost + this.margin;
  }

  /** Kindred code pages mostly give a language the same letters, which need scoring only once. */
  private letters(hypothesis: Hypothesis, limit: number): number {
    const { memo } = this;
    const { rows, highBytes } = this.excerpt;
    let hash = 0x811c9dc5 | 0;
    for (let at = 0; at < highBytes; at++) hash = Math.imul(hash ^ hypothesis.letters[rows[at] | 0x80], 0x01000193);
    const at = 3 * hypothesis.language.index;
    const finished = memo[at + 1] <= memo[at + 2];
    if (memo[at] !== hash || !(finished || memo[at + 1] > limit)) {
      memo[at] = hash;
      memo[at + 1] = this.scorer.letters(hypothesis, limit);
      memo[at + 2] = limit;
    }
    return memo[at + 1];
  }
}

/** Which of `count` costs, each with its estimate added, is the least. */
function cheapest(costs: Int32Array, from: number, estimates: Int32Array, column: number, count: number): number {
  let place = 0;
  for (let at = 0, least = OUT; at < count; at++) {
    const over = (costs[from + at] + estimates[column + at] - least) | 0;
    // All ones where this one is less: a branch here would often be mispredicted.
    const less = over >> 31;
    least = (least + (over & less)) | 0;
    place ^= (place ^ at) & less;
  }
  return place;
}
