/** Which words are worth a search for a garbling. The strange words of a clean text are mostly names and rare words. */
import { NAT } from "../model/format.js";
import type { Costs } from "./costs.js";
import { isMisshapen, type Word } from "./words.js";

/** A letter that so many clean words have is one of the text's language. */
export const OWN_LETTER = 3;

/** Cyrillic, Greek, Hebrew, Arabic or Thai letters alone, in the case of an ordinary word. */
const ONE_ALPHABET = /^(?:[Ѐ-ЯҐ]?[а-џґ]+|[Ά-Ϋ]?[ά-ώ]+|[א-ת]+|[ء-\u0652]+،?|[ก-\u0e4e]+)$/;

/** A misreading moves every letter of such a word, which makes it at least this strange: in all, and for each letter. */
const ALL_MOVED = { word: 8 * NAT, letter: 0.8 * NAT };

const PUNCTUATION = /[\xa0\u202f‘’“”„«»–—…]/g;

/** What UTF-8 or another script looks like in a Western page. */
const RUN = /[^\0-\x7f]{3}|[Â-Å][^\0-\x7f]/;

/** The indexes of the words that are dearer than ordinary ones, by as much as a misreading would make them. */
export function strangeAmong(words: Word[], costs: Costs): number[] {
  const strange: number[] = [];
  for (const [at, { text }] of words.entries()) {
    const surprise = costs.surpriseOf(text);
    if (surprise <= 0) continue;
    if (surprise > Math.max(ALL_MOVED.word, ALL_MOVED.letter * text.length) || !ONE_ALPHABET.test(text))
      strange.push(at);
  }
  return strange;
}

/** Leaves out the Latin words whose accented letters are all usual in the text's ordinary words. */
export function withOddLetters(strange: number[], words: Word[], costs: Costs): number[] {
  const lettersOf = (word: string): string[] =>
    word
      .toLowerCase()
      .replace(PUNCTUATION, "")
      .match(/[^\0-\x7f]/g) ?? [];
  const users = new Map<string, number>();
  let ordinary = 0;
  for (const word of new Set(words.map(({ text }) => text))) {
    if (!/[A-Za-z]/.test(word) || costs.surpriseOf(word) > 0) continue;
    ordinary++;
    for (const letter of new Set(lettersOf(word))) users.set(letter, (users.get(letter) ?? 0) + 1);
  }
  if (ordinary < OWN_LETTER) return strange;
  const isOwn = (letter: string): boolean => (users.get(letter) ?? 0) >= OWN_LETTER && /\p{Script=Latin}/u.test(letter);
  const isOdd = (word: string): boolean => RUN.test(word) || isMisshapen(word) || !lettersOf(word).every(isOwn);
  return strange.filter((at) => isOdd(words[at].text));
}
