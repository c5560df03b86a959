/**
 * "A page that we lack, which differs from the best one in some letters." Text in such a page reads well except for
 * some bytes, whose words are all strange. The other letters tell the language, and each of those bytes is tried as
 * that language's letters.
 */
import { choiceCost, OUT } from "../model/cost.js";
import { Letter, Place, Shape } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { isLetterShape } from "../model/shape.js";
import type { Page, Tables } from "../model/tables.js";
import type { Reading } from "./evidence.js";
import { Strange } from "./kernel/report.js";
import { FEW_WORDS } from "./kernel/sample.js";
import type { Sample, Search } from "./search.js";
import { Substitution } from "./substitution.js";

/** One foreign word is a name. Two, or one that is very strange, may be a wrong letter. */
const STRANGE_ENOUGH = Strange.very;

/** The language is told from so many words. */
const TELLING_WORDS = 24;

/** Quotes, dashes, the no-break space, and the marks of direction and abbreviation. */
const PUNCTUATION = /[\p{Pi}\p{Pf}\p{Ps}\p{Pd}…\u00a0׳״\u200e\u200f]/u;

const APOSTROPHE = 0x2019;

/** By byte: the words that have it. */
const counts = new Int32Array(0x100);

export function scoreVariant(search: Search, models: Models): Reading | undefined {
  const { leader, sample } = search;
  if (!leader?.score.language.alphabetic || sample.words < 2) return undefined;
  const { tables, prices } = models;
  const leading = leader.score.language;
  const page = leader.reading.pages.find(({ single }) => single) as Page;
  const isText = (byte: number): boolean => !isPunctuation(byte, page, sample, tables);
  const suspects = [...suspectBytes(sample, search.strange), ...signsInWords(page, sample, tables)].filter(isText);
  // A pool or "some other language" finds nothing strange, and may be standing in for the true language.
  if (suspects.length === 0 && leading.tag !== null) return undefined;

  const placeOf = tables.placesIn(page);
  const seen = Array.from(sample.seen.subarray(0, sample.seenCount));
  const isLetter = (byte: number): boolean => isLetterShape(tables.shape.shapes[placeOf[byte]]);
  const doubtful = seen.filter((byte) => leading.latin || suspects.includes(byte) || !isLetter(byte));
  const masked = placeOf.slice();
  for (const byte of doubtful) masked[byte] = Place.none;

  let most = gainAsMostlyUnknown(search);
  let best =
    most > 0 ? { ...leader.reading, scores: [{ language: leading, cost: leader.score.cost - most }] } : undefined;
  for (const language of new Set([leading, nearestLanguage(search, leading, page, masked, tables)])) {
    if (language.tag === null) continue;
    const bytes = seen.filter((byte) => suspects.includes(byte) || (!language.owns(placeOf[byte]) && isText(byte)));
    const changed = prices.changedByte + choiceCost(sample.seenCount);
    const gain = new Substitution(search, models, language, placeOf).gainOn(bytes, changed);
    const total = gain + search.contextGain(language) - search.contextGain(leading);
    if (gain <= 0 || total <= most) continue;
    most = total;
    const pages = tables.pages.filter(({ languages }) => languages.includes(language.index));
    best = { ...leader.reading, pages, scores: [{ language, cost: leader.score.cost - total }] };
  }
  return best;
}

/** Where most words are no text, the page is right for the others alone. Saying which they are costs a bit a word. */
function gainAsMostlyUnknown({ sample: { words }, leaderCosts, unknown }: Search): number {
  let gain = -words * choiceCost(2);
  let outliers = 0;
  for (let word = 0; word < words; word++) {
    const excess = leaderCosts[word] - unknown[word];
    if (excess <= 0) continue;
    gain += excess;
    outliers++;
  }
  return words > FEW_WORDS && 2 * outliers > words ? Math.max(0, gain) : 0;
}

/** The signs that stand inside a word. A text pays little for a sign that it repeats, so its words need not be strange. */
function signsInWords(page: Page, sample: Sample, tables: Tables): number[] {
  const placeOf = tables.placesIn(page);
  const signs: number[] = [];
  for (let index = 0; index < sample.seenCount; index++) {
    const byte = sample.seen[index];
    const isSign = tables.shape.shapes[placeOf[byte]] >= Shape.firstSymbol;
    if (isSign && page.charset.singles[byte] !== APOSTROPHE && shareInsideWords(byte, page, sample, tables) > 0)
      signs.push(byte);
  }
  return signs;
}

function shareInsideWords(byte: number, page: Page, { bytes, length }: Sample, tables: Tables): number {
  const placeOf = tables.placesIn(page);
  const { shapes } = tables.shape;
  let inside = 0;
  let all = 0;
  for (let at = 1; at < length; at++) {
    if (bytes[at] !== byte) continue;
    all++;
    if (isLetterShape(shapes[placeOf[bytes[at - 1]]]) && shapes[placeOf[bytes[at + 1]]] === Shape.lower) inside++;
  }
  return inside / Math.max(1, all);
}

/** The language of the leader's script that best spells what is not masked. A few words can choose only among the page's. */
function nearestLanguage(
  search: Search,
  leading: Language,
  page: Page,
  masked: Uint16Array,
  { languages }: Tables,
): Language {
  const { bytes, starts, words } = search.sample;
  if (words <= FEW_WORDS && leading.tag !== null) return leading;
  const end = starts[Math.min(words, TELLING_WORDS)];
  let nearest = leading;
  let least = OUT;
  for (const language of words > FEW_WORDS ? languages : Array.from(page.languages, (index) => languages[index])) {
    if (language.tag === null || language.pool !== leading.pool) continue;
    const model = language.letters();
    let cost = -search.contextGain(language);
    for (let at = 0, first = 0, second = 0, known = 2; at < end && cost < least; at++) {
      const place = masked[bytes[at]];
      const symbol = model.letters[place] & 0xff;
      known = place === Place.none ? -1 : second === Letter.boundary && known >= 0 ? 2 : known + 1;
      if (known >= 2) cost += model.costOf(first, second, symbol) + (model.letters[place] >> 8);
      [first, second] = [second, symbol];
    }
    if (cost < least) [nearest, least] = [language, cost];
  }
  return nearest;
}

/** Whether a byte is punctuation that mostly stands outside words. The words in quotes are often strange by themselves. */
function isPunctuation(byte: number, page: Page, sample: Sample, tables: Tables): boolean {
  const character = String.fromCharCode(page.charset.singles[byte]);
  return PUNCTUATION.test(character) && shareInsideWords(byte, page, sample, tables) <= 0.5;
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
