/**
 * From the blocks of an input in which ASCII is ASCII to its Evidence. The sampler chooses words from all of it, and
 * the search scores them at the end. Before that, a search only says which encodings are still worth validating.
 */
import type { Block } from "../io/blocks.js";
import type { Models } from "../model/models.js";
import type { Page } from "../model/tables.js";
import { Engine } from "./engine.js";
import type { Evidence, Guide } from "./evidence.js";
import { Feeder } from "./feeder.js";
import { Field } from "./kernel/report.js";
import { EXHAUSTIVE, MIDWAY, PRUNED, type Pruning } from "./pruning.js";
import { Search, scoreAlteredPage, scoreTwoEncodings } from "./search.js";
import { Validation } from "./validation.js";

export class Scorer {
  private readonly engine: Engine;
  private readonly feeder: Feeder;
  private readonly validation = new Validation();
  /** The encodings that are still validated, with UTF-8 as undefined, and the sample's extent when they were chosen. */
  private live: (Page | undefined)[] = [];
  private chosenAt = 0;

  constructor(
    private readonly models: Models,
    private readonly guide: Guide,
    private readonly pruning: Pruning = PRUNED,
  ) {
    this.engine = Engine.of(models.tables);
    this.feeder = new Feeder(this.engine.runtime);
  }

  /** Takes the next block that is not all ASCII. */
  take(block: Block): void {
    const { engine, models, guide, validation } = this;
    this.feeder.take(block);
    validation.block = block;
    if (block.last) return;
    engine.use(models, guide, this.pruning === EXHAUSTIVE ? EXHAUSTIVE : MIDWAY);
    // A single-byte page that has every byte so far needs no checking, and so is never ruled out.
    const canFail = (page: Page | undefined): boolean => !page || engine.kernel.needsValidation(page.index);
    if (engine.kernel.extent() > this.chosenAt) {
      const { readings, utf8 } = new Search(engine, models, guide.utf8, validation);
      this.live = [...readings.flatMap(({ pages }) => pages), ...(utf8 ? [undefined] : [])];
      for (const page of [...models.tables.pages, undefined])
        if (!this.live.includes(page) && canFail(page)) validation.drop(page);
      // While two multi-byte pages give the same text, each block needs a search, which compares them.
      const isTied = readings.some(({ pages }) => pages.filter(({ single }) => !single).length > 1);
      this.chosenAt = isTied ? 0 : engine.kernel.extent();
    }
    for (const page of this.live) if (canFail(page)) validation.check(page, block);
    validation.block = undefined;
  }

  /** Ends the input. */
  finish(): Evidence {
    const { engine, models, guide } = this;
    this.feeder.close();
    engine.use(models, guide, this.pruning);
    const { readings, utf8, unknown, leader } = new Search(engine, models, guide.utf8, this.validation);
    const hasC1 = engine.kernel.report[Field.hasC1] === 1;
    // Both explain some words otherwise than the rest.
    const first = engine.kernel.report[Field.words] > 1 ? leader : undefined;
    const alteredPage = first && scoreAlteredPage(engine, models, first);
    const mixed = first && scoreTwoEncodings(engine, models, guide.utf8, first);
    return { readings, utf8, unknown, alteredPage, mixed, hasC1 };
  }
}
