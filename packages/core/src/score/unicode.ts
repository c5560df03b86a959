/** A sample's words as UTF-8, where each may be in any language. */
import { OUT } from "../model/cost.js";
import { Place, Script } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { scoreShape } from "../model/shape.js";
import { scoreUnicode } from "../model/unicode.js";
import type { Baseline } from "./baseline.js";
import type { MultiByteReader } from "./multi-byte.js";
import { CAPACITY } from "./sample.js";

const NO_CEILINGS = new Uint8Array(0x100).fill(0xff);

export class UnicodeReader {
  private readonly places = new Uint16Array(CAPACITY);
  private readonly pools: Language[];
  /** The script of the words so far. */
  private script: number = Script.latin;

  constructor(
    private readonly models: Models,
    private readonly decoded: MultiByteReader,
    private readonly baseline: Baseline,
  ) {
    this.pools = models.tables.languages.filter(({ index, pool }) => pool === index);
  }

  /** Ask for the words in order. Characters have their frequency; a pool also knows which of them make words. */
  costOf(_language: Language, word: number, limit: number): number {
    const shared = this.decoded.sharedCost(word);
    const { units, starts } = this.decoded;
    const { tables, prices } = this.models;
    const from = starts[word];
    const to = starts[word + 1];
    if (word === 0) this.script = Script.latin;
    if (shared > limit) return shared;
    const cost = shared + scoreUnicode(tables.unicode, prices, units, from, to, this.script, true);
    let script: number = Script.neutral;
    let modelled = shared - this.baseline.spelling[word] < prices.cut;
    for (let at = from; at < to; at++) {
      this.places[at] = tables.places[units[at]];
      modelled &&= this.places[at] !== Place.none;
      if (units[at] >= 0x80 && tables.unicode.scripts[units[at]] >= Script.latin)
        script = tables.unicode.scripts[units[at]];
    }
    if (script === Script.neutral) return cost;
    const turn = script === this.script ? 0 : tables.unicode.scriptCosts[script];
    this.script = script;
    if (!modelled || this.pools.length === 0) return cost;
    return Math.min(cost + prices.unmodelledWord, turn + this.pooledCost(word, script === Script.latin));
  }

  private pooledCost(word: number, latin: boolean): number {
    const { starts } = this.decoded;
    let least = OUT;
    for (const pool of this.pools) {
      if (pool.latin === latin)
        least = Math.min(least, pool.letters().score(this.places, starts[word], starts[word + 1], least));
    }
    const shape = scoreShape(this.models.tables.shape, this.places, starts[word], starts[word + 1], NO_CEILINGS, false);
    return least + shape + (latin ? 0 : this.baseline.spelling[word]);
  }
}
