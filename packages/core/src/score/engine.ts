/** The kernel with one set of tables: as WebAssembly where the host allows that, and else as TypeScript. */
import { chanceOf, OUT } from "../model/cost.js";
import type { CharacterData, LetterData } from "../model/format.js";
import type { Models } from "../model/models.js";
import { packedCharacters, packedLetters } from "../model/packing.js";
import type { Tables } from "../model/tables.js";
import type { Guide } from "./evidence.js";
import { flatten, priorCostsOf, roomFor, textPriorsOf } from "./flat-tables.js";
import { type Host, useHost } from "./kernel/host.js";
import * as flat from "./kernel/layout.js";
import { Validity } from "./kernel/report.js";
import type { Pruning } from "./pruning.js";
import type { Validation } from "./validation.js";
import { instantiate, interpret, type Kernel, type Runtime } from "./webassembly.js";

const engines = new WeakMap<Tables, Engine>();

/** What the kernel was last told. Every engine that runs as TypeScript has the same kernel. */
let current: { models: Models; guide: Guide | undefined; pruning: Pruning; forText: boolean } | undefined;

export class Engine {
  readonly runtime: Runtime;
  readonly kernel: Kernel;
  /** Answers the kernel during a search. */
  validation: Validation | undefined;

  private readonly host: Host;
  private readonly flat: flat.Tables;
  private readonly priorCosts = new WeakMap<Guide, Int16Array>();

  static of(tables: Tables): Engine {
    let engine = engines.get(tables);
    if (!engine) {
      engine = new Engine(tables);
      engines.set(tables, engine);
    }
    return engine;
  }

  private constructor(tables: Tables) {
    const { languages, pages } = tables;
    this.host = {
      loadLetters: (language) => packedLetters(languages[language].data as LetterData),
      loadCharacters: (language) => packedCharacters(languages[language].data as CharacterData),
      loadCodes: (page) => pages[page].charset.packed(),
      validate: (page) => this.validation?.validityOf(page < 0 ? undefined : pages[page]) ?? Validity.valid,
      giveSameText: (page, other) => this.validation?.giveSameText(pages[page], pages[other]) ?? true,
    };
    this.flat = flatten(tables);
    this.runtime = instantiate(this.host, roomFor(tables, this.flat)) ?? interpret();
    this.kernel = this.runtime.kernel;
    this.runtime.assign(this.kernel.tables, this.flat);
    this.kernel.complete();
    current = undefined;
    // Each count from which `choiceCost` rounds to one more.
    const { choiceCosts } = this.kernel;
    for (let cost = 1, count = 0; count < choiceCosts.length; cost++) {
      count = Math.ceil(1 / chanceOf(cost - 0.5));
      choiceCosts.fill(cost, count);
    }
  }

  /** Call before a search. Decoded text needs no guide. */
  use(models: Models, wanted: Guide | undefined, pruning: Pruning): void {
    const same = current?.models === models ? current : undefined;
    const guide = wanted ?? same?.guide;
    const forText = !wanted || same?.forText === true;
    if (same && same.guide === guide && same.pruning === pruning && same.forText === forText) return;
    const { kernel, runtime } = this;
    if (forText && !same?.forText) kernel.textPriors.set(textPriorsOf(models, this.flat));
    if (!same) {
      const prices = new flat.Prices();
      for (const name of Object.keys(prices) as (keyof flat.Prices)[]) prices[name] = models.prices[name];
      runtime.assign(kernel.prices, prices);
      runtime.assign(kernel.tables, this.flat);
      useHost(this.host);
    }
    if (guide && same?.guide !== guide) {
      const costs = this.priorCosts.get(guide) ?? priorCostsOf(guide, models.tables, this.flat);
      this.priorCosts.set(guide, costs);
      kernel.priorCosts.set(costs);
      kernel.leastPriors.fill(OUT).set(guide.least);
    }
    if (same?.pruning !== pruning) {
      const margins = { margin: inCost(pruning.margin, models), sameText: inCost(pruning.sameText, models) };
      runtime.assign(kernel.pruning, Object.assign(new flat.Pruning(), pruning, margins));
    }
    current = { models, guide, pruning, forText };
  }
}

/** The margins are in probability, which a cost buys less of at a higher temperature. */
export function inCost(margin: number, { temperature }: Models): number {
  return Math.min(OUT >> 2, Math.round(margin * temperature));
}
