/** The clean text that `repair` is trained on: real files, and the manifest's sources with the role `repair`. */
import { remembered } from "#core/internal";
import { NO_LANGUAGE, nameOf } from "../manifest.js";
import type { RealText } from "../real/real.js";
import { readPassages } from "../sources/formats.js";
import type { Content } from "../sources/store.js";

/** A package, or a file of a source. */
export interface CleanText {
  name: string;
  /** Notation is formulas, drawings, placeholders and samples of letters. Names are in any language, with a model or not. */
  kind: "real" | "notation" | "names";
  /** Those that are not ASCII, each once. */
  lines: string[];
  weight: number;
}

/** The lines that are not ASCII, each once. */
export const distinct = (lines: string[]): string[] => [...new Set(lines)].filter((line) => /[^\0-\x7f]/.test(line));

export function cleanTexts(real: RealText[], contents: Content[]): CleanText[] {
  const packages = new Map<string, string[][]>();
  for (const { package: name, text } of real)
    remembered(packages, name, () => []).push(text.split("\n").map((line) => line.trim()));
  return [
    ...Array.from(
      packages,
      ([name, files]): CleanText => ({ name, kind: "real", lines: distinct(files.flat()), weight: 1 }),
    ),
    ...contents.flatMap(({ source, files }) =>
      Array.from(
        files,
        ([path, bytes]): CleanText => ({
          name: `${nameOf(source)}/${path}`,
          kind: source.language === NO_LANGUAGE ? "notation" : "names",
          lines: distinct(readPassages(source.format, path, bytes).map(([text]) => text)),
          weight: source.weight,
        }),
      ),
    ),
  ];
}

/** The formulas and samples in notation, where commas and semicolons part them. */
export const phrasesOf = ({ lines }: CleanText): string[] => lines.flatMap((line) => line.split(/[,;] /));

/** At most so many, evenly spread. */
export function spread<Item>(items: Item[], most: number): Item[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, at) => at % stride === 0);
}
