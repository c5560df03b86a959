/** The words that repair works on: the least parts of a text that no encoding's character runs out of. */
import { isLetter } from "../io/ascii.js";

/** What windows-1252 and ISO-8859-1 make of UTF-8's continuation bytes. */
const CONTINUATION = "[\\x80-\\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]";

/**
 * Web pages and editors turn a no-break space into a plain one, and so a byte of "à" or "Р". At the end of a longer
 * sequence, a space may as well follow a byte that was dropped.
 */
const WAS_NO_BREAK = `(?<=[ÂÃÅÎÐ]) |(?<=[à-ï]) (?=${CONTINUATION})`;

/** A digit or a sign after a non-ASCII character may be a trail byte, and "?" any byte that was lost. */
const REST = new RegExp(
  `(?:[^\\0-\\x7f]+|[A-Za-z?]+|(?<=[^\\0-\\x7f])\\d|${WAS_NO_BREAK}){1,4096}(?:(?<=[^\\0-\\x7f]|\\?)[@-~])?`,
  "y",
);
const NON_ASCII = /[^\0-\x7f]/g;

export interface Word {
  text: string;
  start: number;
  end: number;
}

const isWordCode = (code: number): boolean => code === 0x3f || isLetter(code);

/** Those with a non-ASCII character. */
export function wordsIn(text: string): Word[] {
  const words: Word[] = [];
  for (let end = 0; ; ) {
    NON_ASCII.lastIndex = end;
    if (!NON_ASCII.test(text)) return words;
    let start = NON_ASCII.lastIndex - 1;
    REST.lastIndex = start;
    REST.test(text);
    while (start > end && isWordCode(text.charCodeAt(start - 1))) start--;
    end = REST.lastIndex;
    words.push({ text: text.slice(start, end), start, end });
  }
}

/**
 * Whether a word is ASCII but for curly apostrophes. Those are a letter in many alphabets, and the models know few of
 * them, so they are no clue: "ding’ondo" need not have been "dingíondo" on a Macintosh.
 */
export const isAsGoodAsAscii = (word: string): boolean => /^[\0-\x7f‘’]*$/.test(word);

const MISSHAPEN =
  /[a-z](?![A-Z])\p{Lu}|[A-Z](?![A-Z])\p{Lu}[a-z]|[A-Za-z](?![\0-\x7f])[\p{S}\p{No}‰†‡§¶«»][a-z]|[\x80-\x9f]/u;

/** Whether there is a control character, or a capital or a symbol inside a Latin word, or a run of accents in Chinese. */
export const isMisshapen = (text: string): boolean =>
  MISSHAPEN.test(text) || (BEYOND_BYTES.test(text) && /[À-ÿ][\xa0-ÿ]/.test(text));

/** East Asian text and emoji, which no single-byte page has. There is no space between them and a garbled field. */
export const BEYOND_BYTES = /([\u2e80-\udfff\uff00-\uffef]+)/;

/** A text with each word replaced. */
export function mapWords(text: string, replace: (word: string) => string): string {
  let result = "";
  let copied = 0;
  for (const { text: word, start, end } of wordsIn(text)) {
    result += text.slice(copied, start) + replace(word);
    copied = end;
  }
  return result + text.slice(copied);
}

/** What stands between two words: each is a likelier place for the garbling to start or end than the one before. */
export const Gap = { space: 0, field: 1, line: 2 } as const;

export function gapBefore(text: string, words: Word[], at: number): number {
  const gap = text.slice(words[at - 1].end - 1, words[at].start);
  if (/[\n\r]/.test(gap)) return Gap.line;
  return /[\t;|"<>=:/\\\0]|,(?! )/.test(gap) ? Gap.field : Gap.space;
}
