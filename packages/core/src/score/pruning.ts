import { OUT } from "../model/cost.js";
import { NAT } from "../model/format.js";

/** What a search leaves unscored. These trade time for nothing else: a test holds them to the exhaustive search. */
export interface Pruning {
  /** A hypothesis is given up when it is this far behind the best, or `sameText` behind one that gives its text. */
  margin: number;
  sameText: number;
  /** Or when it is this far behind another at the same word. */
  beam: number;
  /** A page is not scored when its estimate is this far behind, and this more for each sixteen non-ASCII bytes. */
  estimate: number;
  perSixteenBytes: number;
  /** The share of its ASCII letters' cost as English that a hypothesis is taken to pay beyond its estimate. */
  asciiSixteenths: number;
  /** On a few words, a page is not scored when its pool is behind by the margin, and by this for each byte or by what the leader's language gained on its own pool. */
  poolPerByte: number;
}

/** Beyond the margin, a hypothesis would have less than a thousandth of the probability. */
export const PRUNED: Pruning = {
  margin: 7.5 * NAT,
  sameText: 5.5 * NAT,
  beam: 36 * NAT,
  estimate: 6 * NAT,
  perSixteenBytes: 6.5 * NAT,
  asciiSixteenths: 6,
  poolPerByte: 0.5 * NAT,
};

export const EXHAUSTIVE: Pruning = {
  margin: OUT >> 2,
  sameText: OUT >> 2,
  beam: OUT,
  estimate: OUT,
  perSixteenBytes: 0,
  asciiSixteenths: 0,
  poolPerByte: 0x100,
};

/** For a caller that needs to know how far behind the others are. */
export function withMargin(margin: number): Pruning {
  return { ...PRUNED, margin, estimate: margin, beam: margin + PRUNED.beam };
}
