/**
 * "A page that we lack, which differs from the best one in a few letters." Text in such a page reads well except for
 * some bytes, whose words are all strange. Each such byte is tried as the language's letters that are not there yet.
 */
import { choiceCost, OUT } from "../model/cost.js";
import { NAT, Place } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { isLetterShape } from "../model/shape.js";
import type { Page } from "../model/tables.js";
import type { Reading } from "./evidence.js";
import { type Kernel, Strange } from "./kernel.js";
import type { Sample } from "./sample.js";
import type { Search } from "./search.js";

/** One foreign word is a name. Two, or one that is very strange, may be a wrong letter. */
const STRANGE_ENOUGH = Strange.very;

/** A letter is given up once it has made the words this much worse. */
const WORSE = 4 * NAT;

/** By byte: the words that have it. */
const counts = new Int32Array(0x100);

export function scoreVariant(search: Search, models: Models): Reading | undefined {
  const { leader, sample, kernel } = search;
  if (!leader?.score.language.alphabetic || sample.words < 2) return undefined;
  // A pool or "some other language" finds nothing strange, and may be standing in for the true language.
  let language = leader.score.language;
  if (language.tag !== null && suspectBytes(sample, search.strange).length === 0) return undefined;

  const { pages } = leader.reading;
  const page = pages.find(({ single }) => single) as Page;
  kernel.single.open(page, pages);
  if (language.tag === null) language = nearestLanguage(search, page, models) ?? language;
  const cost = kernel.costIn(language, OUT >> 1, OUT);
  const strange = Uint8Array.from({ length: sample.words }, (_, word) => kernel.strangenessOf(word));
  const placeOf = models.tables.placesIn(page);
  const absent = absentLetters(language, sample, placeOf);
  const mended = new Set<number>();
  let gain = 0;
  for (const byte of suspectBytes(sample, strange)) {
    // A word gains only once.
    const words = wordsWith(byte, sample).filter((word) => !mended.has(word));
    const asSign = isLetterShape(models.tables.shape.shapes[placeOf[byte]]) ? 0 : gainAsUnknown(kernel, words);
    const best = Math.max(asSign, gainAsLetter(search, language, byte, words, absent));
    const price = models.prices.changedByte + choiceCost(sample.seenCount);
    if (best <= price) continue;
    gain += best - price;
    for (const word of words) mended.add(word);
  }
  return gain > 0 ? { ...leader.reading, scores: [{ language, cost: cost - gain }] } : undefined;
}

function nearestLanguage({ kernel }: Search, page: Page, { tables }: Models): Language | undefined {
  let nearest: Language | undefined;
  let least = OUT >> 1;
  for (const index of page.languages) {
    const language = tables.languages[index];
    const cost = language.tag === null ? OUT : kernel.costIn(language, least, OUT);
    if (cost < least) [nearest, least] = [language, cost];
  }
  return nearest;
}

/** The bytes whose words are strange enough, and seldom ordinary. */
function suspectBytes({ bytes, starts, words, seen, seenCount }: Sample, strange: Uint8Array): number[] {
  let total = 0;
  for (let word = 0; word < words; word++) total += strange[word];
  if (total < STRANGE_ENOUGH) return [];
  // Strangeness is counted in the high half, and the others in the low.
  for (let word = 0; word < words; word++) {
    for (let at = starts[word]; at < starts[word + 1]; at++)
      if (bytes[at] >= 0x80) counts[bytes[at]] += strange[word] << 16 || 1;
  }
  const suspects: number[] = [];
  for (let index = 0; index < seenCount; index++) {
    const count = counts[seen[index]];
    if (count >> 16 >= Math.max(STRANGE_ENOUGH, 2 * (count & 0xffff))) suspects.push(seen[index]);
    counts[seen[index]] = 0;
  }
  return suspects;
}

/** The places of a language's own non-ASCII letters that the input does not have: a page has each letter once. */
function absentLetters(language: Language, { seen, seenCount }: Sample, placeOf: Uint16Array): number[] {
  const absent = new Set<number>();
  for (let place: number = Place.first; place < language.letters().letters.length; place++)
    if (language.owns(place)) absent.add(place);
  for (let index = 0; index < seenCount; index++) absent.delete(placeOf[seen[index]]);
  return [...absent];
}

function wordsWith(byte: number, { bytes, starts, words }: Sample): number[] {
  const found: number[] = [];
  for (let word = 0; word < words; word++)
    if (bytes.subarray(starts[word], starts[word + 1]).includes(byte)) found.push(word);
  return found;
}

/** How much less some words cost if nothing is known of their bytes. */
function gainAsUnknown({ wordCosts, baseline }: Kernel, words: number[]): number {
  return words.reduce((gain, word) => gain + wordCosts[word] - baseline.unknown[word], 0);
}

/** How much less they cost if a byte of theirs is the best of the letters at some other places. */
function gainAsLetter(
  { sample, kernel }: Search,
  language: Language,
  byte: number,
  words: number[],
  others: number[],
): number {
  const { bytes, starts } = sample;
  const { single, wordCosts } = kernel;
  const before = single.places.slice(0, sample.length);
  let best = 0;
  for (const place of others) {
    let gain = 0;
    for (let turn = 0; turn < words.length && gain > -WORSE; turn++) {
      const word = words[turn];
      for (let at = starts[word]; at < starts[word + 1]; at++) if (bytes[at] === byte) single.places[at] = place;
      gain += wordCosts[word] - single.shapeCost(word) - single.letterCost(language, word, OUT);
    }
    best = Math.max(best, gain - choiceCost(others.length));
  }
  single.places.set(before);
  return best;
}
