/** What a line costs in each of a few encodings: the scorer's cost of the text that each gives, in nats. */

import { detect } from "../detect/detector.js";
import { decodeAs } from "../encoding/codecs/index.js";
import { type Encoding, UTF8 } from "../encoding/table.js";
import { inspectUtf8, isWellFormed } from "../encoding/utf8.js";
import { byteString } from "../io/input.js";
import { countHighBytes } from "../io/lines.js";
import { NAT, Script } from "../model/format.js";
import type { Models } from "../model/models.js";
import {
  DECISIVE_NATS,
  ENOUGH_HIGH_BYTES,
  MIN_CONFIDENCE,
  SECOND_ENCODING_NATS,
  STRETCH_BYTES,
} from "../model/parameters.js";
import { scoreUnicode } from "../model/unicode.js";
import { costOfText } from "../score/text.js";

export const RANDOM_HIGH_BYTE: number = Math.log(0x80);

export interface Reading {
  text: string;
  /** Infinite where the bytes are not valid in the encoding. */
  cost: number;
}

/** The first words of a line that have a non-ASCII byte. No byte below 0x30 is ever part of a longer character. */
export function wordsOf(line: Uint8Array): Uint8Array {
  const words: number[] = [];
  for (let at = 0; at < line.length && words.length < STRETCH_BYTES; at++) {
    if (line[at] < 0x80) continue;
    const first = at;
    while (line[at - 1] >= 0x30 && first - at < STRETCH_BYTES / 2) at--;
    while (line[at] >= 0x30 && words.length < STRETCH_BYTES) words.push(line[at++]);
    if (words.length < STRETCH_BYTES) words.push(0x20);
  }
  return Uint8Array.from(words);
}

export function readingOf(words: Uint8Array, encoding: Encoding, models: Models): Reading {
  // The last of many words can be cut inside a character.
  const text = decodeAs(words, encoding).replace(/\ufffd+$/, "");
  return { text, cost: text.includes("\ufffd") ? Number.POSITIVE_INFINITY : costOfText(text, models) / NAT };
}

const units = new Uint16Array(STRETCH_BYTES);

/**
 * Whether a line's characters, by their frequencies alone, are likelier than random bytes. That is quick to find out,
 * and it is seldom true of text that was written in another.
 */
export function hasUsualCharacters(line: Uint8Array, encoding: Encoding, { tables, prices }: Models): boolean {
  const text = decodeAs(line, encoding).slice(0, units.length);
  for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
  const cost = scoreUnicode(tables.unicode, prices, units, 0, text.length, Script.latin, true);
  // A usual hanzi is hardly likelier than two random bytes, so a few of them get the benefit of the doubt.
  return (
    cost / NAT < countHighBytes(line) * RANDOM_HIGH_BYTE + (encoding.family === "single" ? 0 : SECOND_ENCODING_NATS)
  );
}

/**
 * How much better some words read in `rival` than in any of `others`. Drawings and rare kanji are bad text in their own
 * encoding too, so the rival must also beat random bytes.
 */
export function leadOf(words: Uint8Array, rival: Encoding, others: readonly Encoding[], models: Models): number {
  const ascii = byteString(words.filter((byte) => byte < 0x80));
  // A word that is no text costs as an outlier in a code page, and as a foreign word where rare characters are usual.
  const inPages = others.length > 0 && others.every(({ family }) => family === "single");
  const outlier = inPages ? models.prices.rareOutlier : models.prices.foreignWord;
  const random = (costOfText(ascii, models) + outlier) / NAT + (words.length - ascii.length) * RANDOM_HIGH_BYTE;
  const costs = others.map((encoding) => readingOf(words, encoding, models).cost);
  return Math.min(DECISIVE_NATS, Math.min(random, ...costs) - readingOf(words, rival, models).cost);
}

/**
 * Whether a line has words by which to choose between two encodings. Among signs, any is as good as another. And a letter
 * that repeats, as in the date format "ДД.ММ.ГГГГ", is cheap in whichever script has the fewest rules.
 */
export function hasWords(line: Uint8Array, main: Encoding, rival: Encoding): boolean {
  const [own, other] = [main, rival].map((encoding) => decodeAs(line, encoding).replace(/\p{ASCII}+/gu, " "));
  const repeated = other.match(/(\p{L})\1+/gu)?.join("") ?? "";
  return /[^ \p{P}\p{Sm}\p{So}]|\ufffd/u.test(own + other) && repeated.length <= other.replaceAll(" ", "").length / 2;
}

/** UTF-8 that was once read as windows-1252, as in "KÃ¶ln". It is bad text, but no other encoding has such bytes by chance. */
const ENCODED_TWICE = /[Â-ÅÐÑ][\x80-\xbfŒ-˜–-™]|â€/;

/** `leadOf` for well-formed UTF-8. It needs no pricing where it is long, or is valid in none of the `legacy` encodings. */
export function leadOfUtf8(line: Uint8Array, legacy: readonly Encoding[], models: Models): number {
  if (countHighBytes(line) >= ENOUGH_HIGH_BYTES && isSureUtf8(line, models)) return DECISIVE_NATS;
  const words = wordsOf(line);
  if (ENCODED_TWICE.test(decodeAs(words, UTF8))) return DECISIVE_NATS;
  const valid = legacy.filter((encoding) => !/\ufffd[^\ufffd]/.test(decodeAs(words, encoding)));
  return valid.length > 0 ? leadOf(words, UTF8, valid, models) : DECISIVE_NATS;
}

/** Whether a line that is not well-formed is UTF-8 all the same, with a stray byte or a character cut short. */
export function isDamagedUtf8(line: Uint8Array, models: Models): boolean {
  const illFormed = (1 - inspectUtf8(line).share) * line.length;
  return illFormed < countHighBytes(line) / 2 && isSureUtf8(line, models);
}

function isSureUtf8(line: Uint8Array, models: Models): boolean {
  const { encoding, confidence } = detect(line, { models });
  return encoding === UTF8.name && (confidence >= MIN_CONFIDENCE || !isWellFormed(line));
}
