/** One wrong decoding of one word, undone. No byte is guessed: what is left of a broken character becomes U+FFFD. */
import { decodeAs } from "../encoding/codecs/index.js";
import { codePointAt, sequenceLength } from "../encoding/utf8.js";
import { LENGTH_SHIFT } from "../model/charset.js";
import { NAT, NO_CHARACTER, RARE_CHARACTER } from "../model/format.js";
import type { Page } from "../model/tables.js";
import type { Misreading } from "./misreading.js";
import { BEYOND_BYTES } from "./words.js";

export const LOST = "\ufffd";

export interface Step {
  /** Undefined for UTF-8. */
  was: Page | undefined;
  readAs: Misreading;
}

export interface Undone {
  text: string;
  /** What had to be assumed, in cost units. */
  cost: number;
}

/** A character in the word was never garbled; bytes are missing with no mark; a "?" is a mark; a space was a no-break one. */
const PRICE = { stray: 5 * NAT, dropped: 5 * NAT, question: 2 * NAT, space: 3 * NAT };

const OPENING = /^[“‘«„]/;
const CLOSING = /^[”’»…]+$/;

/** In place of a byte: U+FFFD stood there; a character that the page does not have. */
const MARK = -1;
const STRAY = -2;
const QUESTION = 0x3f;

/** The bytes that a word was read from, each with the index of its character. */
interface Source {
  codes: number[];
  origins: number[];
}

/** How many continuation bytes UTF-8 still needs after some bytes. */
function owedAfter(codes: number[]): number {
  const lead = codes.findLastIndex((code, at) => (code & 0xc0) !== 0x80 || at < codes.length - 3);
  return Math.max(0, Math.clz32(~(codes[lead] << 24)) - (codes.length - lead));
}

function sourceOf(word: string, readAs: Misreading, utf8 = false): Source {
  const codes: number[] = [];
  const origins: number[] = [];
  for (let at = 0; at < word.length; at++) {
    const unit = word.charCodeAt(at);
    let code = unit < 0x80 ? unit : unit === 0xfffd ? MARK : (readAs.codeOf(unit) ?? STRAY);
    // Of a character's two pairs, UTF-8 has the one whose second byte goes on with a sequence just where it must.
    const second = utf8 && code > 0xff ? readAs.secondCodeOf(unit) : undefined;
    if (second && owedAfter([...codes.slice(-3), code >> 8]) > 0 !== ((code & 0xc0) === 0x80)) code = second;
    if (code > 0xff) origins.push(at);
    if (code > 0xff) codes.push(code >> 8);
    codes.push(code > 0xff ? code & 0xff : code);
    origins.push(at);
  }
  return { codes, origins };
}

/** The bytes of a word, less those that were lost. Undefined where the page lacks one of its characters. */
export function bytesOf(word: string, readAs: Misreading): number[] | undefined {
  const { codes } = sourceOf(partsOf(word, readAs)?.filter(isMendable).join(" ") ?? word, readAs);
  return codes.includes(STRAY) ? undefined : codes.filter((code) => code !== MARK);
}

/** The ways in which a word can have come from a step: none, one, or where that is unclear, a few. */
export function undo(word: string, step: Step): Undone[] {
  const parts = partsOf(word, step.readAs);
  if (!parts) return undoWhole(word, step);
  const undone = parts.map((part, at) => (isMendable(part, at) ? undoWhole(part, step)[0] : { text: part, cost: 0 }));
  if (!undone.every(Boolean)) return [];
  return [{ text: undone.map(({ text }) => text).join(""), cost: undone.reduce((sum, { cost }) => sum + cost, 0) }];
}

/** A word that is partly beyond a single-byte page, in parts that take turns. Punctuation, or one sign alone, is part of the clean text. */
function partsOf(word: string, readAs: Misreading): string[] | undefined {
  const parts = readAs.page.single && BEYOND_BYTES.test(word) ? word.split(BEYOND_BYTES) : undefined;
  return parts?.some(isMendable) ? parts : undefined;
}

const isMendable = (part: string, at: number): boolean =>
  at % 2 === 0 && /[^\0-\x7f]{2}/.test(part) && /[^\0-\x7f“”‘’…—·]/.test(part);

function undoWhole(word: string, { was, readAs }: Step): Undone[] {
  const source = sourceOf(word, readAs, !was);
  if (!was) {
    const ways = [fromUtf8(word, source, readAs, false), fromUtf8(word, source, readAs, true)];
    // "Ã " was "à", and its space may also have swallowed the one after it.
    if (ways[0] && /Ã \p{L}/u.test(word)) ways.push({ ...ways[0], text: ways[0].text.replace(/à(?=\p{L})/gu, "à ") });
    return distinct(ways);
  }
  if (source.codes.includes(STRAY)) return [];
  if (was.single) return distinct([fromSingleBytes(source.codes, was)]);
  // A page of pairs puts one mark for one byte or for two, and nothing tells where the next character starts.
  if (!readAs.page.single && source.codes.slice(0, -1).includes(MARK)) return [];
  const marks = readAs.lossy && readAs.page.single && word.includes("?");
  return distinct([fromPairs(source.codes, was, false), marks ? fromPairs(source.codes, was, true) : undefined]);
}

function distinct(ways: (Undone | undefined)[]): Undone[] {
  const found = ways.filter((way) => way !== undefined);
  return found.filter(({ text }, at) => found.findIndex((other) => other.text === text) === at);
}

/**
 * A byte that starts no sequence is a character that was never garbled, as the quotes in “SchÃ¶n”, unless it is next to
 * a loss. With `broken`, it is always what is left of one, and a "?" next to it is the rest.
 */
function fromUtf8(word: string, { codes, origins }: Source, readAs: Misreading, broken: boolean): Undone | undefined {
  const { single } = readAs.page;
  const bytes = Uint8Array.from(codes, (code) => (code < 0 ? 0xff : code === 0x20 && readAs.western ? 0xa0 : code));
  const isMark = (at: number): boolean => codes[at] === MARK || (broken && readAs.lossy && codes[at] === QUESTION);
  let [text, cost, whole, faults] = ["", 0, 0, 0];
  for (let at = 0; at < codes.length; ) {
    const length = sequenceLength(bytes, at);
    if (length > 1) {
      text += String.fromCodePoint(codePointAt(bytes, at, length));
      if (codes.slice(at, at + length).includes(0x20)) cost += PRICE.space;
      whole++;
      at += length;
      continue;
    }
    const code = codes[at];
    if (code >= 0 && code < 0x80 && !(isMark(at) && (bytes[at + 1] & 0xc0) === 0x80)) {
      text += String.fromCharCode(code);
      at++;
      continue;
    }
    // What is left of one character: a lead byte, then continuation bytes and marks.
    const size = code >= 0xf0 ? 4 : code >= 0xe0 ? 3 : code >= 0xc2 ? 2 : 0;
    let end = at + 1;
    const isRest = (next: number): boolean => (codes[next] >= 0x80 && codes[next] < 0xc0) || (size > 0 && isMark(next));
    while (code !== STRAY && end < at + (size || 4) && isRest(end)) end++;
    const marked = isMark(at - 1) || codes.slice(at, end).some((_, place) => isMark(at + place));
    const cut = broken && size > 0 && code < 0xf5 && (end > at + 1 || end === codes.length);
    // With bytes missing and no mark of it, some rare page would fit any word.
    if (code !== STRAY && (marked || (cut && readAs.usual))) {
      text += LOST;
      cost += marked ? (codes.slice(at, end).includes(QUESTION) ? PRICE.question : 0) : PRICE.dropped;
      if (size > 0 && end > at + 1) whole++;
      at = end;
      continue;
    }
    // Pairs have no boundaries to go by, so only a sign that the page lacks can be told from the garbled characters.
    if (!single && (code !== STRAY || /\p{L}/u.test(word[origins[at]]))) return undefined;
    const place = origins[at++];
    text += word[place];
    // Whoever quoted the word or cut it short did so later.
    if (word.length - place <= 3 ? CLOSING.test(word.slice(place)) : place === 0 && OPENING.test(word)) continue;
    cost += PRICE.stray;
    faults++;
  }
  return whole > 0 && faults <= 2 * whole ? { text, cost } : undefined;
}

function fromSingleBytes(codes: number[], { charset }: Page): Undone | undefined {
  let text = "";
  for (const code of codes) {
    const unit = code === MARK ? 0xfffd : code < 0x80 ? code : charset.singles[code];
    if (code >= 0x80 && unit < 0xa0) return undefined;
    text += String.fromCharCode(unit);
  }
  return { text, cost: 0 };
}

/** A lost lead byte takes its trail byte with it, or all the pairs after it would be read askew. */
function fromPairs(codes: number[], { charset, encoding }: Page, questions: boolean): Undone | undefined {
  const bytes = Uint8Array.from(codes, (code) => (code === MARK ? 0 : code));
  const isMark = (at: number): boolean => codes[at] === MARK || (questions && codes[at] === QUESTION);
  let [text, cost] = ["", 0];
  for (let at = 0; at < codes.length; ) {
    const read = codes[at] < 0x80 ? (1 << LENGTH_SHIFT) | bytes[at] : charset.read(bytes, at, bytes.length);
    const [length, unit] = [read >> LENGTH_SHIFT, read & 0xffff];
    const last = at + 1 === codes.length;
    if ((isMark(at) && !last) || (unit === NO_CHARACTER && (last || isMark(at + 1)))) {
      text += LOST;
      if (codes[at] === QUESTION || codes[at + 1] === QUESTION) cost += PRICE.question;
      else if (last && !isMark(at)) cost += PRICE.dropped;
      at += 2;
      continue;
    }
    if (unit === NO_CHARACTER) return undefined;
    const rare = unit === RARE_CHARACTER;
    text += rare ? decodeAs(bytes.subarray(at, at + length), encoding) : String.fromCharCode(unit);
    at += length;
  }
  return { text, cost };
}
