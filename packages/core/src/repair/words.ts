/** The words that repair works on: the least parts of a text that no encoding's character runs out of. */
import { isLetter } from "../io/ascii.js";
import { PASSAGE_LENGTH, WORD_CONTEXT_LENGTH } from "../model/parameters.js";
import type { Tables } from "../model/tables.js";
import { remembered } from "../remembered.js";

export interface Word {
  text: string;
  start: number;
  end: number;
}

/** East Asian text and emoji, which no single-byte page has. There is no space between them and a garbled field. */
export const BEYOND_BYTES = /([\u2e80-\udfff\uff00-\uffef]+)/;

export const NON_ASCII = /[^\0-\x7f]/;

/**
 * A digit or a sign after a non-ASCII character may be a trail byte, a quote a curly one, and "?" any byte that was lost.
 * A space may be a byte of UTF-8: web pages and editors turn a no-break space into a plain one, and most pages have that
 * at 0xA0, which is in "à", "Р" and "删".
 */
function restOfWord({ pages }: Tables): RegExp {
  const ofPages = pages.flatMap(({ single, charset, encoding }) => {
    if (!single || !/^windows-|^ISO-8859-[12]$/.test(encoding.name)) return [];
    const units = (from: number, to: number): string =>
      String.fromCharCode(...charset.singles.subarray(from, to).filter((unit) => unit >= 0x80));
    const rest = `[ \\x80-\\x9f${units(0x80, 0xc0)}]`;
    // "ã" and "ð" are "Ã" and "Ð" in text that was put in lower case.
    const [two, longer] = [`[ãð${units(0xc2, 0xe0)}]`, `[${units(0xe0, 0xf5)}]`];
    const start = `(?:^|[\\0-\\x7f\\p{P}\\ufffd]|${rest})`;
    return [`(?<=${start}(?:${two}|${longer}(?! )${rest}{1,2}) )|(?<=${start}${longer} )(?=${rest})`];
  });
  const space = `(?<=[^\\0-\\x7f] ?) (?:${ofPages.join("|")})`;
  const piece = `[^\\0-\\x7f]+["']{0,3}\\d?|[A-Za-z?]+|'(?=\\p{L})|${space}`;
  return new RegExp(`(?:${piece}){1,4096}(?:(?<=[^\\0-\\x7f]|\\?)[@-~])?`, "yu");
}

const patterns = new WeakMap<Tables, RegExp>();
const NEXT = new RegExp(NON_ASCII, "g");

/** Those with a non-ASCII character. */
export function wordsIn(text: string, tables: Tables): Word[] {
  const rest = remembered(patterns, tables, () => restOfWord(tables));
  const words: Word[] = [];
  for (let end = 0; ; ) {
    NEXT.lastIndex = end;
    if (!NEXT.test(text)) return words;
    let start = NEXT.lastIndex - 1;
    rest.lastIndex = start;
    rest.test(text);
    while (start > end && (text[start - 1] === "?" || isLetter(text.charCodeAt(start - 1)))) start--;
    end = rest.lastIndex;
    words.push({ text: text.slice(start, end), start, end });
  }
}

/** What stands between two words. */
export const Gap = { space: 0, field: 1, line: 2 } as const;

export function gapBefore(text: string, words: Word[], at: number): number {
  if (at === 0) return Gap.line;
  const gap = text.slice(words[at - 1].end - 1, words[at].start);
  if (/[\n\r]/.test(gap)) return Gap.line;
  return /[\t;|"<>=:/\\\0]|,(?! )/.test(gap) ? Gap.field : Gap.space;
}

/** What the cost of a typical word grows with: 1, then its letters and signs, its kana, and its other East Asian characters. */
export function lengthsOf(word: string): number[] {
  const lengths = [1, 0, 0, 0];
  for (let at = 0; at < word.length; at++) {
    const unit = word.charCodeAt(at);
    lengths[unit < 0x2e80 || (unit > 0xff60 && unit < 0xffa0) ? 1 : unit >> 8 === 0x30 ? 2 : 3]++;
  }
  return lengths;
}

/** Some words with the ASCII around them, short enough to be judged as one. A repeat is no further clue, and is left out. */
export function passageOf(text: string, words: Word[], indexes: Iterable<number>): string {
  const seen = new Set<string>();
  let passage = "";
  let copied = 0;
  for (const at of indexes) {
    const word = words[at];
    if (seen.has(word.text)) continue;
    seen.add(word.text);
    const floor = Math.max(copied, words[at - 1]?.end ?? 0);
    const lead = text.slice(Math.max(floor, word.start - WORD_CONTEXT_LENGTH), word.start);
    const ceiling = words[at + 1]?.start ?? text.length;
    const trail = text.slice(word.end, Math.min(ceiling, word.end + WORD_CONTEXT_LENGTH));
    // Neither reaches past its line, or ends inside a word.
    const before = lead.replace(lead.length === WORD_CONTEXT_LENGTH ? /^.*[\n\r]|^[A-Za-z]*/s : /^.*[\n\r]/s, "");
    const after = trail.replace(trail.length === WORD_CONTEXT_LENGTH ? /[\n\r].*|[A-Za-z]*$/s : /[\n\r].*/s, "");
    if (passage !== "" && word.start - before.length > copied) passage += "\n";
    passage += before + word.text.slice(0, PASSAGE_LENGTH) + after;
    copied = word.end + after.length;
    if (passage.length >= PASSAGE_LENGTH) break;
  }
  return passage;
}
