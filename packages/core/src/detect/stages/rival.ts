/** What the stages of the rare families share. Each weighs its encodings against all the usual readings together. */
import type { Block } from "../../io/blocks.js";
import { NAT } from "../../model/format.js";
import type { Rules } from "../../options.js";
import type { Explanation } from "../posterior.js";

export interface Rival {
  take(block: Block): void;
  /** Their weights are odds against the usual readings. */
  end(size: number): Explanation[];
}

/** The likelihood ratio of a gain in cost. Longer odds than these are certainty, and would overflow. */
export function oddsOf(gain: number, rules: Rules): number {
  return Math.exp(Math.min(gain / (NAT * rules.models().temperature), 100));
}
