/** Lines that `repair` must leave, of every kind that it could harm. */
import { kindOf } from "#core/internal";
import { Random } from "../random.js";
import { type CleanText, phrasesOf, spread } from "./texts.js";

/** How many lines a text of weight 1 gives at most, before others are made from them. */
const MOST_LINES = { real: 3000, names: 250, notation: 2500 };

/** Accidents happen to lines with few characters that are not ASCII. The others would only take time. */
const SPARSE = /^[\0-\x7f]*(?:[^\0-\x7f][\0-\x7f]*){1,6}$/;

/** Where a syllable starts, roughly, in the Latin, Cyrillic and Greek alphabets. */
const SYLLABLE =
  /(?<=\p{L}[aeiouyаеиоуыяαεηιου][lmnrsлнр]?)(?=[b-df-hj-np-tv-zб-джзк-нп-тф-шκ-νπ-τ][aeiouаеиоуαεηιο]\p{L})/gu;

const SIGN = /(?![\0-\x7f])[\p{S}\p{No}\p{sc=Greek}]/gu;

/** What stands around a term, at the "#", and between terms. */
const FRAMES = ["#", "Add #, and go on.", "It is # at most.", "size = #;", "max(#)"];
const OPERATORS = [" ", " = ", "+", "(", "/", " and "];

/** One line in so many of notation is a pattern: a few characters, again and again. */
const PATTERN_ONE_IN = 20;

export const hyphenated = (line: string): string => line.replace(SYLLABLE, "\xad");

const joined = (parts: string[], gaps: string[], random: Random): string =>
  Array.from({ length: random.pick([2, 3, 4]) }, () => random.pick(parts)).join(random.pick(gaps));

/** Code, also hyphenated, and its strings; names alone and in rows; or notation. The same seed gives the same lines. */
export function cleanLines(text: CleanText, seed: number): string[] {
  const random = new Random(seed);
  const most = Math.ceil(MOST_LINES[text.kind] * text.weight);
  if (text.kind === "notation") return notationLines(text, most, random);
  const sparse = text.lines.filter((line) => SPARSE.test(line));
  return spread(sparse, most).flatMap((line, _, all) =>
    text.kind === "real"
      ? [line, hyphenated(line), ...(line.match(/(?<=["'])[^"']{1,24}(?=["'])/g) ?? [])]
      : [line, random.pick([String, String, hyphenated])(joined(all, [" ", " ", ","], random))],
  );
}

/** The text's own terms were counted, and show fewer accidents than others would. So most get other signs of the same kinds. */
function notationLines(text: CleanText, count: number, random: Random): string[] {
  const phrases = phrasesOf(text);
  const terms = phrases.flatMap((phrase) => phrase.split(" "));
  const signs = [...new Set(text.lines.join("").match(SIGN))];
  const alike = (sign: string): string =>
    random.pick(signs.filter((one) => kindOf(one.charCodeAt(0)) === kindOf(sign.charCodeAt(0))));
  const varied = (line: string): string => line.replace(SIGN, alike);
  const formulas = Array.from({ length: terms.length && count }, () => [
    random.pick(FRAMES).replace("#", () => random.pick(terms)),
    joined(terms, OPERATORS, random),
  ]).flat();
  const patterns = spread(terms, count / PATTERN_ONE_IN).map((term) =>
    joined([varied(term).slice(0, 3)], ["", "n", "x"], random),
  );
  return [...phrases, ...terms, ...formulas.map(varied), ...patterns];
}
