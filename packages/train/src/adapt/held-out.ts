/** The part of the added text that a trial build does not see, as strings to measure on. */
import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import type { Encoding } from "#core/internal";
import { encodeExactly, type Sample } from "../eval/samples.js";
import type { Passage } from "../sources/formats.js";

/** One passage in so many is held out, and no more than the most. Of fewer than the least, none is. */
const HELD_OUT = { oneIn: 10, least: 50, most: 4000 };

const MOST_STRINGS = 3000;

/** The upper byte lengths of the strings. */
export const SHORT = 8;
const LONGER = 64;

/** By their hashes, so that the order of the files and lines does not matter. */
export function holdOut(passages: Passage[]): { counted: Passage[]; heldOut: string[] } {
  if (passages.length < HELD_OUT.least) return { counted: passages, heldOut: [] };
  const hashes = Uint32Array.from(passages, ([text]) => crc32(text));
  const limit = hashes.toSorted()[Math.min(HELD_OUT.most, Math.floor(passages.length / HELD_OUT.oneIn))];
  const held = [...hashes.keys()].filter((at) => hashes[at] < limit).sort((a, b) => hashes[a] - hashes[b]);
  return { counted: passages.filter((_, at) => hashes[at] >= limit), heldOut: held.map((at) => passages[at][0]) };
}

/** What parts the cells of a table, or the words of a sentence. */
const SEPARATORS = /[\0-/:-@[-`{-~、。，！？\s]+/;

const segmenter = new Intl.Segmenter("en", { granularity: "word" });

/** Lines, cells and words, each once in each encoding. ASCII and valid UTF-8 are no test of the models. */
export function stringsOf(lines: string[], encodings: Encoding[]): { short: Sample[]; longer: Sample[] } {
  const [short, longer]: Sample[][] = [[], []];
  const seen = new Set<string>();
  const take = (text: string): void => {
    if (seen.has(text) || text.length > LONGER || !/[^\0-\x7f]/.test(text) || !/\p{L}/u.test(text)) return;
    seen.add(text);
    for (const { name } of encodings) {
      const bytes = encodeExactly(text, name);
      const samples = bytes && bytes.length > SHORT ? longer : short;
      if (bytes && bytes.length <= LONGER && !isUtf8(bytes) && samples.length < MOST_STRINGS)
        samples.push({ bytes, encoding: name });
    }
  };
  const cells = lines.flatMap((line) => line.split(SEPARATORS));
  const isFull = (): boolean => short.length === MOST_STRINGS;
  for (const text of [...lines, ...cells]) if (!isFull() || longer.length < MOST_STRINGS) take(text);
  // Sentences without spaces have no short cells.
  if (short.length < lines.length / 10) {
    for (const cell of cells) if (!isFull()) for (const { segment } of segmenter.segment(cell)) take(segment);
  }
  return { short, longer };
}
