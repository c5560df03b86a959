import { Letter, type LetterData, type WordData } from "./format.js";
import { LetterTable, scoreLetters, trigramCost, wordSlot } from "./letter-table.js";
import { unpackNumbers } from "./packing.js";

/** A language's `LetterTable`, unpacked from the model file. */
export class LetterModel extends LetterTable {
  constructor({ symbols, surcharges, open, size, bigrams, trigrams, words }: LetterData) {
    super();
    this.surcharges = surcharges;
    this.letters = new Uint16Array(symbols);
    for (let place = 0; place < symbols.length && !open; place++) this.letters[place] |= surcharges[place] << 8;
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
    this.size = size;
    this.rows = rows;
    this.costs = costs;
    this.listWords(words);
  }

  score(places: Uint16Array, from: number, to: number, limit: number): number {
    return scoreLetters(this, places, from, to, limit);
  }

  costOf(first: number, second: number, symbol: number): number {
    return trigramCost(this, first, second, symbol);
  }

  private listWords({ symbols, costs, unlisted }: WordData): void {
    this.wordShift = Math.clz32(costs.length) - 1;
    this.words = new Int32Array(2 << (32 - this.wordShift));
    this.unlisted = unlisted;
    for (let index = 0; index < costs.length; index++) {
      let word = 0;
      for (let at = index; at < symbols.length && symbols[at] !== Letter.boundary; at += costs.length)
        word = (word << 8) | symbols[at];
      const slot = wordSlot(this, word);
      this.words[slot] = word;
      this.words[slot + 1] = costs[index];
    }
  }
}
