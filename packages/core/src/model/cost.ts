import { NAT } from "./format.js";

/** More than any cost that matters, and small enough that a few of them sum to a 32-bit integer. */
export const OUT: number = 1 << 28;

const costOf = (count: number): number => Math.round(Math.log(count) * NAT);

const SMALL = Int32Array.from({ length: 0x200 }, (_, count) => costOf(count));

/** The cost of choosing one of `count` equally likely things. */
export function choiceCost(count: number): number {
  return count < SMALL.length ? SMALL[count] : costOf(count);
}

export function chanceOf(cost: number): number {
  return Math.exp(-cost / NAT);
}
