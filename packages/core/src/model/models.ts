import { ENCODINGS, type Encoding } from "../encodings.js";
import { ModelError } from "../errors.js";
import { CharacterModel } from "./characters.js";
import { Charset } from "./charset.js";
import type { CharacterData, HypothesisData, LanguageData, LetterData, ModelData, Provenance } from "./format.js";
import { LetterModel } from "./letters.js";

/** A language, whose tables are unpacked the first time that it is scored. */
export class Language {
  readonly tag: string | null;
  readonly latin: boolean;
  private letterModel: LetterModel | undefined;
  private characterModel: CharacterModel | undefined;

  constructor(
    readonly index: number,
    private readonly data: LanguageData,
  ) {
    this.tag = data.tag;
    this.latin = data.kind === "letters" && data.latin;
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

/** "The input is in this language", under one encoding. */
export interface Hypothesis {
  readonly index: number;
  readonly language: Language;
  readonly prior: number;
  readonly letters: Uint8Array;
}

/** An encoding as it competes. */
export interface Entrant {
  readonly index: number;
  readonly encoding: Encoding;
  readonly charset: Charset;
  readonly shapes: Uint8Array;
  readonly hypotheses: readonly Hypothesis[];
  /** The encodings that are `scoredAs` this one. */
  readonly twins: readonly Encoding[];
}

const NOTHING = new Uint8Array(0);

/** A loaded model file. Pass it as the `models` option. */
export class Models {
  /** What the models were built from. */
  readonly provenance: Provenance;
  /** @internal */
  readonly data: ModelData;
  /** @internal */
  readonly languages: readonly Language[];
  /** @internal */
  readonly entrants: readonly Entrant[];
  /** @internal */
  readonly estimates: Uint8Array;
  /** @internal */
  readonly hypothesisCount: number;
  /** @internal */
  readonly english: Hypothesis;

  /** @internal */
  constructor(data: ModelData) {
    this.data = data;
    this.provenance = data.provenance;
    this.languages = data.languages.map((language, index) => new Language(index, language));
    let count = 0;
    const hypothesisOf = ({ language, prior, letters = NOTHING }: HypothesisData): Hypothesis => {
      if (!this.languages[language]) throw new ModelError("a hypothesis names a language that is not there");
      return { index: count++, language: this.languages[language], prior, letters };
    };
    this.entrants = data.charsets.map((charset, index) => {
      const encoding = ENCODINGS.find(({ name }) => name === charset.name);
      if (!encoding) throw new ModelError(`it has the encoding ${charset.name}, which needs a newer encsense`);
      return {
        index,
        encoding,
        charset: new Charset(encoding, charset),
        shapes: charset.shapes ?? NOTHING,
        hypotheses: charset.hypotheses.map(hypothesisOf),
        twins: ENCODINGS.filter(({ scoredAs }) => scoredAs === charset.name),
      };
    });
    this.estimates = data.estimates;
    this.hypothesisCount = count;
    this.english = hypothesisOf(data.english);
  }
}
