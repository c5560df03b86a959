/**
 * The contest among the ASCII-compatible encodings. A hypothesis is an encoding and a language; its cost is its
 * prior plus what it pays for each excerpt. One that falls far behind is out. Those still in are checked against
 * every byte of the input.
 */
import { type Encoding, UTF8 } from "../encodings.js";
import { NAT, NO_CHARACTER } from "../model/format.js";
import type { Entrant, Models } from "../model/models.js";
import { agreeOnBytes } from "./agreement.js";
import type { Block } from "./blocks.js";
import { Excerpt } from "./excerpt.js";
import { type Priors, priorsUnder } from "./priors.js";
import { INVALID } from "./reader.js";
import type { Rules } from "./rules.js";
import { Sampler } from "./sampler.js";
import { OUT, Scorer } from "./scorer.js";
import { CharsetValidator, Utf8Validator } from "./validators.js";

/** How far behind a hypothesis may be: at the end, where it no longer shows, and before, where it cannot recover. */
export const FINAL_MARGIN: number = 12 * NAT;
const MARGIN = 45 * NAT;

/** An encoding is not scored when its estimate is this much worse than the best, besides the margin. */
const ESTIMATE_SLACK = 4 * NAT;
const ESTIMATE_SLACK_PER_BYTE = 0.5 * NAT;

/** The price of a change of language: an encoding that has so far given the leader's text is never further back. */
const NEW_LANGUAGE = 12 * NAT;

/** Valid UTF-8 is the rule and needs no excuse. Invalid UTF-8 pays for its errors besides. */
const UTF8_PRIOR = 0;
const STRANGER_PRIOR = 9 * NAT;
/** Words that were chosen for a rare byte would otherwise make ordinary text look strange. */
const STRANGER_PER_CHOSEN_WORD = 8 * NAT;
const DECLARED = 1 * NAT;

const spares = new WeakMap<Models, Contest>();

export class Contest {
  readonly excerpt = new Excerpt();
  readonly sampler = new Sampler(this.excerpt);
  readonly scorer: Scorer;

  /** By hypothesis. */
  readonly costs: Int32Array;
  /** By entrant: the least cost of its hypotheses, or `OUT`. Only then do theirs mean anything. */
  readonly standing: Int32Array;
  utf8 = OUT;
  /** The cost of "none of these". */
  stranger = 0;
  rounds = 0;
  scoredBytes = 0;

  validators: (CharsetValidator | undefined)[] = [];
  utf8Validator: Utf8Validator | undefined;

  private finalMargin = FINAL_MARGIN;
  private priors!: Priors;
  private readonly estimates: Int32Array;
  /** By entrant, and for UTF-8 after them: whether it has paid for an error. */
  private readonly fined: Uint8Array;

  private constructor(readonly models: Models) {
    this.scorer = new Scorer(models, this.excerpt);
    this.costs = new Int32Array(models.hypothesisCount);
    this.standing = new Int32Array(models.entrants.length);
    this.estimates = new Int32Array(models.entrants.length);
    this.fined = new Uint8Array(models.entrants.length + 1);
  }

  /** Allocating the tables takes longer than a short detection, so a finished contest is used again. */
  static open(rules: Rules, declared?: Encoding, finalMargin: number = FINAL_MARGIN): Contest {
    const models = rules.models();
    const contest = spares.get(models) ?? new Contest(models);
    spares.delete(models);
    contest.finalMargin = finalMargin;
    contest.reset(rules, declared);
    return contest;
  }

  release(): void {
    spares.set(this.models, this);
  }

  /** Takes the next block that is not all ASCII. */
  take(block: Block): void {
    while (this.sampler.gather(block)) {
      this.prune(this.round(MARGIN));
      this.excerpt.clear();
    }
    if (block.last) this.close();
    for (const entrant of this.models.entrants) {
      if (this.standing[entrant.index] >= OUT || !this.canFail(entrant)) continue;
      this.validators[entrant.index] ??= new CharsetValidator(entrant.charset);
      this.validators[entrant.index]?.check(block);
    }
    if (this.utf8 >= OUT) return;
    this.utf8Validator ??= new Utf8Validator();
    this.utf8Validator.check(block);
  }

  /** Scores what is left, and fines the errors that no excerpt showed. */
  finish(): void {
    this.close();
    for (const entrant of this.models.entrants) {
      if (!this.validators[entrant.index]?.malformed || this.fined[entrant.index]) continue;
      this.standing[entrant.index] += INVALID;
      for (const { index } of entrant.hypotheses) this.costs[index] += INVALID;
    }
    if (this.utf8Validator?.malformed && !this.fined[this.standing.length]) this.utf8 += INVALID;
  }

  private reset(rules: Rules, declared: Encoding | undefined): void {
    this.priors = priorsUnder(rules);
    this.costs.set(this.priors.costs);
    this.standing.set(this.priors.standing);
    this.utf8 = rules.allows(UTF8) ? UTF8_PRIOR : OUT;
    this.stranger = STRANGER_PRIOR;
    this.rounds = this.scoredBytes = 0;
    this.validators = [];
    this.utf8Validator = undefined;
    this.fined.fill(0);
    this.excerpt.reset();
    this.sampler.reset();
    if (declared) this.favour(declared.scoredAs ?? declared.name);
  }

  /** A declaration makes its encoding the likeliest beforehand, and no more: it is often false. */
  private favour(name: string): void {
    const entrant = this.models.entrants.find(({ encoding }) => encoding.name === name);
    if (!entrant || this.standing[entrant.index] >= OUT) return;
    const gain = this.standing[entrant.index] + DECLARED;
    this.standing[entrant.index] -= gain;
    for (const { index } of entrant.hypotheses) this.costs[index] -= gain;
  }

  private close(): void {
    if (this.excerpt.words > 0) this.round(this.finalMargin);
  }

  /** Scores the excerpt, and returns the least cost. */
  private round(margin: number): number {
    const { excerpt, scorer, standing, estimates } = this;
    const { entrants } = this.models;
    this.rounds++;
    this.scoredBytes += excerpt.highBytes;
    scorer.prepare();
    this.stranger += scorer.stranger() + (this.sampler.selective ? excerpt.words * STRANGER_PER_CHOSEN_WORD : 0);

    // The favourite goes first, so that the others can be given up early.
    const favourite = this.estimate();
    let best = favourite < 0 ? OUT : this.play(entrants[favourite], OUT - 1, margin);
    if (this.utf8 < OUT) {
      this.utf8 = Math.min(OUT, this.utf8 + scorer.utf8(this.rounds === 1, best + margin - this.utf8));
      if (scorer.damaged) this.fined[entrants.length] = 1;
      best = Math.min(best, this.utf8);
    }
    // A favourite that turned out badly is no yardstick.
    const yardstick = Math.max(estimates[favourite], best - scorer.spellingTotal);
    const hopeless = yardstick + margin + ESTIMATE_SLACK + excerpt.highBytes * ESTIMATE_SLACK_PER_BYTE;
    for (let index = 0; index < entrants.length; index++) {
      if (index === favourite || standing[index] >= OUT) continue;
      if (estimates[index] > hopeless) standing[index] = OUT;
      else best = Math.min(best, this.play(entrants[index], Math.min(OUT - 1, best + margin), margin));
    }
    // The last excerpt's bytes stay, for telling which readings are the same.
    excerpt.words = 0;
    return best;
  }

  private play(entrant: Entrant, limit: number, margin: number): number {
    const { index } = entrant;
    this.standing[index] = this.scorer.score(entrant, this.costs, this.standing[index], limit, margin);
    if (this.scorer.damaged) this.fined[index] = 1;
    return this.standing[index];
  }

  /** Estimates each entrant's cost from the bytes without their context. Returns the best one's index, or -1. */
  private estimate(): number {
    const { estimates, standing } = this;
    const { bytes, length } = this.excerpt;
    const table = this.models.estimates;
    const count = estimates.length;
    estimates.set(standing);
    for (let at = 0; at < length; at++) {
      if (bytes[at] < 0x80) continue;
      const row = (bytes[at] - 0x80) * count;
      for (let index = 0; index < count; index++) estimates[index] += table[row + index];
    }
    let favourite = -1;
    for (let index = 0, least = OUT; index < count; index++) {
      if (estimates[index] >= least) continue;
      least = estimates[index];
      favourite = index;
    }
    return favourite;
  }

  /** Drops those that are far behind, and tells the sampler which bytes can still change the answer. */
  private prune(best: number): void {
    const { standing, sampler } = this;
    const { entrants } = this.models;
    const leader = entrants[standing.indexOf(best)];
    if (this.utf8 > best + MARGIN) this.utf8 = OUT;
    for (const entrant of entrants) {
      if (standing[entrant.index] > best + MARGIN) standing[entrant.index] = OUT;
      const alike = leader && entrant.encoding.family === "single" && agreeOnBytes(leader, entrant, sampler);
      if (alike && this.priors.standing[entrant.index] < OUT) this.keepInReach(entrant, best);
    }
    const left = entrants.filter(({ index }) => standing[index] < OUT);
    const singleByte = left.some(({ encoding }) => encoding.family === "single");
    const multiByte = this.utf8 < OUT || left.some(({ encoding }) => encoding.family === "double");
    const rivals = left.length + (this.utf8 < OUT ? 1 : 0) > 1;
    const differ = (byte: number): boolean => {
      const character = left[0].charset.singles[byte];
      return left.some(({ charset }) => charset.singles[byte] !== character);
    };
    sampler.narrow((byte) => rivals && (multiByte || differ(byte)), singleByte, multiByte);
  }

  /** Brings an encoding's most general hypothesis, or without one all of them, to within a change of language. */
  private keepInReach({ index, hypotheses }: Entrant, best: number): void {
    const general = hypotheses.some(({ language }) => language.tag === null);
    const reach = best + NEW_LANGUAGE + this.priors.standing[index];
    for (const hypothesis of hypotheses) {
      const cost = this.standing[index] < OUT ? this.costs[hypothesis.index] : OUT;
      this.costs[hypothesis.index] = general && hypothesis.language.tag !== null ? cost : Math.min(cost, reach);
    }
    this.standing[index] = Math.min(this.standing[index], reach);
  }

  /** A single-byte encoding needs no check until a byte that it lacks has been met. */
  private canFail({ encoding, charset }: Entrant): boolean {
    if (encoding.family !== "single") return true;
    const { seen, seenCount } = this.sampler;
    for (let index = 0; index < seenCount; index++) if (charset.singles[seen[index]] === NO_CHARACTER) return true;
    return false;
  }
}
