/** What the stages of the rare families share. Each weighs its encodings against all the usual readings together. */
import { ASCII, ENCODINGS, type Encoding } from "../../encoding/table.js";
import type { Block } from "../../io/blocks.js";
import { NAT } from "../../model/format.js";
import type { Rules } from "../../options.js";
import { widePrior } from "../policy.js";
import type { Explanation } from "../posterior.js";

export interface Rival {
  take(block: Block): void;
  /** Their weights are odds against the usual readings. */
  end(size: number): Explanation[];
}

/** An encoding that the input claims, or that is on a short list, is this many times as likely as it was. */
const NAMED = 1000;

const WINDOWS_1252 = ENCODINGS.find(({ name }) => name === "windows-1252") as Encoding;

/** Whether the options leave out even the commonest encodings. */
const isShortList = (rules: Rules): boolean => !rules.allows(ASCII) && !rules.allows(WINDOWS_1252);

/** Whether the caller has an encoding in mind, so that it is tried on input that does not look like it. */
export function isExpected(encoding: Encoding, rules: Rules): boolean {
  return rules.allows(encoding) && (rules.expects(encoding) || isShortList(rules));
}

const hinting = new WeakMap<Rules, boolean>();

/** Whether any encoding of a rare family is expected. */
export function hasHints(rules: Rules): boolean {
  let any = hinting.get(rules);
  if (any === undefined) {
    any = ENCODINGS.some((row) => (row.family === "ebcdic" || row.family === "multi") && isExpected(row, rules));
    hinting.set(rules, any);
  }
  return any;
}

export function priorOf(encoding: Encoding, rules: Rules, claimed?: Encoding): number {
  return widePrior(encoding, rules) * (encoding === claimed ? NAMED : 1) * (isShortList(rules) ? NAMED : 1);
}

/** The likelihood ratio of a gain in cost. Longer odds than these are certainty, and would overflow. */
export function oddsOf(gain: number, rules: Rules): number {
  return Math.exp(Math.min(gain / (NAT * rules.models().temperature), 100));
}
