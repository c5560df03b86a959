/** The models, the priors and the pruning that are in use, and the parts of them that are made when first needed. */
import { CharacterTable, unpackCharacters } from "../../model/character-table.js";
import { type CodeTable, unpackCodes } from "../../model/code-table.js";
import { NAT, NO_CHARACTER, Place, Shape } from "../../model/format.js";
import { LetterTable, unpackLetters } from "../../model/letter-table.js";
import { REPEAT_ESTIMATE_NATS } from "../../model/parameters.js";
import { unpackDifferences } from "../../model/unpacking.js";
import { loadCharacters, loadCodes, loadLetters } from "./host.js";
import { type Language, type Page, PageKind, Prices, Pruning, Row, type ScriptTable, Tables } from "./layout.js";
import { CAPACITY, MOST_LANES, MOST_PAGES, MOST_WORDS } from "./sizes.js";

const LEAD_BYTE = 0xffff;

/** The host writes the fields of these. */
export const tables = new Tables();
export const prices = new Prices();
export const pruning = new Pruning();

/** From `lanesOf` a word, by lane: what it costs in the reading at hand, beyond what all languages pay. */
export const wordCosts = new Int16Array(MOST_WORDS * MOST_LANES);

/** A `Guide`'s `costs`, by page and in that by lane, and its `least`. */
export const priorCosts = new Int16Array(MOST_PAGES * MOST_LANES);
export const leastPriors = new Int32Array(MOST_PAGES);
/** By lane: the prior of decoded text being in a language. */
export const textPriors = new Int16Array(MOST_LANES);

/** The cost of choosing one of so many equally likely things. */
export const choiceCosts = new Uint8Array(CAPACITY + 0x100);

/** Call once for the tables in use, to make the parts that the host leaves out. */
export function complete(): void {
  const { pages, pageCount, estimates, estimateWidth, characters, kinds, shape, places } = tables;
  for (let index = 0; index < pageCount; index++) {
    const page = pages[index];
    page.singles = unpackDifferences(page.packedSingles, 0x100);
    const isLatin = ((tables.latinScripts >> page.script) & 1) === 1;
    kinds[index] = page.single ? PageKind.otherScript : PageKind.multiByte;
    for (let row: number = Row.repeated; row < Row.count; row++) {
      const code = page.singles[(row & 0x7f) | 0x80];
      // Two single-byte pages agree on a byte that is no character in either. In a multi-byte one, it may lead one.
      characters[(row & 0x7f) * estimateWidth + index] = code === NO_CHARACTER && !page.single ? LEAD_BYTE : code;
      if (page.single && code >= 0xe0 && code < 0xf7) kinds[index] = isLatin ? PageKind.latin : PageKind.partlyLatin;
      // A text pays little for a symbol that it has used before, however rare that is, so the estimate may not charge
      // more. In a multi-byte page, a byte that keeps following letters may be of such a symbol, as a closing quote is.
      const cell = row * estimateWidth + index;
      if (!page.single) estimates[cell] = estimates[(row | Row.detached) * estimateWidth + index];
      else if (shape.shapes[places[code]] >= Shape.firstSymbol)
        estimates[cell] = Math.min(estimates[cell], REPEAT_ESTIMATE_NATS * NAT);
    }
  }
}

/** The first of a set of scripts. */
export function firstScript(scripts: number): ScriptTable {
  return tables.scripts[31 - Math.clz32(scripts & -scripts)];
}

export function lanesOf(word: number): number {
  return word * tables.laneCount;
}

export function lettersOf(language: Language): LetterTable {
  if (!language.letters) language.letters = unpackLetters(loadLetters(language.index), new LetterTable());
  return language.letters as LetterTable;
}

export function charactersOf(language: Language): CharacterTable {
  if (!language.characters)
    language.characters = unpackCharacters(loadCharacters(language.index), new CharacterTable());
  return language.characters as CharacterTable;
}

export function placesOf(page: Page): Uint16Array {
  if (!page.places) page.places = listPlaces(page);
  return page.places as Uint16Array;
}

function listPlaces(page: Page): Uint16Array {
  const places = new Uint16Array(0x100);
  for (let byte = 0; byte < 0x100; byte++) {
    const code = page.singles[byte];
    places[byte] = byte < 0x80 ? byte : code < 0x80 ? Place.none : tables.places[code];
  }
  return places;
}

export function codesOf(page: Page): CodeTable {
  if (!page.codes) page.codes = unpackCodes(loadCodes(page.index));
  return page.codes as CodeTable;
}
