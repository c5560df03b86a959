/** From the sources' content to the numbers of a model file, the temperature aside. */

import type { ModelData } from "#core/internal";
import { ENCODINGS } from "#core/internal";
import { TrainError } from "../errors.js";
import { ANY_LANGUAGE, type LanguageEntry, NO_LANGUAGE } from "../manifest.js";
import type { Content, Progress } from "../sources/store.js";
import { blended, corpusOf, sharedText } from "../text/corpus.js";
import { characterMass, mix, type Text } from "../text/text.js";
import { compileCharacters } from "./characters.js";
import { type CompiledLanguage, compileCharset, estimateTable } from "./charsets.js";
import { repertoireOf } from "./code-tables.js";
import { compileLetters, type Letters } from "./letters.js";
import { compileShapes } from "./shape.js";
import { compileUnicode } from "./unicode.js";

/** The weight of the symbol sources beside all prose, and of the languages without a model beside one with. */
const SYMBOL_WEIGHT = 0.009;
const ANY_LANGUAGE_WEIGHT = 10;

const ENGLISH: LanguageEntry = { id: "en", tag: null, share: 1, encodings: {}, ngrams: 1 };

export interface Compilation {
  data: Omit<ModelData, "provenance" | "temperature">;
  heldOut: Map<LanguageEntry, string[][]>;
}

export function compileModels(
  entries: LanguageEntry[],
  contents: Content[],
  onProgress?: (progress: Progress) => void,
): Compilation {
  const corpora = new Map(entries.map((entry) => [entry.id, corpusOf(entry, contents)]));
  const languages: CompiledLanguage[] = [];
  const prose: Text[] = [];
  const symbols = sharedText(contents, NO_LANGUAGE);
  const world = characterMass(sharedText(contents, ANY_LANGUAGE)).map((weight) => weight * ANY_LANGUAGE_WEIGHT);
  const count = (text: Text): void =>
    characterMass(text).forEach((weight, code) => {
      world[code] += weight;
    });
  count(symbols);

  for (const [done, entry] of entries.entries()) {
    onProgress?.({ step: "count", language: entry.id, done, total: entries.length });
    const text = blended(entry, (id) => corpora.get(id)?.text ?? []);
    const encodings = ENCODINGS.filter(({ name }) => name in entry.encodings);
    // A language without encodings is there to be blended into others.
    if (text.length === 0 || encodings.length === 0) continue;
    const compile = encodings[0].family === "single" ? compileLetters : compileCharacters;
    languages.push({ entry, model: compile(entry, text, repertoireOf(encodings)) });
    if (compile === compileLetters) prose.push(corpora.get(entry.id)?.prose ?? []);
    count(text);
  }
  if (languages.length === 0) throw new TrainError("there is no training text for any language");

  const allProse = mix(prose.map((text) => ({ text, weight: 1 })));
  const shapes = compileShapes(
    mix([
      { text: allProse, weight: 1 },
      { text: symbols, weight: SYMBOL_WEIGHT },
    ]),
    repertoireOf(ENCODINGS.filter(({ family, scoredAs }) => family === "single" && !scoredAs)),
  );
  // Without English text, all spellings of an ASCII word are alike.
  if (!languages.some(({ entry, model }) => entry.id === ENGLISH.id && "mapFor" in model)) {
    languages.push({ entry: ENGLISH, model: compileLetters(ENGLISH, [], new Set()) });
  }
  const english = languages.findLastIndex(({ entry }) => entry.id === ENGLISH.id);
  const ascii = Uint16Array.from({ length: 0x100 }, (_, byte) => (byte < 0x80 ? byte : 0));
  const charsets = ENCODINGS.flatMap((encoding) => compileCharset(encoding, languages, shapes) ?? []);

  return {
    data: {
      charsets: charsets.map(({ data }) => data),
      estimates: estimateTable(charsets),
      languages: languages.map(({ model }) => model.data),
      shape: shapes.data,
      world: compileUnicode(world),
      english: { language: english, prior: 0, letters: (languages[english].model as Letters).mapFor(ascii) },
    },
    heldOut: new Map(entries.map((entry) => [entry, corpora.get(entry.id)?.heldOut ?? []])),
  };
}
