/** The models, the priors and the pruning, as the kernel reads them. */
import { CharacterTable, unpackCharacters } from "../../model/character-table.js";
import { type CodeTable, unpackCodes } from "../../model/code-table.js";
import { Place, Script } from "../../model/format.js";
import { LetterTable, unpackLetters } from "../../model/letter-table.js";
import type { ShapeTable } from "../../model/shape.js";
import { UnicodePrices, type UnicodeTable } from "../../model/unicode.js";
import { unpackDifferences } from "../../model/unpacking.js";
import { loadCharacters, loadCodes, loadLetters } from "./host.js";
import { CAPACITY, MOST_LANGUAGES, MOST_PAGES, MOST_WORDS, PAGE_SET } from "./sizes.js";

/** See model/language.ts. */
export class Language {
  index!: number;
  /** Its place in `ranked`. */
  rank!: number;
  foreignPrior!: number;
  pool!: number;
  alphabetic!: boolean;
  latin!: boolean;
  spaced!: boolean;
  open!: boolean;
  named!: boolean;
  letters: LetterTable | null = null;
  characters: CharacterTable | null = null;
}

export const Kind = { latin: 0, otherScript: 1, multiByte: 2 } as const;

/** See model/tables.ts. */
export class Page {
  index!: number;
  single!: boolean;
  packedSingles!: Uint8Array;
  singles!: Uint16Array;
  /** A set. */
  languages!: Int32Array;
  pools!: Uint8Array;
  poolCount!: number;
  places: Uint16Array | null = null;
  codes: CodeTable | null = null;
}

/** See model/tables.ts. */
export class Tables {
  languages!: Language[];
  languageCount!: number;
  pages!: Page[];
  pageCount!: number;
  /** The donors, which fill `donorWidth` numbers of a set, and then the other languages, which make it `languageWidth`. */
  ranked!: Language[];
  donorWidth!: number;
  languageWidth!: number;
  pools!: Language[];
  poolCount!: number;
  english!: Language;
  englishPool!: Language;
  masked: Language | null = null;
  shape!: ShapeTable;
  unicode!: UnicodeTable;
  places!: Uint16Array;
  placeCount!: number;
  /** As in the model file, column by column. */
  packedEstimates!: Int32Array;
  /** A row for each byte in its context, with a byte for each page, `estimateWidth` numbers long. */
  estimates!: Int32Array;
  estimateWidth!: number;
  /** By page. */
  kinds!: Uint8Array;
  /** Filled as needed, by page and non-ASCII byte: the set of the pages that read it alike. */
  agreeing!: Int32Array;
  /** Filled as needed, by place: a bit for each donor that has the letter, and whether those are there yet. */
  owners!: Int32Array;
  hasOwners!: Uint8Array;
  /** Each cost that the beam has paid, above its language, word after word. */
  paid!: Int32Array;
}

/** Those of model/prices.ts that the kernel pays. */
export class Prices extends UnicodePrices {
  foreignWord = 0;
  pooledWord = 0;
  rareOutlier = 0;
  manyOutliers = 0;
  commonOutlier = 0;
  newLetter = 0;
  knownLetter = 0;
  repeatedSymbol = 0;
  repeatedCharacter = 0;
  asciiCapitals = 0;
  cut = 0;
  skippedByte = 0;
  noCharacter = 0;
  fourByte = 0;
  space = 0;
  besideLatin = 0;
  foreignContext = 0;
  foreignContextWord = 0;
  backgroundWord = 0;
  englishWord = 0;
  englishSymbol = 0;
  mostContext = 0;
  unknownSwitch = 0;
  changedByte = 0;
  unmodelledWord = 0;
}

/** See score/pruning.ts. */
export class Pruning {
  margin = 0;
  sameText = 0;
  doubt = 0;
  beam = 0;
  estimate = 0;
  poolGain = 0;
  native = 0;
  /** The prior of an unknown encoding. */
  unknownPrior = 0;
}

export let tables: Tables;
export let prices: Prices;
export let pruning: Pruning;

/** A `Guide`'s `costs` and `least`. */
export const priorCosts = new Int32Array(MOST_PAGES * MOST_LANGUAGES);
export const leastPriors = new Int32Array(MOST_PAGES);

/** The cost of choosing one of so many equally likely things. */
export const choiceCosts = new Uint8Array(CAPACITY + 0x100);

/** Call once for some tables, to make the parts that the host leaves out. */
export function complete(theTables: Tables): void {
  const { pageCount, estimateWidth, placeCount } = theTables;
  theTables.estimates = new Int32Array(0x100 * estimateWidth);
  for (let at = 0; at < ((pageCount + 3) >> 2) << 8; at++)
    theTables.estimates[(at & 0xff) * estimateWidth + (at >> 8)] = theTables.packedEstimates[at];
  theTables.kinds = new Uint8Array(pageCount);
  for (let index = 0; index < pageCount; index++) {
    const page = theTables.pages[index];
    page.singles = unpackDifferences(page.packedSingles, 0x100);
    theTables.kinds[index] = page.single ? kindOf(page, theTables) : Kind.multiByte;
  }
  theTables.agreeing = new Int32Array(pageCount * 0x80 * PAGE_SET);
  theTables.owners = new Int32Array(placeCount * theTables.donorWidth);
  theTables.hasOwners = new Uint8Array(placeCount);
  theTables.paid = new Int32Array(MOST_WORDS * theTables.languageCount);
}

/** A page with accented Latin letters counts as Latin, as windows-1256 does for French. A lone "ƒ" or "µ" is not one. */
function kindOf(page: Page, theTables: Tables): number {
  let letters = 0;
  for (let byte = 0x80; byte < 0x100; byte++)
    if (theTables.unicode.scripts[page.singles[byte]] === Script.latin) letters++;
  return letters > 3 ? Kind.latin : Kind.otherScript;
}

export function use(theTables: Tables, thePrices: Prices, thePruning: Pruning): void {
  tables = theTables;
  prices = thePrices;
  pruning = thePruning;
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
