/**
 * Text in a Latin code page that encsense lacks is mostly ASCII in a language that it knows, so one of its own code
 * pages wins easily. What gives that away is the inside of words, where the right code page has the language's
 * letters and a wrong one has symbols, capitals and strangers.
 */
import { NAT, Shape } from "../model/format.js";
import type { Hypothesis, Models } from "../model/models.js";
import type { Excerpt } from "./sample.js";

const PRIOR = 11 * NAT;
/** What a byte inside a word costs when nothing is known of it, and the most that one byte can count either way. */
const UNKNOWN_LETTER = 8 * NAT;
const MOST = 5 * NAT;

/** How far "this language, in a code page that we lack" is behind a single-byte hypothesis. */
export function unknownPageCost(models: Models, hypothesis: Hypothesis, { inner, innerCount }: Excerpt): number {
  const { size, costs } = models.data.shape;
  const { shapes } = models.pages[hypothesis.page];
  let total = PRIOR;
  for (let index = 0; index < innerCount; index++) {
    const shape = shapes[inner[index]];
    const around = costs[Shape.lower * size + shape] + costs[shape * size + Shape.lower];
    total += Math.max(-MOST, Math.min(MOST, UNKNOWN_LETTER - around - models.estimateOf(hypothesis, inner[index])));
  }
  return total;
}
