/** Which symbol each letter is to a letter model, and what it pays beyond that symbol's cost. */
import { Letter, NAT } from "#core/internal";
import { add, characterMass } from "../count/counts.js";
import { baseOf, foldCase, isLetter } from "../text/letters.js";
import type { Text } from "../text/text.js";
import { costOf, sum } from "./smoothing.js";

const ASCII_LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** A rarer letter has no symbol of its own. */
const OWN_LETTER = 5e-5;
const MAX_LETTERS = 120;
/** The most that such a letter pays beyond its base letter, and what it pays beyond the symbol for all other letters. */
const FOREIGN_ACCENT = 10 * NAT;
const FOREIGN_LETTER = 4 * NAT;

/** The skeleton of a script is the letters that this share of its languages have. */
const SHARED_LETTER = 0.75;

export interface Alphabet {
  latin: boolean;
  size: number;
  /** For a small letter. */
  classify(letter: string): [symbol: number, surcharge: number];
}

export const isAscii = (letter: string): boolean => letter < "\x80";

/** Each small letter's share of a text's letters, the commonest first. */
export function letterShares(text: Text, tag: string | null, repertoire?: Set<number>): Map<string, number> {
  const mass = new Map<string, number>();
  characterMass(text).forEach((weight, code) => {
    if (weight === 0 || (code >= 0x80 && repertoire && !repertoire.has(code))) return;
    const letter = foldCase(String.fromCharCode(code), tag);
    if (isLetter(letter)) add(mass, letter, weight);
  });
  const total = sum(mass.values());
  return new Map([...mass].sort((a, b) => b[1] - a[1]).map(([letter, weight]) => [letter, weight / total]));
}

function isLatin(shares: Map<string, number>): boolean {
  return shares.size === 0 || sum(ASCII_LETTERS.map((letter) => shares.get(letter) ?? 0)) > 0.5;
}

function ownLetters(shares: Map<string, number>): string[] {
  return [...shares].filter(([letter, share]) => !isAscii(letter) && share >= OWN_LETTER).map(([letter]) => letter);
}

function alphabetWith(
  latin: boolean,
  others: string[],
  surcharge: (letter: string, base: string | undefined) => number,
): Alphabet {
  const letters = [...(latin ? ASCII_LETTERS : []), ...others].slice(0, MAX_LETTERS);
  const symbols = new Map(letters.map((letter, index) => [letter, Letter.first + index]));
  return {
    latin,
    size: Letter.first + letters.length,
    classify(letter): [number, number] {
      if (symbols.has(letter)) return [symbols.get(letter) as number, 0];
      if (isAscii(letter)) return [Letter.latin, 0];
      const base = symbols.has(baseOf(letter)) ? baseOf(letter) : undefined;
      return [symbols.get(base ?? "") ?? Letter.other, surcharge(letter, base)];
    },
  };
}

/** A language's own letters. */
export function ownAlphabet(shares: Map<string, number>): Alphabet {
  return alphabetWith(isLatin(shares), ownLetters(shares), (letter, base) =>
    base
      ? Math.min(FOREIGN_ACCENT, costOf((shares.get(letter) ?? 0) / (shares.get(base) ?? 1), 4)) || 1
      : FOREIGN_LETTER,
  );
}

/** The letters that most languages of a script share. Any other pays by how many of the languages have it. */
export function skeletonAlphabet(languages: Map<string, number>[]): Alphabet {
  const users = new Map<string, number>();
  for (const letter of languages.flatMap(ownLetters)) add(users, letter, 1 / languages.length);
  const latin = isLatin(languages[0]);
  const shared = [...users].filter(([, share]) => !latin && share >= SHARED_LETTER).map(([letter]) => letter);
  return alphabetWith(latin, shared, (letter) => costOf(users.get(letter) ?? 0.2 / (languages.length + 10), 4) || 1);
}

/** ASCII letters, and one symbol for all others. */
export function maskedAlphabet(): Alphabet {
  const { classify, ...rest } = alphabetWith(true, [], () => 0);
  return { ...rest, classify: (letter) => (isAscii(letter) ? classify(letter) : [Letter.other, 0]) };
}
