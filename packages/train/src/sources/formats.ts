/** From a corpus file to weighted passages of text. */
import { gunzipSync } from "node:zlib";
import { unpack } from "msgpackr";
import { inspectUtf8 } from "#core";
import { TrainError } from "../errors.js";

/** A text and its relative weight. */
export type Passage = [text: string, weight: number];

/** Counts are raised to this power. Short inputs are names and headings, where rare words are less rare than in prose. */
const FLATTENING = 0.8;

/** Whose part is wanted of a file that serves many languages. */
export interface Audience {
  locale?: string;
  countries?: string[];
}

interface Format {
  read(bytes: Uint8Array, text: () => string, audience: Audience): Iterable<Passage>;
  /** Sentences with their punctuation and case; names and terms; or pieces that need not start or end at a word. */
  kind: "prose" | "names" | "words" | "fragments";
}

const linesOf = (text: string): string[] =>
  text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);

const evenly = (texts: Iterable<string>): Passage[] => Array.from(texts, (text) => [text, 1]);

function counted(text: string, power: number): Passage[] {
  return linesOf(text).flatMap((line): Passage[] => {
    const [word, count] = line.split(/[ \t]+/);
    return Number(count) > 0 ? [[word, Number(count) ** power]] : [];
  });
}

function* stringsIn(value: unknown): Iterable<string> {
  if (typeof value === "string") yield value;
  else if (value && typeof value === "object") {
    for (const [key, inner] of Object.entries(value)) if (key !== "identity") yield* stringsIn(inner);
  }
}

/** A message with a number in each of its places. */
const filled = (message: string): string => message.replace(/\{\d}/g, "12");

/** A run of non-ASCII characters with little between them, and the words on either side. */
const AROUND_NON_ASCII = /(?<![^ ])[ -~]{0,20}(?:[^\0-\x7f][ -~]{0,20}){1,20}(?![^ ])/g;

interface Place {
  name: string;
  country: string;
}

/** One file serves every language, and is parsed once. */
const parsedPlaces = new WeakMap<Uint8Array, Place[]>();

const FORMATS = {
  lines: { kind: "prose", read: (_, text) => evenly(linesOf(text())) },
  conllu: {
    kind: "prose",
    read: (_, text) => evenly(Array.from(text().matchAll(/^# text = (.+)/gm), (match) => match[1])),
  },
  html: {
    kind: "prose",
    read(bytes, text, { locale }) {
      const lang = /<html[^>]* lang="([^"]+)"/.exec(new TextDecoder().decode(bytes.subarray(0, 500)))?.[1];
      if (lang && locale && !`${lang}-`.startsWith(`${locale}-`)) return [];
      return evenly(Array.from(text().matchAll(/<p>([^<&]+)<\/p>/g), (match) => match[1]));
    },
  },
  counts: { kind: "words", read: (_, text) => counted(text(), FLATTENING) },
  "ranked-words": {
    kind: "words",
    read: (_, text) => linesOf(text()).map((word, rank) => [word, (rank + 10) ** -FLATTENING]),
  },
  wordfreq: {
    kind: "words",
    *read(bytes) {
      const [, ...lists] = unpack(gunzipSync(bytes)) as [unknown, ...string[][]];
      for (const [index, words] of lists.entries()) {
        // Case folding took the final sigma away.
        for (const word of words) yield [word.replace(/σ$/, "ς"), 10 ** ((-index / 100) * FLATTENING)];
      }
    },
  },
  "character-counts": {
    kind: "fragments",
    read: (_, text) => counted(text(), FLATTENING).filter(([it]) => it.length === 1),
  },
  "pair-counts": {
    kind: "fragments",
    read: (_, text) => counted(text(), FLATTENING).filter(([it]) => it.length === 2),
  },
  cldr: { kind: "names", read: (_, text) => evenly(new Set(stringsIn(JSON.parse(text())))) },
  /** A program's messages: the strings of a JSON file. */
  messages: { kind: "prose", read: (_, text) => evenly(new Set(Array.from(stringsIn(JSON.parse(text())), filled))) },
  /** Documentation, code or data in any text format, of which the surroundings of each symbol are read. */
  technical: {
    kind: "prose",
    read(_, text) {
      const lines = linesOf(text().replaceAll("\\n", "\n").replaceAll('\\"', '"'));
      // Units are written with the micro sign wherever an encoding has that.
      const pieces = lines.flatMap((line) => filled(line.replaceAll("μ", "µ")).match(AROUND_NON_ASCII) ?? []);
      return evenly(new Set(pieces.map((piece) => piece.trim())));
    },
  },
  geonames: {
    kind: "names",
    read(bytes, text, { locale, countries = [] }) {
      if (!parsedPlaces.has(bytes)) parsedPlaces.set(bytes, JSON.parse(text()));
      const places = parsedPlaces.get(bytes) as Place[];
      // Without a locale, those of every country.
      return evenly(places.filter(({ country }) => !locale || countries.includes(country)).map(({ name }) => name));
    },
  },
  /** MeCab's dictionary rows: the word, two context ids, a cost, and in the twelfth column the reading. */
  mecab: {
    kind: "names",
    *read(_, text) {
      for (const line of linesOf(text())) {
        const columns = line.split(",");
        const weight = Math.exp(-Math.max(4000, Number(columns[3])) / 1500);
        yield [columns[0], weight];
        if (columns[11]) yield [columns[11], weight / 50];
      }
    },
  },
  /** jieba's dictionary rows, `word count tag`, of which the personal and place names are read. */
  "jieba-names": {
    kind: "names",
    *read(_, text) {
      for (const [, name, count, tag] of text().matchAll(/^(\S+) (\d+) (n[rs])/gm)) {
        const weight = Number(count) ** (FLATTENING / 2);
        yield [name, weight];
        // Forms and tables keep the surname and the given name apart.
        if (tag === "nr" && name.length === 3) yield [`${name[0]}\n${name.slice(1)}`, weight];
      }
    },
  },
  /** A line a locale: its name, a tab, and words. */
  "word-table": {
    kind: "words",
    read: (_, text, { locale }) =>
      evenly(linesOf(text()).flatMap((line) => (line.startsWith(`${locale}\t`) ? line.split(/\s+/).slice(1) : []))),
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

export function kindOf(format: FormatName): Format["kind"] {
  return FORMATS[format].kind;
}

export function readPassages(format: FormatName, name: string, bytes: Uint8Array, audience: Audience = {}): Passage[] {
  const text = (): string => {
    const { firstInvalidOffset } = inspectUtf8(bytes);
    const offset = firstInvalidOffset ?? bytes.indexOf(0);
    if (offset < 0) return new TextDecoder().decode(bytes);
    throw new TrainError(`${name} is not UTF-8 text (see byte ${offset}); "encsense convert" can make it so`);
  };
  try {
    return Array.from((FORMATS[format] as Format).read(bytes, text, audience), ([passage, weight]) => [
      passage.normalize(),
      weight,
    ]);
  } catch (cause) {
    if (cause instanceof TrainError) throw cause;
    throw new TrainError(`${name} is not in the format ${format}: ${(cause as Error).message}`, { cause });
  }
}
