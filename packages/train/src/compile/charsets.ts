/** Joins the languages to their encodings: the hypotheses, their priors, and each byte's estimate. */
import type { Encoding } from "#core/encodings";
import { type CharsetData, NAT, NO_CHARACTER, Shape } from "#core/model/format";
import { packDifferences } from "#core/model/packing";
import type { LanguageEntry } from "../manifest.js";
import type { Characters } from "./characters.js";
import { codeTableOf } from "./code-tables.js";
import type { Letters } from "./letters.js";
import { isLetterShape, type Shapes } from "./shape.js";
import { costOf, sum } from "./smoothing.js";

export interface CompiledLanguage {
  entry: LanguageEntry;
  model: Letters | Characters;
}

/** A prior is a share of this much use. */
const ALL_USAGE = 600;
const LEAST_MARKED = 0.3;

const ESTIMATES = { capital: 0.5 * NAT, symbol: 5 * NAT, invalid: 12 * NAT };

/** Undefined for an encoding that no language is written in. */
export function compileCharset(
  encoding: Encoding,
  languages: CompiledLanguage[],
  shapes: Shapes,
): { data: CharsetData; estimates: number[] } | undefined {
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
    const costs = users.map(({ model }) => byteCosts(singles, doubles, (model as Characters).mass));
    return { data, estimates: highBytes.map((byte) => Math.min(...costs.map((each) => each[byte]))) };
  }
  const byteShapes = Uint8Array.from(singles, (code, byte) =>
    byte >= 0x80 && code === NO_CHARACTER ? Shape.invalid : shapes.shapeOf(code),
  );
  const estimates = highBytes.map((byte) => {
    const shape = byteShapes[byte];
    if (!isLetterShape(shape)) return shape === Shape.invalid ? ESTIMATES.invalid : ESTIMATES.symbol;
    const letter = Math.min(...users.map(({ model }) => (model as Letters).estimate(singles[byte])));
    return Math.min(ESTIMATES.invalid, letter + (shape === Shape.upper ? ESTIMATES.capital : 0));
  });
  return { data: { ...common, shapes: byteShapes }, estimates };
}

/**
 * Usage is a share of the input that has a non-ASCII byte, which in a Latin alphabet most short input has not. The
 * letter model charges for that rarity, and this gives it back.
 */
function markedShare({ model }: CompiledLanguage): number {
  return "marked" in model ? Math.max(LEAST_MARKED, model.marked) : 1;
}

const highBytes = Array.from({ length: 0x80 }, (_, index) => 0x80 + index);

/** The cost of each byte among the non-ASCII bytes of a language's text in a multi-byte encoding. */
function byteCosts(singles: Uint16Array, doubles: Uint16Array, mass: Float64Array): number[] {
  const bytes = new Float64Array(0x100);
  for (const byte of highBytes) if (singles[byte] !== NO_CHARACTER) bytes[byte] += mass[singles[byte]];
  doubles.forEach((code, pair) => {
    if (code === NO_CHARACTER) return;
    bytes[0x80 | (pair >> 8)] += mass[code];
    bytes[pair & 0xff] += mass[code];
  });
  const total = sum(bytes.subarray(0x80));
  // Half-width kana and other rare runs must not make the encoding look hopeless.
  return Array.from(bytes, (weight) => Math.min(ESTIMATES.symbol, costOf(weight / total)));
}
