/**
 * Chooses the pieces of an input that are worth keeping. Each key, such as a byte, a character or a pair of bytes, has a
 * quota, and a piece is kept while its keys have some left. So what is rare is in the sample wherever it stands, what
 * repeats is not, and the sample has a bound. score/kernel/sampler.ts applies the same rule to words, in WebAssembly.
 */
import { CONTEXT_BYTES, NOVEL_PAIR_SHARE } from "../model/parameters.js";

type Units = Uint8Array | Uint16Array;

let pairs = new Uint16Array(0);

export class Sampler {
  /** By key: how many more times it is wanted. The default is once. */
  constructor(readonly quotas: Uint8Array = new Uint8Array(0x10000).fill(1)) {}

  /** Takes note of a piece that is kept. */
  spend(keys: Units): void {
    for (const key of keys) this.quotas[key] -= Math.sign(this.quotas[key]);
  }

  /** The places from `start` to `end` that have a wanted unit, each with the units around it. They do not overlap. */
  *excerptsOf(units: Units, start: number, end: number): Iterable<[from: number, to: number]> {
    for (let to = 0, at = this.nextIn(units, start, end); at < end; at = this.nextIn(units, to, end)) {
      const from = Math.max(to, at - CONTEXT_BYTES);
      to = at + CONTEXT_BYTES;
      this.spend(units.subarray(from, to));
      yield [from, to];
    }
  }

  /** Whether to keep a whole piece. Its keys are the bytes from `least` up, each paired with the byte before it. */
  keeps(piece: Uint8Array, least: number): boolean {
    if (pairs.length < piece.length) pairs = new Uint16Array(piece.length);
    let count = 0;
    let wanted = 0;
    for (let at = 0, before = 0x20; at < piece.length; before = piece[at++]) {
      if (piece[at] < least) continue;
      pairs[count] = (before << 8) | piece[at];
      if (this.quotas[pairs[count++]] > 0) wanted++;
    }
    if (wanted < count * NOVEL_PAIR_SHARE) return false;
    this.spend(pairs.subarray(0, count));
    return true;
  }

  private nextIn(units: Units, start: number, end: number): number {
    let at = start;
    while (at < end && this.quotas[units[at]] === 0) at++;
    return at;
  }
}
