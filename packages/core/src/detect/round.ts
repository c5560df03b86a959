/**
 * One round: every hypothesis that is still in pays for the excerpt. Most are never scored in full. Each first gets
 * an estimate from the non-ASCII bytes without their context, and is dropped if that is hopeless. The favourite is
 * scored first, and the others are given up as soon as they are behind it by the margin.
 */
import { NAT } from "../model/format.js";
import type { Entrant, Hypothesis, Models } from "../model/models.js";
import type { Excerpt } from "./excerpt.js";
import { OUT } from "./priors.js";
import type { Scorer } from "./scorer.js";
import type { Standings } from "./standings.js";

/** Context can make up for an estimate that is worse than the leader's by this share of the margin, and this a byte. */
const ESTIMATE_MARGIN = 0.6;
const ESTIMATE_SLACK_PER_BYTE = 0.2 * NAT;

export class Round {
  /** By entrant, and for UTF-8 after them: whether it has paid for an error in any round. */
  readonly fined: Uint8Array;

  /** The columns of the models' estimate table, summed over the excerpt: each hypothesis, then each entrant's shapes. */
  private readonly estimates: Int32Array;
  /** By entrant: the least cost of a hypothesis with its estimate added, and which hypothesis that is. */
  private readonly lowest: Int32Array;
  private readonly firsts: Int32Array;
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
    private readonly standings: Standings,
  ) {
    this.fined = new Uint8Array(models.entrants.length + 1);
    this.estimates = new Int32Array(models.estimates.length >> 6);
    this.lowest = new Int32Array(models.entrants.length);
    this.firsts = new Int32Array(models.entrants.length);
    this.memo = new Int32Array(3 * models.languages.length);
  }

  /** Returns the least cost. */
  play(margin: number, first: boolean): number {
    const { estimates, lowest, scorer, standings } = this;
    const { entrants, hypothesisCount } = this.models;
    const { least } = standings;
    this.margin = margin;
    this.slack = (margin * ESTIMATE_MARGIN + this.excerpt.highBytes * ESTIMATE_SLACK_PER_BYTE) | 0;
    this.best = OUT;
    this.limit = this.hopeless = OUT - 1;
    this.memo.fill(0);

    // After the first round few are left, and scoring them all is quicker.
    if (first) this.estimate();
    else estimates.fill(0);
    const favourite = this.findFavourite();
    if (favourite >= 0) this.enter(entrants[favourite], first);
    if (standings.utf8 < OUT) {
      standings.utf8 = Math.min(OUT, standings.utf8 + scorer.utf8(first, this.limit - standings.utf8));
      if (scorer.damaged) this.fined[entrants.length] = 1;
      if (standings.utf8 < this.best) this.lead(standings.utf8);
    }
    for (let index = 0; index < entrants.length; index++) {
      if (index === favourite) continue;
      if (lowest[index] + estimates[hypothesisCount + index] > this.hopeless) least[index] = OUT;
      else this.enter(entrants[index], first);
    }
    return this.best;
  }

  /**
   * The hypotheses lie side by side in the table, so that one read gives a byte's cost under four of them. The even
   * and the odd ones are summed apart, with 16 bits for each sum.
   */
  private estimate(): void {
    const { estimates } = this;
    const { rows, highBytes } = this.excerpt;
    const table = this.models.estimates;
    const stride = table.length >> 8;
    for (let column = 0; column < stride; column++) {
      const base = column << 8;
      let even = 0;
      let odd = 0;
      // No estimate reaches 128, so two bytes' costs can be added before they are parted.
      for (let at = 0; at < highBytes; at += 2) {
        const four = (table[base + rows[at]] + (at + 1 < highBytes ? table[base + rows[at + 1]] : 0)) | 0;
        even = (even + (four & 0x00ff00ff)) | 0;
        odd = (odd + ((four >> 8) & 0x00ff00ff)) | 0;
      }
      estimates[4 * column] = even & 0xffff;
      estimates[4 * column + 1] = odd & 0xffff;
      estimates[4 * column + 2] = even >> 16;
      estimates[4 * column + 3] = odd >> 16;
    }
  }

  /** Fills `lowest` and `firsts`, and returns the entrant with the best estimate, or -1. */
  private findFavourite(): number {
    const { estimates, lowest, firsts } = this;
    const { costs, least } = this.standings;
    const { starts, hypothesisCount } = this.models;
    let favourite = -1;
    for (let index = 0, best = OUT; index < least.length; index++) {
      const floor = least[index];
      lowest[index] = OUT;
      if (floor >= OUT) continue;
      // With its place in the low byte, the least is found without a branch to mispredict.
      const start = starts[index];
      let low = OUT;
      for (let at = start, end = starts[index + 1]; at < end; at++) {
        const over = ((Math.min(costs[at] - floor, 0xffff) + estimates[at]) << 8) + at - start - low;
        low += over & (over >> 31);
      }
      lowest[index] = floor + (low >> 8);
      firsts[index] = start + (low & 0xff);
      if (lowest[index] + estimates[hypothesisCount + index] >= best) continue;
      best = lowest[index] + estimates[hypothesisCount + index];
      favourite = index;
    }
    return favourite;
  }

  private enter(entrant: Entrant, estimated: boolean): void {
    const { estimates, scorer } = this;
    const { costs, least } = this.standings;
    const { index, single } = entrant;
    const room = Math.min(this.limit - least[index], single ? this.hopeless - this.lowest[index] : OUT);
    const shared = single ? scorer.shape(entrant, room) : scorer.read(entrant, room);
    if (!single && scorer.damaged) this.fined[index] = 1;
    least[index] = OUT;
    if (shared > room) return;

    const { starts, hypotheses } = this.models;
    const start = starts[index];
    const first = this.firsts[index];
    for (let turn = start, end = starts[index + 1]; turn < end; turn++) {
      const at = turn === start ? first : turn === first ? start : turn;
      const base = costs[at] + shared;
      const estimate = costs[at] + estimates[at] + (single ? shared : 0);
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
