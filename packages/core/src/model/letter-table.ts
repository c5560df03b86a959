/** Part of the kernel, and so bound by the rules in score/kernel/index.ts. */
import { Letter, SHORT_WORD } from "./format.js";

/**
 * Letter trigrams, laid out so that a character costs three reads and no branch: `letters[place]` is its letter,
 * `rows[first * size + second]` finds the row of the two letters before it, and `costs[row + letter]` is the price.
 * A pair with no trigrams of its own points at its bigram row; the others get a full row, back-off included.
 */
export class LetterTable {
  /** By place: what a character pays beyond its symbol. `scoreLetters` leaves that out for an open language. */
  surcharges!: Uint8Array;
  /** By place: the symbol, with the surcharge in the high byte. */
  letters!: Uint16Array;
  size!: number;
  rows!: Int32Array;
  costs!: Uint8Array;
  /** A hash table of the short words, at most half full: each one's symbols, a byte each, with its cost beside them. */
  words!: Int32Array;
  wordShift!: number;
  /** By length: what a word that is not listed pays beyond its trigram cost. */
  unlisted!: Uint8Array;
}

/** The cost of the characters from `from` to `to`, given by their places. Gives up once past `limit`. */
export function scoreLetters(table: LetterTable, places: Uint16Array, from: number, to: number, limit: number): number {
  const { size, rows, costs, letters } = table;
  let total = 0;
  // The word so far: its symbols a byte each, their number, and their cost.
  let word = 0;
  let count = 0;
  let cost = 0;
  for (let at = from, row = 0, previous = 0; at < to; at++) {
    const letter = letters[places[at]];
    const symbol = letter & 0xff;
    cost += costs[row + symbol];
    total += letter >> 8;
    row = rows[previous * size + symbol];
    previous = symbol;
    if (symbol !== Letter.boundary) {
      word = (word << 8) | symbol;
      if (++count > SHORT_WORD && total + cost > limit) break;
    } else if (count > 0) {
      total += count > SHORT_WORD ? cost : shortWordCost(table, word, count, cost);
      word = count = cost = 0;
      if (total > limit) break;
    }
  }
  return total + cost;
}

/** The cost of one symbol after two others. */
export function trigramCost(table: LetterTable, first: number, second: number, symbol: number): number {
  return table.costs[table.rows[first * table.size + second] + symbol];
}

/** Where a word is in the hash table, or would be. */
export function wordSlot(table: LetterTable, word: number): number {
  const { words, wordShift } = table;
  let slot = (Math.imul(word, 0x9e3779b1) >>> wordShift) << 1;
  while (words[slot] !== word && words[slot] !== 0) slot = (slot + 2) & (-1 >>> (wordShift - 1));
  return slot;
}

function shortWordCost(table: LetterTable, word: number, length: number, byTrigrams: number): number {
  const slot = wordSlot(table, word);
  return table.words[slot] === word ? table.words[slot + 1] : byTrigrams + table.unlisted[length];
}
