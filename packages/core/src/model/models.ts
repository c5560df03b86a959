import { ENCODINGS, type Encoding, scoredName } from "../encoding/table.js";
import { ModelError } from "../errors.js";
import { CharacterModel } from "./characters.js";
import { Charset } from "./charset.js";
import {
  type CharacterData,
  type HypothesisData,
  type LanguageData,
  type LetterData,
  type ModelData,
  NAT,
  type Provenance,
} from "./format.js";
import { LetterModel } from "./letters.js";

const NOTHING = new Uint8Array(0);

/** The file's bytes are little-endian numbers, as on every platform that Node runs on but s390x. */
const aligned = (bytes: Uint8Array): ArrayBuffer => new Uint8Array(bytes).buffer;

/** A language, whose tables are unpacked the first time that it is scored. */
export class Language {
  readonly tag: string | null;
  readonly latin: boolean;
  readonly spaced: boolean;
  private letterModel: LetterModel | undefined;
  private characterModel: CharacterModel | undefined;

  constructor(
    readonly index: number,
    private readonly data: LanguageData,
  ) {
    this.tag = data.tag;
    this.spaced = data.kind === "letters" || data.spaced;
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
  /** The index of its page. */
  readonly page: number;
  readonly language: Language;
  readonly prior: number;
  /** For a letter model: each byte's symbol, with its surcharge in the high byte. */
  readonly letters: Uint16Array;
}

/** An encoding as it competes. */
export interface Page {
  readonly index: number;
  readonly encoding: Encoding;
  readonly single: boolean;
  readonly charset: Charset;
  readonly shapes: Uint8Array;
  readonly hypotheses: readonly Hypothesis[];
  /** The encodings that are `scoredAs` this one. */
  readonly variants: readonly Encoding[];
}

/** A loaded model file. Pass it as the `models` option. */
export class Models {
  /** What the models were built from. */
  readonly provenance: Provenance;
  /** @internal */
  readonly data: ModelData;
  /** @internal */
  readonly languages: readonly Language[];
  /** @internal */
  readonly pages: readonly Page[];
  /** @internal */
  readonly estimates: Int32Array;
  /** @internal */
  readonly hypotheses: readonly Hypothesis[];
  /** @internal Each page's first hypothesis, and then their number. */
  readonly starts: Int32Array;
  /** @internal */
  readonly english: Hypothesis;

  private readonly weights = new Float64Array(32 * NAT);
  private readonly kin: Page[][][];

  /** @internal */
  constructor(data: ModelData) {
    this.data = data;
    this.provenance = data.provenance;
    this.languages = data.languages.map((language, index) => new Language(index, language));
    let count = 0;
    const hypothesisOf = ({ language, prior, letters = NOTHING }: HypothesisData, page: number): Hypothesis => {
      if (!this.languages[language]) throw new ModelError("a hypothesis names a language that is not there");
      return {
        index: count++,
        page,
        language: this.languages[language],
        prior,
        letters: new Uint16Array(aligned(letters)),
      };
    };
    this.pages = data.charsets.map((charset, index) => {
      const encoding = ENCODINGS.find(({ name }) => name === charset.name);
      if (!encoding) throw new ModelError(`it has the encoding ${charset.name}, which needs a newer encsense`);
      return {
        index,
        encoding,
        single: encoding.family === "single",
        charset: new Charset(encoding, charset),
        shapes: charset.shapes ?? NOTHING,
        hypotheses: charset.hypotheses.map((hypothesis) => hypothesisOf(hypothesis, index)),
        variants: ENCODINGS.filter(({ scoredAs }) => scoredAs === charset.name),
      };
    });
    this.estimates = new Int32Array(aligned(data.estimates));
    this.hypotheses = this.pages.flatMap(({ hypotheses }) => hypotheses);
    this.starts = Int32Array.from([...this.pages.map(({ hypotheses }) => hypotheses[0].index), count]);
    this.english = hypothesisOf(data.english, -1);
    this.kin = this.pages.map(() => new Array(0x80));
    for (let cost = 0; cost < this.weights.length; cost++)
      this.weights[cost] = Math.exp(-cost / (NAT * data.temperature));
  }

  /** @internal The page that competes for an encoding, if these models have one. */
  pageFor(encoding: Encoding): Page | undefined {
    return this.pages.find((page) => page.encoding.name === scoredName(encoding));
  }

  /** @internal The probability, up to a factor, of a hypothesis that is `cost` behind the best. */
  weightOf(cost: number): number {
    if (cost >= 0) return cost < this.weights.length ? this.weights[cost] : 0;
    return Math.exp(Math.min(-cost / (NAT * this.data.temperature), 100));
  }

  /** @internal What a non-ASCII byte costs as a letter without context. */
  estimateOf({ index }: Hypothesis, byte: number): number {
    const column = this.pages.length + index;
    return (this.estimates[((column >> 2) << 8) | byte] >> (8 * (column & 3))) & 0xff;
  }

  /** @internal The pages that read a non-ASCII byte as this one does, or that also need the next byte to tell. */
  pagesAgreeingOn({ index, charset }: Page, byte: number): readonly Page[] {
    const known = this.kin[index];
    known[byte & 0x7f] ??= this.pages.filter((other) => other.charset.singles[byte] === charset.singles[byte]);
    return known[byte & 0x7f];
  }
}
