/**
 * The contest among the ASCII-compatible encodings. A hypothesis is an encoding and a language. The sampler fills an
 * excerpt, a round makes each hypothesis pay for it, and one that falls far behind is out. The encodings that are
 * still in are checked against every byte of the input.
 */

import { OUT } from "../detect/priors.js";
import type { Encoding } from "../encoding/table.js";
import { CharsetValidator, Utf8Validator } from "../encoding/validators.js";
import type { Block } from "../io/blocks.js";
import { NAT, NO_CHARACTER } from "../model/format.js";
import type { Entrant, Models } from "../model/models.js";
import type { Rules } from "../options.js";
import { agreeOnBytes } from "./agreement.js";
import { Round } from "./beam.js";
import { Neighbours } from "./context.js";
import { Scorer } from "./kernel.js";
import { INVALID } from "./multi-byte.js";
import { Excerpt } from "./sample.js";
import { Sampler } from "./sampler.js";
import { Standings } from "./totals.js";

/** How far behind a hypothesis may be: at the end, where it no longer shows, and before, where it cannot recover. */
const FINAL_MARGIN = 8.25 * NAT;
const MARGIN = 32 * NAT;

/** ASCII words nearby are weighed last, and can bring a hypothesis back from further behind. */
const NEIGHBOUR_MARGIN = 2.5 * NAT;

/** An encoding is out once it has this many errors beyond twice the leader's. */
const EXCESS_ERRORS = 16;

/** Words that were chosen for a rare byte would otherwise make ordinary text look strange. */
const STRANGER_PER_CHOSEN_WORD = 8 * NAT;

export class Contest {
  readonly excerpt = new Excerpt();
  readonly sampler = new Sampler(this.excerpt);
  readonly scorer: Scorer;
  readonly standings: Standings;
  readonly neighbours: Neighbours;
  rounds = 0;
  scoredBytes = 0;

  /** By entrant. */
  validators: (CharsetValidator | undefined)[] = [];
  utf8Validator: Utf8Validator | undefined;

  private readonly round: Round;
  private finalMargin = FINAL_MARGIN;
  private static spare: Contest | undefined;

  private constructor(readonly models: Models) {
    this.scorer = new Scorer(models, this.excerpt);
    this.standings = new Standings(models);
    this.neighbours = new Neighbours(models, this.excerpt);
    this.round = new Round(models, this.excerpt, this.scorer, this.standings);
  }

  /** Allocating the tables takes longer than a short detection, so a finished contest is used again. */
  static open(rules: Rules, declared?: Encoding, finalMargin: number = FINAL_MARGIN): Contest {
    const models = rules.models();
    const contest = Contest.spare?.models === models ? Contest.spare : new Contest(models);
    Contest.spare = undefined;
    contest.finalMargin = finalMargin;
    contest.rounds = contest.scoredBytes = 0;
    contest.validators = [];
    contest.utf8Validator = undefined;
    contest.round.fined.fill(0);
    contest.standings.reset(rules, declared);
    contest.excerpt.reset();
    contest.sampler.reset();
    return contest;
  }

  /** How far behind the best a hypothesis can end and still count. */
  get reach(): number {
    return this.finalMargin + (this.excerpt.neighbourLength > 0 ? NEIGHBOUR_MARGIN : 0);
  }

  release(): void {
    Contest.spare = this;
  }

  /** Takes the next block that is not all ASCII. */
  take(block: Block): void {
    while (this.sampler.gather(block)) this.playAndPrune();
    if (this.excerpt.words > 0) {
      if (block.last) this.play(true);
      else this.playAndPrune();
    }
    this.validate(block);
  }

  /** Fines the errors that no excerpt showed. */
  finish(): void {
    const { standings, validators } = this;
    const { fined } = this.round;
    for (let index = 0; index < validators.length; index++) {
      if (validators[index]?.malformed && !fined[index]) standings.charge(this.models.entrants[index], INVALID);
    }
    if (this.utf8Validator?.malformed && !fined[fined.length - 1]) standings.utf8 += INVALID;
  }

  private play(last: boolean): number {
    const { excerpt, scorer } = this;
    this.scoredBytes += excerpt.highBytes;
    scorer.prepare();
    const allowance = this.sampler.selective ? excerpt.words * STRANGER_PER_CHOSEN_WORD : 0;
    this.standings.stranger += scorer.stranger() + allowance;
    return this.round.play(last ? this.reach : MARGIN, ++this.rounds === 1, last);
  }

  /** Drops those that are far behind, and tells the sampler which bytes can still change the answer. */
  private playAndPrune(): void {
    const best = this.play(false);
    this.excerpt.clear();
    const { standings, sampler } = this;
    const { entrants } = this.models;
    const { least } = standings;
    const leader = entrants[least.indexOf(best)];
    if (standings.utf8 > best + MARGIN) standings.utf8 = OUT;
    for (const entrant of entrants) {
      if (least[entrant.index] > best + MARGIN) least[entrant.index] = OUT;
      if (leader && entrant.single && agreeOnBytes(leader, entrant, sampler)) standings.keepInReach(entrant, best);
    }
    sampler.narrow(
      entrants.filter(({ index }) => least[index] < OUT),
      standings.utf8 < OUT,
    );
  }

  private validate(block: Block): void {
    const { standings } = this;
    const { least } = standings;
    const { entrants } = this.models;
    const best = standings.best();
    const furthest = block.last ? best + this.reach + INVALID : OUT - 1;
    const leader = standings.utf8 === best ? -1 : least.indexOf(best);
    const errors = best >= OUT ? 0 : leader < 0 ? this.checkUtf8(block, OUT) : this.check(entrants[leader], block, OUT);
    const most = 2 * errors + EXCESS_ERRORS;
    for (let index = 0; index < entrants.length; index++) {
      if (index === leader || least[index] > furthest) continue;
      if (this.check(entrants[index], block, most) > most) least[index] = OUT;
    }
    if (leader >= 0 && standings.utf8 <= furthest && this.checkUtf8(block, most) > most) standings.utf8 = OUT;
  }

  /** Returns the errors so far, of which no more are looked for than one past `most`. */
  private check(entrant: Entrant, block: Block, most: number): number {
    if (entrant.single && !this.metUndefinedByte(entrant)) return 0;
    const validator = this.validators[entrant.index] ?? new CharsetValidator(entrant.charset);
    this.validators[entrant.index] = validator;
    validator.check(block, most);
    return validator.malformed?.count ?? 0;
  }

  private checkUtf8(block: Block, most: number): number {
    this.utf8Validator ??= new Utf8Validator();
    this.utf8Validator.check(block, most);
    return this.utf8Validator.malformed?.count ?? 0;
  }

  private metUndefinedByte({ charset }: Entrant): boolean {
    const { seen, seenCount } = this.sampler;
    for (let index = 0; index < seenCount; index++) if (charset.singles[seen[index]] === NO_CHARACTER) return true;
    return false;
  }
}
