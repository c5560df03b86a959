/** The classes in which the host hands over the models, the prices and the pruning. */
import type { CharacterTable } from "../../model/character-table.js";
import type { CodeTable } from "../../model/code-table.js";
import type { LetterTable } from "../../model/letter-table.js";
import type { ShapeTable } from "../../model/shape.js";
import { UnicodePrices, type UnicodeTable } from "../../model/unicode.js";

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
