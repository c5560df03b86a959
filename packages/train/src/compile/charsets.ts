/** Joins the languages to their encodings: the hypotheses, their priors, and each byte's estimate. */
import type { Encoding } from "#core/internal";
import {
  type CharsetData,
  isLetterShape,
  NAT,
  NO_CHARACTER,
  packDifferences,
  Shape,
  type ShapeData,
} from "#core/internal";
import type { LanguageEntry } from "../manifest.js";
import type { Characters } from "./characters.js";
import { codeTableOf } from "./code-tables.js";
import type { Letters } from "./letters.js";
import type { Shapes } from "./shape.js";
import { costOf, sum } from "./smoothing.js";

export interface CompiledLanguage {
  entry: LanguageEntry;
  model: Letters | Characters;
}

export interface CompiledCharset {
  data: CharsetData;
  /** Columns of estimates: one for each hypothesis, and one for the shapes. */
  estimates: number[][];
  shapeEstimates: number[];
}

/** A prior is a share of this much use. */
const ALL_USAGE = 600;
const LEAST_MARKED = 0.3;

const ESTIMATES = {
  capital: 0.25 * NAT,
  leastSymbol: 3 * NAT,
  mostSymbol: 10 * NAT,
  mixedScripts: 7 * NAT,
  mostMultiByte: 5.5 * NAT,
  most: 14 * NAT,
};

/** Undefined for an encoding that no language is written in. */
export function compileCharset(
  encoding: Encoding,
  languages: CompiledLanguage[],
  shapes: Shapes,
): CompiledCharset | undefined {
  const shareOf = ({ entry }: CompiledLanguage): number => entry.share * (entry.encodings[encoding.name] ?? 0);
  // The likeliest go first, so that the scorer can give up early on the others.
  const users = languages.filter((language) => shareOf(language) > 0).sort((a, b) => shareOf(b) - shareOf(a));
  if (users.length === 0) return undefined;
  const { singles, doubles, shifted } = codeTableOf(encoding);
  const hypotheses = users.map((user) => ({
    language: languages.indexOf(user),
    prior: costOf(((encoding.usage / ALL_USAGE) * (shareOf(user) / sum(users.map(shareOf)))) / markedShare(user)),
    ...("mapFor" in user.model && { letters: user.model.mapFor(singles) }),
  }));
  const common = { name: encoding.name, singles: packDifferences(singles), hypotheses };

  if (doubles) {
    const data = {
      ...common,
      doubles: packDifferences(doubles),
      ...(shifted && { shifted: packDifferences(shifted) }),
    };
    const estimates = users.map(({ model }) => byteCosts(singles, doubles, (model as Characters).mass));
    return { data, estimates, shapeEstimates: estimateRows(() => 0) };
  }
  const byteShapes = Uint8Array.from(singles, (code, byte) =>
    byte >= 0x80 && code === NO_CHARACTER ? Shape.invalid : shapes.shapeOf(code),
  );
  const estimates = users.map(({ model }) =>
    estimateRows((byte, attached) => {
      const { data, estimate } = model as Letters;
      const letter = estimate(singles[byte]);
      return letter + (letter > 0 && attached && !data.latin ? ESTIMATES.mixedScripts : 0);
    }),
  );
  const shapeEstimates = estimateRows((byte, attached) => estimateShape(byteShapes[byte], attached, shapes.data));
  return { data: { ...common, shapes: byteShapes }, estimates, shapeEstimates };
}

/** A byte is `attached` after a small ASCII letter. */
function estimateRows(estimate: (byte: number, attached: boolean) => number): number[] {
  return Array.from({ length: 0x100 }, (_, row) => Math.min(ESTIMATES.most, estimate(row | 0x80, row < 0x80)));
}

/** A symbol is estimated in the context that suits it best. */
function estimateShape(shape: number, attached: boolean, { size, costs }: ShapeData): number {
  if (shape === Shape.invalid) return ESTIMATES.most;
  if (isLetterShape(shape))
    return attached ? costs[Shape.lower * size + shape] : shape === Shape.upper ? ESTIMATES.capital : 0;
  const states = attached
    ? [Shape.lower]
    : [Shape.edge, Shape.space, Shape.digit, Shape.lower, Shape.uncased, shape + size];
  const least = Math.min(...states.map((state) => costs[state * size + shape]));
  return Math.max(ESTIMATES.leastSymbol, Math.min(ESTIMATES.mostSymbol, least));
}

export function estimateTable(charsets: CompiledCharset[]): Uint8Array {
  const leastOf = ({ estimates, shapeEstimates }: CompiledCharset): number[] =>
    shapeEstimates.map((shape, row) => shape + Math.min(...estimates.map((column) => column[row])));
  const columns = [...charsets.map(leastOf), ...charsets.flatMap(({ estimates }) => estimates)];
  const table = new Uint8Array(Math.ceil(columns.length / 4) * 4 * 0x100);
  columns.forEach((column, index) => {
    column.forEach((cost, row) => {
      table[((index >> 2) * 0x100 + row) * 4 + (index & 3)] = cost;
    });
  });
  return table;
}

/**
 * Usage is a share of the input that has a non-ASCII byte, which in a Latin alphabet most short input has not. The
 * letter model charges for that rarity, and this gives it back.
 */
function markedShare({ model }: CompiledLanguage): number {
  return "marked" in model ? Math.max(LEAST_MARKED, model.marked) : 1;
}

/** The cost of each byte among the non-ASCII bytes of a language's text in a multi-byte encoding. */
function byteCosts(singles: Uint16Array, doubles: Uint16Array, mass: Float64Array): number[] {
  const bytes = new Float64Array(0x100);
  for (let byte = 0x80; byte < 0x100; byte++) if (singles[byte] !== NO_CHARACTER) bytes[byte] += mass[singles[byte]];
  doubles.forEach((code, pair) => {
    if (code === NO_CHARACTER) return;
    bytes[0x80 | (pair >> 8)] += mass[code];
    bytes[pair & 0xff] += mass[code];
  });
  const total = sum(bytes.subarray(0x80));
  // Half-width kana and other rare runs must not make the encoding look hopeless.
  return estimateRows(
    (byte, attached) =>
      Math.min(ESTIMATES.mostMultiByte, costOf(bytes[byte] / total, 2)) + (attached ? ESTIMATES.mixedScripts : 0),
  );
}
