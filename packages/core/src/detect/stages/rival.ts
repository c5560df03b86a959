/**
 * A rival is a reading in which ASCII's bytes are not ASCII, such as UTF-16, UTF-7, EBCDIC or an array of numbers. The
 * usual readings leave those bytes unpriced, so a rival meets them on a stretch of the input in which both pay for every byte.
 */
import type { Block } from "../../io/blocks.js";
import { NAT } from "../../model/format.js";
import type { Rules } from "../../options.js";
import { narrowCost } from "../../score/text.js";
import { priorsUnder } from "../policy.js";
import { type Explanation, totalWeight } from "../posterior.js";

export interface Rival {
  take(block: Block): void;
  /** Their weights are odds against the usual readings together. */
  end(size: number): Explanation[];
}

/** What a stretch costs under the best of the usual readings. */
export function usualCost(stretch: Uint8Array, rules: Rules): number {
  return narrowCost(stretch, rules.models(), priorsUnder(rules));
}

/** The likelihood ratio of a gain in cost. Longer odds than these are certainty, and would overflow. */
export function oddsOf(gain: number, rules: Rules): number {
  return Math.exp(Math.min(gain / (NAT * rules.models().temperature), 100));
}

/** The usual explanations with their rivals', on one scale. Against bytes that are otherwise binary, a rival must be the likelier. */
export function withRivals(usual: Explanation[], rivals: Explanation[]): Explanation[] {
  if (rivals.length === 0 || (totalWeight(rivals) < 1 && usual.every(({ method }) => method === "binary")))
    return usual;
  const total = totalWeight(usual);
  return [...usual, ...rivals.map((rival) => rival.times(total))];
}
