import { CharacterModel } from "./characters.js";
import { type CharacterData, type LanguageData, Letter, type LetterData } from "./format.js";
import { LetterModel } from "./letters.js";

const NOTHING = new Uint8Array(0);

/** A language, or a pool of them. Its tables are unpacked the first time that it is scored. */
export class Language {
  readonly tag: string | null;
  /** Whether it has a letter model, for single-byte encodings, and not a character model. */
  readonly alphabetic: boolean;
  readonly latin: boolean;
  readonly spaced: boolean;
  readonly open: boolean;
  /** The index of its script's pool, or -1. */
  readonly pool: number;
  /** See `LetterData`; -1 for none. */
  readonly foreignPrior: number;
  private readonly symbols: Uint8Array;
  private readonly surcharges: Uint8Array;
  private letterModel: LetterModel | undefined;
  private characterModel: CharacterModel | undefined;

  constructor(
    readonly index: number,
    readonly data: LanguageData,
  ) {
    const letters = data.kind === "letters" ? data : undefined;
    this.tag = data.tag;
    this.alphabetic = letters !== undefined;
    this.spaced = data.kind === "letters" || data.spaced;
    this.latin = letters?.latin ?? false;
    this.open = letters?.open ?? false;
    this.pool = letters?.pool ?? -1;
    this.foreignPrior = letters?.foreignPrior ?? -1;
    this.symbols = letters?.symbols ?? NOTHING;
    this.surcharges = letters?.surcharges ?? NOTHING;
  }

  /** Whether the character at a place is one of its alphabet's own letters. */
  owns(place: number): boolean {
    return this.symbols[place] >= Letter.first && this.surcharges[place] === 0;
  }

  letters(): LetterModel {
    this.letterModel ??= new LetterModel(this.data as LetterData);
    return this.letterModel;
  }

  characters(): CharacterModel {
    this.characterModel ??= new CharacterModel(this.data as CharacterData);
    return this.characterModel;
  }
}
