/** Joins the languages to their encodings: the code tables, the hypotheses, and each byte's estimate. */
import {
  type CharsetData,
  type Encoding,
  isLetterShape,
  NAT,
  NO_CHARACTER,
  packDifferences,
  Shape,
  type ShapeData,
} from "#core/internal";
import type { Characters } from "./characters.js";
import { codeTableOf } from "./code-tables.js";
import type { Letters } from "./letters.js";
import { type CompiledLanguage, hypothesesOf } from "./priors.js";
import { shapeOf } from "./shape.js";
import { costOf, sum } from "./smoothing.js";

export interface CompiledCharset {
  data: CharsetData;
  /** Its column of the estimate table. */
  estimates: number[];
}

const ESTIMATES = {
  /** A rare language's prior is spread over this many bytes. */
  bytesToAPrior: 5,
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
  shape: ShapeData,
  places: number[],
): CompiledCharset | undefined {
  const hypotheses = hypothesesOf(encoding, languages);
  if (hypotheses.length === 0) return undefined;
  const { singles, doubles, shifted } = codeTableOf(encoding);
  const data: CharsetData = {
    name: encoding.name,
    singles: packDifferences(singles),
    ...(doubles && { doubles: packDifferences(doubles) }),
    ...(shifted && { shifted: packDifferences(shifted) }),
    languages: Uint8Array.from(hypotheses, ({ language }) => languages.indexOf(language)),
    priors: Uint8Array.from(hypotheses, ({ prior }) => costOf(prior)),
  };
  const named = hypotheses.filter(({ language }) => language.entry);
  if (doubles) {
    const columns = named.map(({ language }) => byteCosts(singles, doubles, (language.model as Characters).mass));
    return { data, estimates: columns[0].map((_, row) => Math.min(...columns.map((column) => column[row]))) };
  }
  const estimates = estimateRows((byte, attached) => {
    const letters = named.map(({ language, prior }) => {
      const { data, estimate } = language.model as Letters;
      const letter = estimate(singles[byte]);
      const rarity = letter > 0 ? costOf(prior / hypotheses[0].prior) / ESTIMATES.bytesToAPrior : 0;
      return letter + Math.round(rarity) + (letter > 0 && attached && !data.latin ? ESTIMATES.mixedScripts : 0);
    });
    return Math.min(...letters) + estimateShape(shapeOf(shape, places, singles[byte]), attached, shape);
  });
  return { data, estimates };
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
  const columns = charsets.map(({ estimates }) => estimates);
  const table = new Uint8Array(Math.ceil(columns.length / 4) * 4 * 0x100);
  columns.forEach((column, index) => {
    column.forEach((cost, row) => {
      table[((index >> 2) * 0x100 + row) * 4 + (index & 3)] = cost;
    });
  });
  return table;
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
