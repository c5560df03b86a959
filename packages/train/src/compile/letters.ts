/** A language's letter trigrams, and their byte maps for each of its encodings. */
import { Letter, type LetterData, NAT, SHORT_WORD } from "#core/internal";
import { type LanguageEntry, tagOf } from "../manifest.js";
import { characterMass, passagesIn, type Text } from "../text/text.js";
import { isLetter } from "./shape.js";
import { add, costOf, interpolation, prune, sum } from "./smoothing.js";
import { compileWords } from "./words.js";

/** The mixed text counts as this many letters. */
const CORPUS_SIZE = 3e6;
const BIGRAMS = { discount: 1, doubt: 0.01 };
const TRIGRAMS = { discount: 2, doubt: 0.08 };

/** A rarer letter has no symbol of its own. */
const OWN_LETTER = 5e-5;
const MAX_LETTERS = 90;
/** What such a letter pays beyond its base letter, or beyond the symbol for all other letters. */
const FOREIGN_ACCENT = 10 * NAT;
const FOREIGN_LETTER = 4 * NAT;

/** Trigrams of ASCII letters tell languages apart; the others tell encodings apart. */
const NON_ASCII_IMPORTANCE = 25;
const WORDS_PER_TRIGRAM = 0.3;

export interface Letters {
  data: LetterData;
  /** The share of words that have a non-ASCII letter. */
  marked: number;
  /** A hypothesis's `letters`, for an encoding whose bytes are these characters. */
  mapFor(characters: Uint16Array): Uint8Array;
  /** The cost of a letter without context; 0 for any other character. */
  estimate(code: number): number;
}

export function compileLetters(language: LanguageEntry, text: Text, repertoire: Set<number>): Letters {
  const tag = tagOf(language);
  const fold = (code: number): string => foldCase(String.fromCharCode(code), tag);
  const mass = new Map<string, number>();
  characterMass(text).forEach((weight, code) => {
    if (weight > 0 && (code < 0x80 || repertoire.has(code)) && isLetter(fold(code))) add(mass, fold(code), weight);
  });
  const isAscii = (letter: string): boolean => letter < "\x80";
  const total = sum(mass.values());
  const latin = total === 0 || sum([...mass].map(([letter, weight]) => (isAscii(letter) ? weight : 0))) > total / 2;
  const alphabet = [
    ...(latin ? "abcdefghijklmnopqrstuvwxyz" : ""),
    ...[...mass]
      .filter(([letter, weight]) => !isAscii(letter) && weight >= OWN_LETTER * total)
      .sort((a, b) => b[1] - a[1])
      .map(([letter]) => letter),
  ].slice(0, MAX_LETTERS);
  const size = Letter.first + alphabet.length;

  const classify = (code: number): [symbol: number, surcharge: number] => {
    const letter = fold(code);
    if (!isLetter(letter)) return [Letter.boundary, 0];
    if (alphabet.includes(letter)) return [Letter.first + alphabet.indexOf(letter), 0];
    if (code < 0x80) return [latin ? Letter.other : Letter.latin, 0];
    const base = letter.normalize("NFD")[0];
    if (!alphabet.includes(base)) return [Letter.other, FOREIGN_LETTER];
    const seen = costOf((mass.get(letter) ?? 0) / (mass.get(base) ?? 1), 4);
    return [Letter.first + alphabet.indexOf(base), Math.min(FOREIGN_ACCENT, seen)];
  };

  const { trigrams, words } = count(text, size, (code) => classify(code)[0]);
  const { unigrams, bigrams } = lowerOrders(trigrams, size);
  const asciiOnly = (symbol: number): boolean => latin && symbol < Letter.first + 26;
  const importance = (symbols: number[]): number => (symbols.every(asciiOnly) ? 1 : NON_ASCII_IMPORTANCE);
  const rows = Array.from({ length: size * size }, (_, pair) => {
    const row = new Map<number, number>();
    // What follows a boundary does not depend on the word before it.
    if (pair % size === Letter.boundary) return row;
    trigrams
      .subarray(pair * size, (pair + 1) * size)
      .forEach((count, next) => void (count > 0 && row.set(next, count)));
    return row;
  });
  const sparse = prune(
    {
      rows,
      lower: (pair, next) => bigrams[pair % size][next],
      importance: (pair, next) => importance([Math.floor(pair / size), pair % size, next]),
      free: (pair) => (pair % size === Letter.latin && rows[pair].size > 0 ? [Letter.latin] : []),
    },
    TRIGRAMS,
    language.ngrams,
  );
  const bigramCosts = bigrams.flatMap((row, from) =>
    row.map((chance, next) => (isFree(from, next) ? 0 : costOf(chance, 4))),
  );

  const spelling = {
    kind: "letters",
    tag,
    latin,
    size,
    bigrams: Uint8Array.from(bigramCosts),
    trigrams: sparse,
  } as const;
  const wordCount = sum(trigrams.filter((_, index) => index % size === Letter.boundary));

  return {
    data: {
      ...spelling,
      words: compileWords(spelling, words, wordCount, importance, language.ngrams * WORDS_PER_TRIGRAM),
    },
    marked: Math.min(1, sum(unigrams.filter((_, symbol) => !asciiOnly(symbol))) / unigrams[Letter.boundary]),
    mapFor(characters): Uint8Array {
      return Uint8Array.from(Array.from(characters, classify).flat());
    },
    estimate(code): number {
      const [symbol, surcharge] = classify(code);
      return symbol === Letter.boundary ? 0 : costOf(unigrams[symbol], 2) + surcharge;
    },
  };
}

function foldCase(character: string, tag: string | null): string {
  if (character === "İ") return "i";
  return character === "I" && (tag === "tr" || tag === "az") ? "ı" : character.toLowerCase();
}

/** A run of non-letters, or of ASCII letters in another script, is one symbol. */
function isFree(from: number, next: number): boolean {
  return from === next && (next === Letter.boundary || next === Letter.latin);
}

/** Trigrams by their three symbols as digits, and short words by their symbols as a string. */
function count(
  text: Text,
  size: number,
  symbolOf: (code: number) => number,
): { trigrams: Float64Array; words: Map<string, number> } {
  const symbols = new Int16Array(0x10000).fill(-1);
  const trigrams = new Float64Array(size ** 3);
  const words = new Map<string, number>();
  for (const [passage, weight] of passagesIn(text)) {
    // A fragment of a word has no boundaries to count from.
    if (!passage.startsWith("\n")) continue;
    let word = "";
    for (let at = 0, first = 0, second = 0; at < passage.length; at++) {
      const code = passage.charCodeAt(at);
      if (symbols[code] < 0) symbols[code] = symbolOf(code);
      const next = symbols[code];
      if (isFree(second, next)) continue;
      trigrams[(first * size + second) * size + next] += weight * CORPUS_SIZE;
      if (next === Letter.boundary) {
        if (word.length <= SHORT_WORD) add(words, word, weight * CORPUS_SIZE);
        word = "";
      } else if (word.length <= SHORT_WORD) word += String.fromCharCode(next);
      first = second;
      second = next;
    }
  }
  return { trigrams, words };
}

function lowerOrders(trigrams: Float64Array, size: number): { unigrams: number[]; bigrams: number[][] } {
  const pairs = Array.from({ length: size }, () => new Float64Array(size));
  trigrams.forEach((count, index) => {
    pairs[Math.floor(index / size) % size][index % size] += count;
  });
  const totals = pairs.map((_, next) => 2 + sum(pairs.map((row) => row[next])));
  const unigrams = totals.map((count) => count / sum(totals));
  const bigrams = pairs.map((row) => {
    const estimate = interpolation(row, BIGRAMS);
    return unigrams.map((lower, next) => estimate(row[next], lower));
  });
  return { unigrams, bigrams };
}
