/** Where added text belongs in built models: the model that it falls back on, and the encodings in which it competes. */
import {
  type CharacterData,
  ENCODINGS,
  type Encoding,
  type LanguageData,
  Letter,
  type ModelData,
  Place,
  unpackDifferences,
} from "#core/internal";
import { isAscii, letterShares } from "../compile/alphabet.js";
import { repertoireOf } from "../compile/code-tables.js";
import { sum } from "../compile/smoothing.js";
import { TrainError } from "../errors.js";
import { type LanguageEntry, usualEncodings } from "../manifest.js";
import type { Passage } from "../sources/formats.js";
import { scriptOf } from "../text/letters.js";
import { textOf } from "../text/text.js";
import { surpriseOf } from "./characters.js";
import { indexOfModel } from "./language.js";
import { isEastAsian } from "./script.js";
import type { AddedText } from "./text.js";

/** The share of the non-ASCII letters that may be lacking: in an encoding of a new language, and in all of a built one. */
const MOST_LACKING = { newLanguage: 0.01, builtLanguage: 0.1 };

/** Non-ASCII letters that are no more than this share of all letters are those of foreign names. */
const STRAY_LETTERS = 0.002;

/**
 * Sentences may be likelier in another East Asian language by so many nats a character. Shorter lines are not judged:
 * a list of Japanese herbs or Korean surnames is likelier as Chinese.
 */
const MOST_UNLIKE = 1.2;
const SENTENCE = /[^\0-\x7f]{12}/;
const PASSAGES_COMPARED = 2000;

/** A new language is measured in the commonest of its encodings. */
const MOST_USUAL = 4;

export interface Plan {
  built: LanguageData;
  /** The index of `built` where that is the same language; none for a new one. */
  index?: number;
  encodings: Encoding[];
  /** Those in which it is measured. */
  usual: Encoding[];
}

/** Non-ASCII letters, each with its share of all letters, the commonest first. */
type Shares = [letter: string, share: number][];

const totalOf = (letters: Shares): number => sum(letters.map(([, share]) => share));
const examplesOf = (letters: Shares): string =>
  letters
    .slice(0, 5)
    .map(([letter]) => letter)
    .join(" ");
const nameOf = ({ sources }: AddedText): string => sources.map(({ path }) => path).join(", ");

function lackingIn(encodings: Encoding[], letters: Shares): Shares {
  const repertoire = repertoireOf(encodings);
  return letters.filter(([letter]) => !repertoire.has(letter.charCodeAt(0)));
}

function encodingsOf(charsets: ModelData["charsets"]): Encoding[] {
  return ENCODINGS.filter(({ name }) => charsets.some((charset) => charset.name === name));
}

/** The character at each place of the repertoire. */
export function placesOf({ repertoire, shape }: ModelData): number[] {
  const ascii = Array.from({ length: Place.first }, (_, code) => code);
  return [...ascii, ...unpackDifferences(repertoire, shape.shapes.length - Place.first)];
}

/** Refuses text that does not fit. `modelled` has the entries that `data` was built from. */
export function planFor(data: ModelData, modelled: LanguageEntry[], text: AddedText): Plan {
  const { entry, tag } = text.language;
  const letters = [...letterShares(textOf(text.passages), tag)].filter(([letter]) => !isAscii(letter));
  const index = entry && indexOfModel(entry, modelled, data);
  return entry && index !== undefined
    ? inBuiltLanguage(data, index, entry, text, letters)
    : asNewLanguage(data, text, letters);
}

function inBuiltLanguage(data: ModelData, index: number, entry: LanguageEntry, text: AddedText, letters: Shares): Plan {
  const built = data.languages[index];
  const sentences = built.kind === "characters" ? text.passages.filter(([passage]) => SENTENCE.test(passage)) : [];
  if (sentences.length > text.passages.length / 4) {
    const ranking = rankCharacterModels(data, sentences);
    const own = ranking.find(({ model }) => model.tag === built.tag)?.surprise ?? 0;
    if (own > ranking[0].surprise + MOST_UNLIKE)
      throw new TrainError(`${nameOf(text)} is written as ${ranking[0].model.tag} is, not as ${entry.id}`);
  }
  const encodings = encodingsOf(data.charsets.filter(({ languages }) => languages.includes(index)));
  const usual =
    usualEncodings(entry).length > 0 ? usualEncodings(entry) : encodings.filter(({ name }) => entry.encodings[name]);
  const lacking = lackingIn(usual, letters);
  if (totalOf(lacking) > Math.max(STRAY_LETTERS, MOST_LACKING.builtLanguage * totalOf(letters)))
    throw new TrainError(
      `${nameOf(text)} is not in ${entry.id}: no usual encoding of that language has ${examplesOf(lacking)}`,
    );
  return { built, index, encodings, usual };
}

function asNewLanguage(data: ModelData, text: AddedText, letters: Shares): Plan {
  const { id, script } = text.language;
  const eastAsian = script !== undefined && isEastAsian(script);
  // Every page can write ASCII, and the commonest stands for them.
  const plain = totalOf(letters) <= STRAY_LETTERS;
  const built = eastAsian
    ? rankCharacterModels(data, text.passages)[0]?.model
    : poolOf(data, plain || script === "Latn" ? "Latin" : scriptOf(letters[0][0]));
  const candidates = encodingsOf(data.charsets.filter(({ doubles }) => Boolean(doubles) === eastAsian))
    .sort((a, b) => b.usage - a.usage)
    .map((encoding) => ({ encoding, lacking: lackingIn([encoding], letters) }));
  const able = plain
    ? candidates.slice(0, 1)
    : candidates.filter(({ lacking }) => totalOf(lacking) <= MOST_LACKING.newLanguage * totalOf(letters));
  if (able.length === 0 || !built) {
    const [nearest] = candidates.sort((a, b) => totalOf(a.lacking) - totalOf(b.lacking));
    const example = nearest?.lacking.length ? `: the nearest lacks ${examplesOf(nearest.lacking)}` : "";
    throw new TrainError(`no encoding that the models have can write ${nameOf(text)} as ${id}${example}`);
  }
  const encodings = able.map(({ encoding }) => encoding);
  return { built, encodings, usual: encodings.slice(0, MOST_USUAL) };
}

/** The likeliest first. */
function rankCharacterModels(data: ModelData, passages: Passage[]): { model: CharacterData; surprise: number }[] {
  const step = Math.ceil(passages.length / PASSAGES_COMPARED);
  const sample = passages.filter((_, at) => at % step === 0);
  return data.languages
    .flatMap((model) => (model.kind === "characters" ? { model, surprise: surpriseOf(model, sample) } : []))
    .sort((a, b) => a.surprise - b.surprise);
}

function poolOf(data: ModelData, script: string | undefined): LanguageData | undefined {
  const places = placesOf(data);
  return data.languages.find(
    (model, index) =>
      model.kind === "letters" &&
      model.pool === index &&
      scriptOf(String.fromCharCode(places[model.symbols.indexOf(Letter.first)])) === script,
  );
}
