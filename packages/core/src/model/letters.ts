import { Letter, type LetterData, SHORT_WORD } from "./format.js";
import { unpackNumbers } from "./packing.js";
import { ShortWords } from "./words.js";

/**
 * Letter trigrams, laid out so that a character costs three reads and no branch: `letters[place]` is its letter,
 * `rows[first * size + second]` finds the row of the two letters before it, and `costs[row + letter]` is the price.
 * A pair with no trigrams of its own points at its bigram row; the others get a full row, back-off included.
 */
export class LetterModel {
  /** By place: what a character pays beyond its symbol. `score` leaves that out for an open language. */
  readonly surcharges: Uint8Array;
  /** By place: the symbol, with the surcharge in the high byte. */
  readonly letters: Uint16Array;
  private readonly size: number;
  private readonly rows: Int32Array;
  private readonly costs: Uint8Array;
  private readonly words: ShortWords;

  constructor({ symbols, surcharges, open, size, bigrams, trigrams, words }: LetterData) {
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
    this.words = new ShortWords(words);
    this.size = size;
    this.rows = rows;
    this.costs = costs;
  }

  /** The cost of the characters from `from` to `to`, given by their places. Gives up once past `limit`. */
  score(places: Uint16Array, from: number, to: number, limit: number): number {
    const { size, rows, costs, letters } = this;
    let total = 0;
    // The word so far: its symbols a byte each, their number, and their cost.
    let word = 0;
    let count = 0;
    let cost = 0;
    for (let at = from, row = 0, previous = 0; at < to; at++) {
      const letter = letters[places[at]];
      const symbol = letter & 0xff;
      cost = (cost + costs[(row + symbol) | 0]) | 0;
      total = (total + (letter >> 8)) | 0;
      row = rows[(Math.imul(previous, size) + symbol) | 0];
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
