import { Letter, type WordData } from "./format.js";

/** A hash table from a word's symbols to its cost: each key with its cost beside it, and at most half of them in use. */
export class ShortWords {
  private readonly table: Int32Array;
  private readonly shift: number;
  private readonly unlisted: Uint8Array;

  constructor({ symbols, costs, unlisted }: WordData) {
    this.shift = Math.clz32(costs.length) - 1;
    this.table = new Int32Array(2 << (32 - this.shift));
    this.unlisted = unlisted;
    for (let index = 0; index < costs.length; index++) {
      let word = 0;
      for (let at = index; at < symbols.length && symbols[at] !== Letter.boundary; at += costs.length)
        word = (word << 8) | symbols[at];
      const slot = this.slotOf(word);
      this.table[slot] = word;
      this.table[slot + 1] = costs[index];
    }
  }

  costOf(word: number, length: number, trigramCost: number): number {
    const slot = this.slotOf(word);
    return this.table[slot] === word ? this.table[slot + 1] : trigramCost + this.unlisted[length];
  }

  private slotOf(word: number): number {
    const { table } = this;
    let slot = (Math.imul(word, 0x9e3779b1) >>> this.shift) << 1;
    while (table[slot] !== word && table[slot] !== 0) slot = (slot + 2) & (table.length - 1);
    return slot;
  }
}
