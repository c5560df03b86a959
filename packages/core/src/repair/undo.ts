/** One wrong decoding of one word, undone. No lost byte is guessed: what is left of a broken character becomes U+FFFD. */
import { decodeAs } from "../encoding/codecs/index.js";
import { LENGTH_SHIFT } from "../model/charset.js";
import { NO_CHARACTER, RARE_CHARACTER } from "../model/format.js";
import type { Page } from "../model/tables.js";
import { LOST } from "./costs.js";
import { MARK, type Misreading, QUESTION, STRAY } from "./misreading.js";
import { type Draft, fromUtf8 } from "./utf8.js";
import { BEYOND_BYTES, NON_ASCII } from "./words.js";

export interface Step {
  /** Undefined for UTF-8. */
  was: Page | undefined;
  readAs: Misreading;
}

/** A word in parts: where it is partly beyond a single-byte page, those that can be garbled take turns with the others. */
export function partsOf(word: string, readAs: Misreading): { text: string; mendable: boolean }[] {
  const split = readAs.page.single && BEYOND_BYTES.test(word) ? word.split(BEYOND_BYTES) : [];
  // Punctuation, or one sign alone, is part of the clean text.
  const isMendable = (part: string): boolean => /[^\0-\x7f]{2}/.test(part) && /[^\0-\x7f“”‘’…—·]/.test(part);
  const parts = split.map((text, at) => ({ text, mendable: at % 2 === 0 && isMendable(text) }));
  return parts.some(({ mendable }) => mendable) ? parts : [{ text: word, mendable: true }];
}

/** The bytes of a word as Latin-1, less those that were lost. Undefined where the page lacks one of its characters. */
export function bytesOf(word: string, readAs: Misreading): string | undefined {
  const parts = BEYOND_BYTES.test(word) && partsOf(word, readAs).filter(({ mendable }) => mendable);
  const { codes } = readAs.sourceOf(parts ? parts.map(({ text }) => text).join(" ") : word);
  return codes.includes(STRAY) ? undefined : String.fromCharCode(...codes.filter((code) => code !== MARK));
}

/** The ways in which a word can have come from a step: none, one, or where that is unclear, a few. */
export function undo(word: string, { was, readAs }: Step): Draft[] {
  if (!was) return fromUtf8(word, readAs);
  const { codes } = readAs.sourceOf(word);
  if (codes.includes(STRAY)) return [];
  if (was.single) return fromSingleBytes(word, codes, was);
  // A page of pairs puts one mark for one byte or for two, and nothing tells where the next character starts.
  if (!readAs.page.single && codes.slice(0, -1).includes(MARK)) return [];
  const marks = readAs.lossy && readAs.page.single && word.includes("?");
  return [...fromPairs(codes, was, false), ...(marks ? fromPairs(codes, was, true) : [])];
}

function fromSingleBytes(word: string, codes: number[], { charset }: Page): Draft[] {
  let text = "";
  for (const code of codes) {
    const unit = code === MARK ? 0xfffd : code < 0x80 ? code : charset.singles[code];
    if (code >= 0x80 && unit < 0xa0) return [];
    text += String.fromCharCode(unit);
  }
  // A text's soft hyphens cost little, so a letter that is hard to price would gain by becoming one.
  return [{ text, edits: Math.max(0, text.split("\xad").length - word.split("\xad").length), choices: [] }];
}

/** A lost lead byte takes its trail byte with it, or all the pairs after it would be read askew. */
function fromPairs(codes: number[], { charset, encoding }: Page, questions: boolean): Draft[] {
  const bytes = Uint8Array.from(codes, (code) => (code === MARK ? 0 : code));
  const isMark = (at: number): boolean => codes[at] === MARK || (questions && codes[at] === QUESTION);
  let [text, edits] = ["", 0];
  for (let at = 0; at < codes.length; ) {
    const read = codes[at] < 0x80 ? (1 << LENGTH_SHIFT) | bytes[at] : charset.read(bytes, at, bytes.length);
    const [length, unit] = [read >> LENGTH_SHIFT, read & 0xffff];
    const last = at + 1 === codes.length;
    // The "é" of "exilé" is no character that was cut short, unless others come before it.
    const isCut = last && NON_ASCII.test(text);
    if ((isMark(at) && !last) || (unit === NO_CHARACTER && (isCut || isMark(at + 1)))) {
      text += LOST;
      edits++;
      at += 2;
      continue;
    }
    if (unit === NO_CHARACTER) return [];
    text += unit === RARE_CHARACTER ? decodeAs(bytes.subarray(at, at + length), encoding) : String.fromCharCode(unit);
    at += length;
  }
  return [{ text, edits, choices: [] }];
}
