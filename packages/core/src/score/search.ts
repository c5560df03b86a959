/**
 * Finds the hypotheses that come near the best on a sample. Pages that give the same text are scored together, as
 * one reading. The readings are taken in the order of a quick estimate, and pruned as `Pruning` says.
 */
import { OUT } from "../model/cost.js";
import { Shape } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import type { Page } from "../model/tables.js";
import type { Malformed } from "../types.js";
import { readAlike } from "./agreement.js";
import { estimate } from "./estimates.js";
import type { Guide, Reading, Score, Scores } from "./evidence.js";
import { FEW_WORDS, Kernel, Strange } from "./kernel.js";
import { PRUNED, type Pruning } from "./pruning.js";
import { MOST_WORDS, type Sample } from "./sample.js";

/** What checking all of the input under a page, or as UTF-8 without one, has shown. Null: it is ruled out. */
export type Check = (page: Page | undefined) => { malformed?: Malformed; fourByteSequence?: boolean } | null;

export class Search {
  readonly kernel: Kernel;
  /** The best hypothesis, unless that is UTF-8, and its cost with its prior. */
  leader: { reading: Reading; score: Score } | undefined;
  best = OUT;
  /** By word: the leader's cost, and how `Strange` it found the word. */
  readonly leaderCosts = new Int32Array(MOST_WORDS);
  readonly strange = new Uint8Array(MOST_WORDS);

  private readonly estimates: Int32Array;
  /** The present reading's languages, and by language the least prior among its pages. */
  private readonly languages: Int32Array;
  private readonly priors: Int32Array;
  /** How much less the leader paid than its pool. */
  private leaderGain = 0;
  private guide!: Guide;
  private pruning = PRUNED;
  margin = 0;
  private sameText = 0;

  constructor(
    private readonly models: Models,
    readonly sample: Sample,
  ) {
    const { pages, languages } = models.tables;
    this.kernel = new Kernel(models, sample);
    this.estimates = new Int32Array(4 * Math.ceil(pages.length / 4));
    this.languages = new Int32Array(languages.length);
    this.priors = new Int32Array(languages.length).fill(OUT);
  }

  run(guide: Guide, pruning: Pruning, check: Check): Scores {
    const { estimates, kernel, sample } = this;
    const { pages } = this.models.tables;
    this.guide = guide;
    this.pruning = pruning;
    // The margins are in probability, which a cost buys less of at a higher temperature.
    const { temperature } = this.models;
    this.margin = Math.min(OUT >> 2, Math.round(pruning.margin * temperature));
    this.sameText = Math.min(OUT >> 2, Math.round(pruning.sameText * temperature));
    this.leader = undefined;
    this.best = OUT;
    this.leaderGain = 0;
    kernel.prepare();
    estimate(this.models.tables.estimates, sample, estimates);
    for (let index = 0; index < pages.length; index++) estimates[index] += guide.least[index];

    const readings: Reading[] = [];
    const slack = pruning.estimate + Math.round(sample.highBytes * pruning.perByte);
    for (let hopeless = OUT - 1; ; ) {
      const next = cheapest(estimates, pages.length);
      const estimated = estimates[next];
      if (!(estimated <= hopeless)) break;
      const before = this.best;
      const reading = this.scorePage(pages[next], check);
      if (reading) readings.push(reading);
      // A leader that turned out worse than its estimate is measured by what it really paid.
      if (this.best < before)
        hopeless = Math.min(
          OUT - 1,
          Math.max(estimated, this.best - Math.round(kernel.baseline.spellingTotal * pruning.ascii)) + slack,
        );
    }
    const leading = this.leadingLanguage();
    const utf8 = guide.utf8 ? this.scoreUtf8(check) : undefined;
    return { readings, utf8, unknown: kernel.unknownCost(leading) };
  }

  private leadingLanguage(): Language | undefined {
    return this.leader?.score.language;
  }

  /** Two multi-byte pages seldom read alike, so that is asked only of one that comes near the best. */
  private scorePage(page: Page, check: Check): Reading | undefined {
    if (page.single) return this.score(this.pagesLike(page), check);
    this.estimates[page.index] = OUT;
    const reading = this.score([page], check);
    const pages = reading && this.pagesLike(page);
    return pages && pages.length > 1 ? this.score(pages, () => ({ malformed: reading.malformed })) : reading;
  }

  /** A page and the others that read the input as it does, which need no turn of their own. */
  private pagesLike(page: Page): Page[] {
    const pages = [page];
    const others = this.models.tables.pagesAgreeingOn(page, this.sample.seen[0]);
    for (let at = 0; at < others.length; at++) {
      const other = others[at];
      if (other !== page && this.guide.least[other.index] < OUT && readAlike(page, other, this.sample))
        pages.push(other);
    }
    for (const { index } of pages) this.estimates[index] = OUT;
    return pages;
  }

  private score(pages: Page[], check: Check): Reading | undefined {
    const { kernel, languages, priors, pruning } = this;
    const all = this.models.tables.languages;
    let least = OUT;
    let single: Page | undefined;
    let multi: Page | undefined;
    for (const page of pages) {
      least = Math.min(least, this.guide.least[page.index]);
      if (page.single) single ??= page;
      else multi ??= page;
    }
    if (single) kernel.single.open(single, pages);
    if (multi) kernel.multi.open(multi.charset);
    const room = this.best + this.margin - least + kernel.mostGain;
    if (!multi && this.floorOfSingle(room) > room) return undefined;

    const reading: Reading = { pages, scores: [], malformed: undefined, fourByte: false };
    const count = this.listLanguages(pages);
    let unsampled: number | undefined;
    let nearest = OUT;
    for (let turn = 0; turn < count && unsampled !== OUT; turn++) {
      const language = all[languages[turn]];
      const prior = priors[language.index];
      const limit = Math.min(this.best + this.margin, nearest + this.sameText);
      const cost = kernel.costIn(language, limit - prior - (unsampled ?? 0), pruning.beam);
      if (cost === OUT) continue;
      unsampled ??= this.validate(reading, check);
      if (unsampled === OUT) break;
      const score = { language, cost: cost + unsampled };
      reading.scores.push(score);
      nearest = Math.min(nearest, score.cost + prior);
      if (score.cost + prior <= this.best) this.lead(reading, score, prior);
    }
    for (let turn = 0; turn < count; turn++) priors[languages[turn]] = OUT;
    return reading.scores.length > 0 ? reading : undefined;
  }

  /** The least that the open single-byte page's words can cost in any language. The beam judges a longer sample. */
  private floorOfSingle(room: number): number {
    const { single } = this.kernel;
    const { words, length } = this.sample;
    if (words > FEW_WORDS) return -OUT;
    let shared = 0;
    let pooled = 0;
    for (let word = 0; word < words && shared <= room; word++) shared += single.sharedCost(word);
    if (shared > room) return shared;
    for (let word = 0; word < words; word++) pooled += single.pooledCost(word);
    return pooled < OUT
      ? Math.max(shared, pooled - Math.max(this.leaderGain, length * this.pruning.poolPerByte))
      : shared;
  }

  /** Fills `languages` and `priors`, and returns how many there are. The leader's language goes first. */
  private listLanguages(pages: Page[]): number {
    const { languages, priors } = this;
    const { costs } = this.guide;
    const leading = this.leadingLanguage()?.index;
    let count = 0;
    for (const page of pages) {
      for (let at = 0, row = page.index * priors.length; at < page.languages.length; at++) {
        const language = page.languages[at];
        if (priors[language] === OUT) {
          const place = language === leading ? 0 : count;
          languages[count++] = languages[place];
          languages[place] = language;
        }
        priors[language] = Math.min(priors[language], costs[row + language]);
      }
    }
    return count;
  }

  /** Notes what all of the input is under a reading. Returns the cost of errors that the sample did not show, or that an outlier could hide. */
  private validate(reading: Reading, check: Check): number {
    const [page] = reading.pages;
    const result = check(page);
    if (!result) return OUT;
    reading.malformed = result.malformed;
    reading.fourByte = result.fourByteSequence === true;
    const unpaid = page.single
      ? this.sample.words > FEW_WORDS && this.hasNoCharacter(page)
      : result.malformed && this.kernel.multi.errors === 0;
    return unpaid ? this.models.prices.invalid : 0;
  }

  /** Whether a byte of the input is undefined or a control character in a single-byte page. */
  private hasNoCharacter(page: Page): boolean {
    const { tables } = this.models;
    const { seen, seenCount } = this.sample;
    const places = tables.placesIn(page);
    for (let index = 0; index < seenCount; index++)
      if (tables.shape.shapes[places[seen[index]]] === Shape.invalid) return true;
    return false;
  }

  private lead(reading: Reading, score: Score, prior: number): void {
    this.leader = { reading, score };
    this.best = score.cost + prior;
    this.leaderGain = 0;
    for (let word = 0; word < this.sample.words; word++) {
      if (score.language.pool >= 0)
        this.leaderGain += this.kernel.single.pooledCost(word) - this.kernel.wordCosts[word];
      this.leaderCosts[word] = this.kernel.wordCosts[word];
      this.strange[word] = score.language.alphabetic ? this.kernel.strangenessOf(word) : Strange.not;
    }
  }

  private scoreUtf8(check: Check): Scores["utf8"] {
    let cost = this.kernel.utf8Cost(this.leadingLanguage(), this.best + this.margin, this.pruning.beam);
    const result = cost === OUT ? null : check(undefined);
    if (!result) return undefined;
    if (result.malformed && this.kernel.multi.errors === 0) cost += this.models.prices.invalid;
    if (cost < this.best) [this.best, this.leader] = [cost, undefined];
    return { cost, malformed: result.malformed };
  }
}

/** Which of the first `count` costs is the least. */
function cheapest(costs: Int32Array, count: number): number {
  let place = 0;
  for (let at = 1; at < count; at++) if (costs[at] < costs[place]) place = at;
  return place;
}
