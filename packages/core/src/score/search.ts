/**
 * The search among the ASCII-compatible encodings. A hypothesis is an encoding and a language. The sampler fills an
 * excerpt, a round makes each hypothesis pay for it, and one that falls far behind is out. The encodings that are
 * still in are checked against every byte of the input.
 */

import type { Encoding } from "../encoding/table.js";
import { CharsetValidator, Utf8Validator } from "../encoding/validators.js";
import type { Block } from "../io/blocks.js";
import { NAT, NO_CHARACTER } from "../model/format.js";
import type { Models, Page } from "../model/models.js";
import type { Rules } from "../options.js";
import { agreeOnBytes } from "./agreement.js";
import { Round } from "./beam.js";
import { Neighbours } from "./context.js";
import { OUT, type Priors } from "./costs.js";
import { Scorer } from "./kernel.js";
import { INVALID } from "./multi-byte.js";
import { Excerpt } from "./sample.js";
import { Sampler } from "./sampler.js";
import { Totals } from "./totals.js";

/** How far behind a hypothesis may be: at the end, where it no longer shows, and before, where it cannot recover. */
const FINAL_MARGIN = 8.25 * NAT;
const MARGIN = 32 * NAT;

/** ASCII words nearby are weighed last, and can bring a hypothesis back from further behind. */
const NEIGHBOUR_MARGIN = 2.5 * NAT;

/** An encoding is out once it has this many errors beyond twice the leader's. */
const EXCESS_ERRORS = 16;

/** Words that were chosen for a rare byte would otherwise make ordinary text look strange. */
const UNKNOWN_PER_CHOSEN_WORD = 8 * NAT;

export class Search {
  readonly excerpt = new Excerpt();
  readonly sampler = new Sampler(this.excerpt);
  readonly scorer: Scorer;
  readonly totals: Totals;
  readonly neighbours: Neighbours;
  rounds = 0;
  scoredBytes = 0;

  /** By page. */
  validators: (CharsetValidator | undefined)[] = [];
  utf8Validator: Utf8Validator | undefined;

  private readonly round: Round;
  private finalMargin = FINAL_MARGIN;
  private static spare: Search | undefined;

  private constructor(readonly models: Models) {
    this.scorer = new Scorer(models, this.excerpt);
    this.totals = new Totals(models);
    this.neighbours = new Neighbours(models, this.excerpt);
    this.round = new Round(models, this.excerpt, this.scorer, this.totals);
  }

  /** Allocating the tables takes longer than a short detection, so a finished search is used again. */
  static open(rules: Rules, priors: Priors, declared?: Encoding, finalMargin: number = FINAL_MARGIN): Search {
    const models = rules.models();
    const search = Search.spare?.models === models ? Search.spare : new Search(models);
    Search.spare = undefined;
    search.finalMargin = finalMargin;
    search.rounds = search.scoredBytes = 0;
    search.validators = [];
    search.utf8Validator = undefined;
    search.round.paidForError.fill(0);
    search.totals.reset(rules, priors, declared);
    search.excerpt.reset();
    search.sampler.reset();
    return search;
  }

  /** How far behind the best a hypothesis can end and still count. */
  get reach(): number {
    return this.finalMargin + (this.excerpt.neighbourLength > 0 ? NEIGHBOUR_MARGIN : 0);
  }

  release(): void {
    Search.spare = this;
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
    const { totals, validators } = this;
    const { paidForError } = this.round;
    for (let index = 0; index < validators.length; index++) {
      if (validators[index]?.malformed && !paidForError[index]) totals.charge(this.models.pages[index], INVALID);
    }
    if (this.utf8Validator?.malformed && !paidForError[paidForError.length - 1]) totals.utf8 += INVALID;
  }

  private play(last: boolean): number {
    const { excerpt, scorer } = this;
    this.scoredBytes += excerpt.highBytes;
    scorer.prepare();
    const allowance = this.sampler.selective ? excerpt.words * UNKNOWN_PER_CHOSEN_WORD : 0;
    this.totals.unknown += scorer.unknown() + allowance;
    return this.round.play(last ? this.reach : MARGIN, ++this.rounds === 1, last);
  }

  /** Drops those that are far behind, and tells the sampler which bytes can still change the answer. */
  private playAndPrune(): void {
    const best = this.play(false);
    this.excerpt.clear();
    const { totals, sampler } = this;
    const { pages } = this.models;
    const { least } = totals;
    const leader = pages[least.indexOf(best)];
    if (totals.utf8 > best + MARGIN) totals.utf8 = OUT;
    for (const page of pages) {
      if (least[page.index] > best + MARGIN) least[page.index] = OUT;
      if (leader && page.single && agreeOnBytes(leader, page, sampler)) totals.keepInReach(page, best);
    }
    sampler.narrow(
      pages.filter(({ index }) => least[index] < OUT),
      totals.utf8 < OUT,
    );
  }

  private validate(block: Block): void {
    const { totals } = this;
    const { least } = totals;
    const { pages } = this.models;
    const best = totals.best();
    const furthest = block.last ? best + this.reach + INVALID : OUT - 1;
    const leader = totals.utf8 === best ? -1 : least.indexOf(best);
    const errors = best >= OUT ? 0 : leader < 0 ? this.checkUtf8(block, OUT) : this.check(pages[leader], block, OUT);
    const most = 2 * errors + EXCESS_ERRORS;
    for (let index = 0; index < pages.length; index++) {
      if (index === leader || least[index] > furthest) continue;
      if (this.check(pages[index], block, most) > most) least[index] = OUT;
    }
    if (leader >= 0 && totals.utf8 <= furthest && this.checkUtf8(block, most) > most) totals.utf8 = OUT;
  }

  /** Returns the errors so far, of which no more are looked for than one past `most`. */
  private check(page: Page, block: Block, most: number): number {
    if (page.single && !this.metUndefinedByte(page)) return 0;
    const validator = this.validators[page.index] ?? new CharsetValidator(page.charset);
    this.validators[page.index] = validator;
    validator.check(block, most);
    return validator.malformed?.count ?? 0;
  }

  private checkUtf8(block: Block, most: number): number {
    this.utf8Validator ??= new Utf8Validator();
    this.utf8Validator.check(block, most);
    return this.utf8Validator.malformed?.count ?? 0;
  }

  private metUndefinedByte({ charset }: Page): boolean {
    const { seen, seenCount } = this.sampler;
    for (let index = 0; index < seenCount; index++) if (charset.singles[seen[index]] === NO_CHARACTER) return true;
    return false;
  }
}
