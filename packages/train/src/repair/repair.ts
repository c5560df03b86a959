/** What `repair` knows beyond the language models: counts of clean text, and the prices of the signs of an accident. */
import type { Models } from "#core";
import type { Counts } from "#core/internal";
import type { Voice } from "../fit/mixture.js";
import { countClean } from "./counts.js";
import { fitPrices } from "./prices.js";
import type { CleanText } from "./texts.js";
import { repairTrials } from "./trials.js";

/** Beside the models. scripts/build.js makes a module of the shipped one. */
export const REPAIR_FILE = "repair.json";

/**
 * The content of that file, in ASCII, unless real files or notation are lacking. `voices` have text that the models have
 * not seen. The same input gives the same bytes.
 */
export function trainRepair(texts: CleanText[], voices: Voice[], models: Models): string | undefined {
  if (!["real", "notation"].every((wanted) => texts.some(({ kind }) => kind === wanted))) return undefined;
  const counted = countClean(texts, models);
  const counts: Counts = { prices: fitPrices(repairTrials(texts, voices, models), counted, models), ...counted };
  const fields = Object.entries(counts).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  const asEscape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `{\n${fields.join(",\n")}\n}\n`.replace(/[^\n -~]/g, asEscape);
}
