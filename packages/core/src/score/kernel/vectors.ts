/** The loops that WebAssembly runs sixteen bytes at a time: webassembly/vectors.as must give what these do. */
import { OUT } from "../../model/cost.js";
import { DONE, NO_COST, PAGE_BITS } from "./sizes.js";

/** The first place from `from` on whose byte is in a set, or `to`. The set has a bit for each non-ASCII byte. */
export function nextOf(set: Uint8Array, bytes: Uint8Array, from: number, to: number): number {
  for (let at = from; at < to; at++) {
    const byte = bytes[at];
    if (byte >= 0x80 && (set[(byte & 0x7f) >> 3] >> (byte & 7)) & 1) return at;
  }
  return Math.max(from, to);
}

/** The first place from `from` on whose byte is not the one that stands `period` before it, or `to`. */
export function endOfCopy(bytes: Uint8Array, from: number, to: number, period: number): number {
  let at = from;
  while (at < to && bytes[at] === bytes[at - period]) at++;
  return at;
}

/** Sums `count` of the rows of a table, column by column. A row is `width` bytes, a multiple of 32. */
export function sumRows(table: Uint8Array, width: number, rows: Uint16Array, count: number, sums: Int32Array): void {
  sums.fill(0, 0, width);
  for (let at = 0; at < count; at++)
    for (let column = 0, row = rows[at] * width; column < width; column++) sums[column] += table[row + column];
}

/**
 * A bit for each of the 32 columns from `first` on that has what `column` has in all of `count` rows. A row is `width`
 * units, and is given by the low seven bits of one of some bytes.
 */
export function columnsAlike(
  table: Uint16Array,
  width: number,
  rows: Uint8Array,
  count: number,
  column: number,
  first: number,
): number {
  let bits = -1;
  for (let at = 0; at < count; at++)
    for (let bit = 0, row = (rows[at] & 0x7f) * width; bit < 32; bit++)
      if (table[row + first + bit] !== table[row + column]) bits &= ~(1 << bit);
  return bits;
}

/** Adds its prior and one of four `extras` to each page's cost, and puts its index below that. One that is `OUT` gets `DONE`. */
export function rankPages(
  costs: Int32Array,
  priors: Int32Array,
  kinds: Uint8Array,
  extras: Int32Array,
  count: number,
): void {
  for (let page = 0; page < count; page++)
    costs[page] =
      priors[page] === OUT ? DONE : ((costs[page] + priors[page] + extras[kinds[page]]) << PAGE_BITS) | page;
}

/** The least of `count` numbers, a multiple of sixteen. */
export function leastOf(numbers: Int32Array, count: number): number {
  let least = numbers[0];
  for (let at = 1; at < count; at++) least = Math.min(least, numbers[at]);
  return least;
}

/*
 * The rest work on lanes, one for each language, from `from` to `to`. WebAssembly may go on to the end of the script's
 * `width`, where no lane has a prior. A sum of 16 bits stops at `NO_COST`.
 */

/** Sets `width` lanes from `at` to `start` and the sum of the `count` rows of a table that begin at `rows`. */
export function addRows(
  table: Int16Array,
  rows: Int32Array,
  count: number,
  width: number,
  start: number,
  sums: Int16Array,
  at: number,
): void {
  for (let lane = 0; lane < width; lane++) {
    let sum = start;
    for (let index = 0; index < count; index++) sum += table[rows[index] + lane];
    sums[at + lane] = Math.min(sum, NO_COST);
  }
}

/** Sets each lane to its least in the `count` rows of a table that begin at `rows`. */
export function leastRows(
  table: Int16Array,
  rows: Int32Array,
  count: number,
  least: Int16Array,
  from: number,
  to: number,
): void {
  for (let lane = from; lane < to; lane++) {
    let cost = NO_COST;
    for (let index = 0; index < count; index++) cost = Math.min(cost, table[rows[index] + lane]);
    least[lane] = cost;
  }
}

/** The least sum of a lane of `priors` and the lane that is `shift` further on in `costs`. */
export function leastSum(priors: Int16Array, costs: Int16Array, shift: number, from: number, to: number): number {
  let least = NO_COST;
  for (let lane = from; lane < to; lane++) least = Math.min(least, priors[lane] + costs[shift + lane]);
  return least;
}

/** Sets both totals to the prior, and adds `extra` to the second. A lane with the prior `NO_COST` starts `OUT` of reach. */
export function startLanes(
  few: Int32Array,
  many: Int32Array,
  priors: Int16Array,
  extra: number,
  from: number,
  to: number,
): void {
  for (let lane = from; lane < to; lane++) {
    few[lane] = priors[lane] === NO_COST ? OUT : priors[lane];
    many[lane] = few[lane] + extra;
  }
}

/** A bit for each of up to 32 lanes, in which either total is at most `limit`. */
export function lanesWithin(few: Int32Array, many: Int32Array, limit: number, from: number, to: number): number {
  let bits = 0;
  for (let lane = from; lane < to; lane++) if (Math.min(few[lane], many[lane]) <= limit) bits |= 1 << (lane - from);
  return bits;
}

/** Adds `base` and the lane that is `shift` further on in `costs` to both totals, each up to its ceiling. Returns the least total. */
export function payLanes(
  few: Int32Array,
  many: Int32Array,
  costs: Int16Array,
  shift: number,
  base: number,
  fewCeiling: number,
  manyCeiling: number,
  from: number,
  to: number,
): number {
  let least = OUT;
  for (let lane = from; lane < to; lane++) {
    const cost = base + costs[shift + lane];
    few[lane] += Math.min(cost, fewCeiling);
    many[lane] += Math.min(cost, manyCeiling);
    least = Math.min(least, Math.min(few[lane], many[lane]));
  }
  return least;
}
