/** Each language's training text, mixed from its sources by their weights. */
import picomatch from "picomatch";
import { repertoireOf } from "../compile/code-tables.js";
import { TrainError } from "../errors.js";
import { EVERY_LANGUAGE, type LanguageEntry, nameOf, type Source, usualEncodings } from "../manifest.js";
import { kindOf, type Passage, readPassages } from "../sources/formats.js";
import type { Content } from "../sources/store.js";
import { respell } from "./spelling.js";
import { mix, rewritten, type Text, textOf } from "./text.js";

export interface Corpus {
  text: Text;
  /** The sentences among it, for learning punctuation. */
  prose: Text;
  /** A list of sentences and one of names that are not counted, for fitting the confidence. */
  heldOut: string[][];
}

/** One passage in so many is held out of a downloaded source. Every line of the user's own text counts. */
const HELD_OUT = 20;

/** A source shorter than this gets only a part of its weight: ten lines say little about a language. */
const FULL_WEIGHT_CHARACTERS = 5000;

/** Matches the files of a package source that belong to some locales. */
export function fileMatcher({ files = [] }: Source, locales: string[]): (path: string) => boolean {
  return picomatch(
    files.flatMap((pattern) => [...new Set(locales.map((locale) => pattern.replace("{locale}", locale)))]),
  );
}

export const localeOf = (language: LanguageEntry): string => language.locale ?? language.id;

/** A source's passages in a language's legacy spelling. */
export function passagesOf({ source, files }: Content, language: LanguageEntry): Passage[] {
  const matches = source.npm ? fileMatcher(source, [localeOf(language)]) : () => true;
  return [...files]
    .filter(([path]) => matches(path))
    .flatMap(([path, bytes]) =>
      readPassages(source.format, path, bytes, { locale: localeOf(language), countries: language.countries }),
    )
    .map(([text, weight]): Passage => [respell(text, language), weight])
    .filter(([text]) => text !== "");
}

export function speaks(source: Source, language: LanguageEntry): boolean {
  return source.language === language.id || source.language === EVERY_LANGUAGE;
}

export function corpusOf(language: LanguageEntry, contents: Content[]): Corpus {
  const parts: { text: Text; weight: number; prose: boolean }[] = [];
  const heldOut = { prose: [] as string[], names: [] as string[] };
  const repertoire = repertoireOf(usualEncodings(language));
  const canWrite = (text: string): boolean =>
    [...text].every((character) => character < "\x80" || repertoire.has(character.charCodeAt(0)));
  for (const content of contents.filter(({ source }) => speaks(source, language))) {
    const { source } = content;
    const kind = kindOf(source.format);
    let passages = passagesOf(content, language);
    if (passages.length === 0 && source.language !== EVERY_LANGUAGE)
      throw new TrainError(`${nameOf(source)} has no text`);
    // A dictionary may hold names in another script or spelling than this language's.
    if (kind === "names" && repertoire.size > 0) passages = passages.filter(([text]) => canWrite(text));
    if (!source.path && (kind === "prose" || kind === "names")) {
      for (let at = HELD_OUT - 1; at < passages.length; at += HELD_OUT) heldOut[kind].push(passages[at][0]);
      passages = passages.filter((_, index) => index % HELD_OUT !== HELD_OUT - 1);
    }
    const characters = passages.reduce((sum, [text]) => sum + text.length, 0);
    parts.push({
      text: textOf(passages, kind !== "fragments"),
      weight: source.weight * Math.min(1, Math.sqrt(characters / FULL_WEIGHT_CHARACTERS)),
      prose: kind === "prose",
    });
  }
  return { text: mix(parts), prose: mix(parts.filter(({ prose }) => prose)), heldOut: Object.values(heldOut) };
}

/** The text of the sources with a `language` that is not one. */
export function sharedText(contents: Content[], language: string): Text {
  const own = contents.filter(({ source }) => source.language === language);
  return mix(
    own.map(({ source, files }) => ({
      text: textOf([...files].flatMap(([path, bytes]) => readPassages(source.format, path, bytes))),
      weight: source.weight,
    })),
  );
}

/** A language's own text with what it borrows. Each blend's weight is relative to the own text's 1. */
export function blended(language: LanguageEntry, ownText: (id: string) => Text): Text {
  return mix([
    { text: ownText(language.id), weight: 1 },
    ...(language.blend ?? []).map(({ from, weight, form }) => ({
      text: form ? rewritten(ownText(from), (passage) => respell(passage, { form })) : ownText(from),
      weight,
    })),
  ]);
}
