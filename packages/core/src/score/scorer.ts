/**
 * From the blocks of an input in which ASCII is ASCII to its Evidence. The sampler chooses words from all of it, and
 * the search scores them at the end. Before that, a search only says which encodings are still worth validating.
 */
import { type Block, onlyBlock } from "../io/blocks.js";
import { NAT } from "../model/format.js";
import type { Models } from "../model/models.js";
import type { Page } from "../model/tables.js";
import type { Evidence, Guide, Score } from "./evidence.js";
import { EXHAUSTIVE, PRUNED, type Pruning, withMargin } from "./pruning.js";
import { Sample } from "./sample.js";
import { Sampler } from "./sampler.js";
import { Search } from "./search.js";
import { scoreTwoEncodings } from "./two-encodings.js";
import { Validation } from "./validation.js";
import { scoreVariant } from "./variant.js";

/** An encoding that is this far behind in the middle of an input is no longer validated. */
const MIDWAY = withMargin(32 * NAT);

export class Scorer {
  readonly sample = new Sample();
  readonly search: Search;

  private readonly sampler = new Sampler(this.sample);
  private readonly validation = new Validation(this.sample);
  private secondSearch: Search | undefined;
  private guide!: Guide;
  private pruning = PRUNED;
  private lastBlock: Block | undefined;
  /** The encodings that are still validated, with UTF-8 as undefined, and the sample's size when they were chosen. */
  private live: (Page | undefined)[] = [];
  private chosenAt = 0;
  private static spare: Scorer | undefined;

  private constructor(private readonly models: Models) {
    this.search = new Search(models, this.sample);
  }

  /** Allocating the tables takes longer than a short detection, so a finished scorer is used again. */
  static open(models: Models, guide: Guide, pruning: Pruning = PRUNED): Scorer {
    const scorer = Scorer.spare?.models === models ? Scorer.spare : new Scorer(models);
    Scorer.spare = undefined;
    scorer.guide = guide;
    scorer.pruning = pruning;
    scorer.chosenAt = 0;
    scorer.sampler.reset();
    scorer.validation.reset();
    return scorer;
  }

  /** Takes the next block that is not all ASCII. */
  take(block: Block): void {
    this.sampler.take(block);
    if (block.last) {
      this.lastBlock = block;
      return;
    }
    const size = this.sample.length + this.sample.seenCount;
    if (size > this.chosenAt) this.chooseLive();
    this.chosenAt = size;
    for (const page of this.live) this.validation.check(page, block);
  }

  /** Ends the input. The scorer's fields hold until the next one is opened. */
  finish(): Evidence {
    const { search, sample, models, guide, pruning, lastBlock } = this;
    const { readings, utf8, unknown } = search.run(guide, pruning, (page) => this.validation.check(page, lastBlock));
    const mixed = scoreTwoEncodings(search, this.second, guide, pruning);
    const variant = scoreVariant(search, models);
    let hasC1 = false;
    for (let index = 0; index < sample.seenCount; index++) hasC1 ||= sample.seen[index] < 0xa0;
    this.lastBlock = undefined;
    Scorer.spare = this;
    return { readings, utf8, unknown, variant, mixed, hasC1 };
  }

  private readonly second = (): Search => {
    this.secondSearch ??= new Search(this.models, new Sample());
    return this.secondSearch;
  };

  private chooseLive(): void {
    const { search, validation, guide } = this;
    const pruning = this.pruning === EXHAUSTIVE ? EXHAUSTIVE : MIDWAY;
    const { readings, utf8 } = search.run(guide, pruning, (page) => validation.check(page, undefined));
    const { languages, pages } = this.models.tables;
    const isNear = (page: Page, { language, cost }: Score): boolean =>
      cost + guide.costs[page.index * languages.length + language.index] <= search.best + search.margin;
    this.live = readings.flatMap((reading) =>
      reading.pages.some((page) => reading.scores.some((score) => isNear(page, score))) ? reading.pages : [],
    );
    if (utf8) this.live.push(undefined);
    for (const page of [...pages, undefined]) if (!this.live.includes(page)) validation.drop(page);
    this.sampler.idle = this.live.length === 1 && !this.live[0]?.single;
  }
}

/** The Evidence of some bytes that are not all ASCII. */
export function score(bytes: Uint8Array, models: Models, guide: Guide, pruning?: Pruning): Evidence {
  const scorer = Scorer.open(models, guide, pruning);
  scorer.take(onlyBlock(bytes));
  return scorer.finish();
}
