/** The sample as a single-byte page reads it, and what its letters cost in a language. */
import { scoreLetters } from "../../model/letter-table.js";
import { spelling } from "./baseline.js";
import { starts } from "./sample.js";
import { CAPACITY } from "./sizes.js";
import { type Language, lettersOf } from "./tables.js";

/** The sample as places in the repertoire. */
export const places = new Uint16Array(CAPACITY);

/** Anything past `limit` may stand for more. */
export function letterCost(language: Language, word: number, limit: number): number {
  const english = language.latin ? 0 : spelling[word];
  if (english > limit) return english;
  return english + scoreLetters(lettersOf(language), places, starts[word] + 1, starts[word + 1], limit - english);
}
