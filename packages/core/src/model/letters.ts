import type { LetterData } from "./format.js";
import { LetterTable, PackedLetters, scoreLetters, trigramCost, unpackLetters } from "./letter-table.js";
import { packedRows } from "./packing.js";

export function packedLetters({
  symbols,
  surcharges,
  open,
  size,
  bigrams,
  trigrams,
  words,
}: LetterData): PackedLetters {
  return Object.assign(new PackedLetters(), {
    symbols,
    surcharges,
    places: symbols.length,
    size,
    bigrams,
    trigrams: packedRows(trigrams),
    wordSymbols: words.symbols,
    wordCosts: words.costs,
    wordCount: words.costs.length,
    unlisted: words.unlisted,
    open: open === true,
  });
}

/** A language's `LetterTable`, for use outside the kernel. */
export class LetterModel extends LetterTable {
  constructor(data: LetterData) {
    super();
    unpackLetters(packedLetters(data), this);
  }

  score(places: Uint16Array, from: number, to: number, limit: number): number {
    return scoreLetters(this, places, from, to, limit);
  }

  costOf(first: number, second: number, symbol: number): number {
    return trigramCost(this, first, second, symbol);
  }
}
