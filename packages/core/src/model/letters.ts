import { Letter, type LetterData, SHORT_WORD, type WordData } from "./format.js";
import { unpackNumbers } from "./packing.js";

/**
 * Letter trigrams, laid out so that a byte costs three reads and no branch: `symbols[byte]` is its letter,
 * `rows[first * size + second]` finds the row of the two letters before it, and `costs[row + letter]` is the price.
 * A pair with no trigrams of its own points at its bigram row; the others get a full row, back-off included.
 */
export class LetterModel {
  private readonly size: number;
  private readonly rows: Int32Array;
  private readonly costs: Uint8Array;
  private readonly words: ShortWords;

  constructor({ size, bigrams, trigrams, words }: LetterData) {
    const lengths = unpackNumbers(trigrams.lengths, size * size);
    const columns = unpackNumbers(trigrams.columns, trigrams.costs.length);
    let filled = 0;
    for (let pair = 0; pair < lengths.length; pair++) if (lengths[pair] > 0) filled++;
    const rows = new Int32Array(size * size);
    const costs = new Uint8Array((size + filled) * size);
    costs.set(bigrams);
    for (let pair = 0, entry = 0, row = size * size; pair < lengths.length; pair++) {
      const bigramRow = (pair % size) * size;
      rows[pair] = lengths[pair] === 0 ? bigramRow : row;
      if (lengths[pair] === 0) continue;
      const backoff = trigrams.backoffs[pair];
      for (let next = 0; next < size; next++) costs[row + next] = Math.min(255, backoff + bigrams[bigramRow + next]);
      for (let column = 0, last = entry + lengths[pair]; entry < last; entry++) {
        column += columns[entry];
        costs[row + column] = trigrams.costs[entry];
      }
      row += size;
    }
    this.words = new ShortWords(words);
    this.size = size;
    this.rows = rows;
    this.costs = costs;
  }

  /** The cost of the first `length` bytes under a hypothesis's `letters`. Gives up once past `limit`. */
  score(bytes: Uint8Array, length: number, letters: Uint8Array, limit: number): number {
    const { size, rows, costs } = this;
    let total = 0;
    // The word so far: its symbols a byte each, their number, and their cost.
    let word = 0;
    let count = 0;
    let cost = 0;
    for (let at = 0, row = 0, previous = 0; at < length; at++) {
      const byte = bytes[at];
      const symbol = letters[byte];
      cost += costs[row + symbol];
      total += letters[256 + byte];
      row = rows[previous * size + symbol];
      previous = symbol;
      if (symbol !== Letter.boundary) {
        word = (word << 8) | symbol;
        if (++count > SHORT_WORD && total + cost > limit) break;
      } else if (count > 0) {
        total += count > SHORT_WORD ? cost : this.words.costOf(word, count, cost);
        word = count = cost = 0;
        if (total > limit) break;
      }
    }
    return total + cost;
  }

  /** The cost of one symbol after two others. */
  costOf(first: number, second: number, symbol: number): number {
    return this.costs[this.rows[first * this.size + second] + symbol];
  }
}

/** A hash table from a word's symbols to its cost, at most a quarter full. */
class ShortWords {
  private readonly keys: Int32Array;
  private readonly costs: Uint8Array;
  private readonly shift: number;
  private readonly unlisted: Uint8Array;

  constructor({ symbols, costs, unlisted }: WordData) {
    this.shift = Math.clz32(costs.length) - 2;
    this.keys = new Int32Array(2 ** (32 - this.shift));
    this.costs = new Uint8Array(this.keys.length);
    this.unlisted = unlisted;
    for (let index = 0; index < costs.length; index++) {
      let word = 0;
      for (let at = index; at < symbols.length && symbols[at] !== Letter.boundary; at += costs.length)
        word = (word << 8) | symbols[at];
      const slot = this.slotOf(word);
      this.keys[slot] = word;
      this.costs[slot] = costs[index];
    }
  }

  costOf(word: number, length: number, trigramCost: number): number {
    const slot = this.slotOf(word);
    return this.keys[slot] === word ? this.costs[slot] : trigramCost + this.unlisted[length];
  }

  private slotOf(word: number): number {
    const { keys } = this;
    let slot = Math.imul(word, 0x9e3779b1) >>> this.shift;
    while (keys[slot] !== word && keys[slot] !== 0) slot = (slot + 1) & (keys.length - 1);
    return slot;
  }
}
