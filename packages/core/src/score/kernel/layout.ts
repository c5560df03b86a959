/** The classes in which the host hands over the models, the prices and the pruning. */
import type { CharacterTable } from "../../model/character-table.js";
import type { CodeTable } from "../../model/code-table.js";
import type { LetterTable } from "../../model/letter-table.js";
import type { ShapeTable } from "../../model/shape.js";
import { UnicodePrices, type UnicodeTable } from "../../model/unicode.js";

/** See model/language.ts. */
export class Language {
  index = 0;
  /** Its indices in `Tables.scripts` and `Tables.byLane`. */
  script = 0;
  lane = 0;
  foreignPrior = 0;
  alphabetic = false;
  latin = false;
  spaced = false;
  named = false;
  letters: LetterTable | null = null;
  characters: CharacterTable | null = null;
}

/** The languages that share a pool, or those with character models. See script-table.ts. */
export class ScriptTable {
  /** They are `count` of `Tables.byLane` from `first` on, and take `width` lanes. */
  first = 0;
  count = 0;
  width = 0;
  latin = false;
  pool: Language | null = null;
  /** "Some other language" of the script. */
  catchAll: Language | null = null;
  /** By place: its class. By class and lane: its `LetterTable.letters`. */
  classes!: Uint8Array;
  letters!: Int32Array;
  classCount = 0;
  /** A hash table of the rows' numbers, and by number each one's key. */
  slots!: Uint16Array;
  keys!: Int32Array;
  rows!: Int16Array;
  rowCount = 0;
  mostRows = 0;
}

/** A page of another script can have some accented Latin letters, as windows-1256 does for French. */
export const PageKind = { latin: 0, partlyLatin: 1, otherScript: 2, multiByte: 3 } as const;

/** See model/tables.ts. */
export class Page {
  index = 0;
  single = false;
  packedSingles!: Uint8Array;
  singles!: Uint16Array;
  /** Among `Tables.scripts`: that of its likeliest language, and the set of all its languages'. */
  script = 0;
  scripts = 0;
  places: Uint16Array | null = null;
  codes: CodeTable | null = null;
}

/** A row of the estimates is a byte's low seven bits, and these: no small letter is before it; the sample has had it before. */
export const Row = { detached: 0x80, repeated: 0x100, count: 0x200 } as const;

/** See model/tables.ts. */
export class Tables {
  languages!: Language[];
  languageCount = 0;
  pages!: Page[];
  pageCount = 0;
  scripts!: ScriptTable[];
  /** Sets of those: all of them, the ones with letter models, and the Latin ones. */
  allScripts = 0;
  alphabets = 0;
  latinScripts = 0;
  /** The languages script by script, each in its lane. */
  byLane!: Language[];
  laneCount = 0;
  /** By lane, with `NO_COST` for a language that lends no words. */
  foreignPriors!: Int16Array;
  pools!: Language[];
  poolCount = 0;
  english!: Language;
  englishPool!: Language;
  masked: Language | null = null;
  shape!: ShapeTable;
  unicode!: UnicodeTable;
  places!: Uint16Array;
  placeCount = 0;
  /** For each `Row`, `estimateWidth` bytes: one for each page. */
  estimates!: Uint8Array;
  estimateWidth = 0;
  /** By page: its `PageKind`. */
  kinds!: Uint8Array;
  /** For each non-ASCII byte's low seven bits, `estimateWidth` units: what each page reads it as, by itself. */
  characters!: Uint16Array;
}

/** Those of model/parameters.ts that the kernel pays. */
export class Prices extends UnicodePrices {
  foreignWord = 0;
  pooledWord = 0;
  rareOutlier = 0;
  manyOutliers = 0;
  newLetter = 0;
  repeatedSymbol = 0;
  repeatedCharacter = 0;
  asciiCapitals = 0;
  cut = 0;
  noCharacter = 0;
  space = 0;
  besideLatin = 0;
  foreignContext = 0;
  backgroundWord = 0;
  englishWord = 0;
  englishSymbol = 0;
  mostContext = 0;
  changedByte = 0;
  nul = 0;
  control = 0;
}

/** What a search leaves unscored. These trade time for nothing else: a test holds them to the exhaustive search. */
export class Pruning {
  /** A hypothesis is given up when it ends this far behind the best, or `sameText` behind one that gives its text. */
  margin = 0;
  sameText = 0;
  /** A hypothesis is also given up when it is this far behind another at the same word. */
  beam = 0;
  /** A page is not scored when its estimate is this far behind the best. */
  estimate = 0;
  /** A script's languages are not scored when its pool is this far out of reach, and a little more for each byte. */
  poolGain = 0;
}
