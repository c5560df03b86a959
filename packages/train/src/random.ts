/** Seeded choices. The same seed gives the same ones. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export class Random {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
  }

  below(limit: number): number {
    return uniformInt(this.generator, 0, Math.max(0, limit - 1));
  }

  pick<Item>(items: Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Each item as often as its share of the weights. */
  weighted<Item>(items: Item[], weightOf: (item: Item) => number): Item {
    let rest = (this.below(1e6) / 1e6) * items.reduce((total, item) => total + weightOf(item), 0);
    for (const item of items) {
      rest -= weightOf(item);
      if (rest < 0) return item;
    }
    return items[0];
  }
}
