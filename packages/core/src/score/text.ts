/**
 * The cost of every byte of a short input: as decoded text, or as bytes in any encoding where ASCII is ASCII. One kernel
 * prices both, so the costs of two decodings of the same bytes compare with each other, and with `RANDOM_BYTE` for each byte.
 */
import { OUT } from "../model/cost.js";
import { NAT } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { Engine, inCost } from "./engine.js";
import type { Guide } from "./evidence.js";
import { Feeder } from "./feeder.js";
import { Field } from "./kernel/report.js";
import { CAPACITY } from "./kernel/sizes.js";
import { PRUNED } from "./pruning.js";

export const RANDOM_BYTE: number = Math.log(0x100) * NAT;

/** The kernel's sample has room for the words of so many bytes, or of half as many UTF-16 units. */
export const MOST_BYTES: number = CAPACITY / 2;

export interface TextScore {
  /** In cost units, with the language's prior. */
  cost: number;
  /** Undefined where no language does better than the frequencies of the characters. */
  language: Language | undefined;
}

const encoder = new TextEncoder();

/** The cost of a text, and its likeliest language. A long one is priced in parts, and has the language of the first. */
export function scoreText(text: string, models: Models): TextScore {
  const engine = Engine.of(models.tables);
  const { kernel } = engine;
  Feeder.suspend();
  engine.use(models, undefined, PRUNED);
  const costOfPart = (from: number): number =>
    kernel.scoreText(encoder.encodeInto(text.slice(from, from + MOST_BYTES / 2), kernel.input).written);
  let cost = costOfPart(0);
  const language = models.tables.languages[kernel.report[Field.language]];
  for (let from = MOST_BYTES / 2; from < text.length; from += MOST_BYTES / 2) cost += costOfPart(from);
  return { cost, language };
}

/** Minus the logarithm of a text's probability, in cost units. The time is linear in its length. */
export function costOfText(text: string, models: Models): number {
  return scoreText(text, models).cost;
}

/** The cost of up to `MOST_BYTES` as ASCII, UTF-8, a page, an unknown encoding or noise, whichever is least with its prior. */
export function narrowCost(bytes: Uint8Array, models: Models, guide: Guide): number {
  const engine = Engine.of(models.tables);
  const { kernel } = engine;
  const noise = inCost(models.prices.unknown, models) + bytes.length * RANDOM_BYTE;
  Feeder.suspend();
  const isAscii = bytes.every((byte) => byte < 0x80);
  engine.use(models, isAscii ? undefined : guide, PRUNED);
  kernel.input.set(bytes);
  if (isAscii) return Math.min(noise, kernel.scoreText(bytes.length));
  const ascii = kernel.sampleEveryByte(bytes.length, false);
  kernel.search(guide.utf8, OUT);
  const unknown = kernel.report[Field.unknown] + inCost(models.prices.unknown, models);
  return Math.min(noise, ascii + Math.min(kernel.report[Field.best], unknown));
}
