/** What the start of the input costs as UTF-16 or UTF-32, and as anything else. */

import { ENCODINGS, type Encoding, isLittleEndian, isWide, unitSize } from "../../encoding/table.js";
import { onlyBlock } from "../../io/blocks.js";
import { NAT } from "../../model/format.js";
import { scoreUnicode, unicodeUnit } from "../../model/unicode.js";
import type { Rules } from "../../options.js";
import { Search } from "../../score/search.js";
import { PREFERRED, priorsUnder } from "../priors.js";
import { isOddControl } from "./binary.js";

/** How many bytes are read. */
export const HEAD = 512;

/** Text costs about 3.5 nats a byte in UTF-16 at worst (Chinese); other bytes taken for UTF-16 cost 7 or more. */
const PLAUSIBLE_PER_BYTE = 5 * NAT;
const PLAUSIBLE_SLACK = 4 * NAT;
/** How far over that the first characters may go. */
const BAD_START = 40 * NAT;
const DAMAGE = 14 * NAT;

export interface Priced {
  encoding: Encoding;
  /** Prior included. */
  cost: number;
}

const WIDE = ENCODINGS.filter(isWide).map((encoding) => ({
  encoding,
  size: unitSize(encoding),
  little: isLittleEndian(encoding),
  prior: Math.log(1000 / encoding.usage) * NAT,
}));

const units = new Uint16Array(HEAD / 2);

/** The wide readings of the first `length` bytes that could be text, if there are any. */
export function readWide(bytes: Uint8Array, length: number, rules: Rules, suggested: boolean): Priced[] | undefined {
  const { world } = rules.models().data;
  let readings: Priced[] | undefined;
  for (const { encoding, size, little, prior } of WIDE) {
    if (length < size || !rules.allows(encoding)) continue;
    // The top byte of a UTF-32 unit is always zero.
    if (size === 4 && bytes[little ? 3 : 0] !== 0) continue;
    const limit = length * PLAUSIBLE_PER_BYTE + PLAUSIBLE_SLACK;
    let cost = length % size === 0 ? 0 : DAMAGE;
    let count = 0;
    let floor = cost;
    let at = 0;
    for (; at + size <= length && floor <= at * PLAUSIBLE_PER_BYTE + BAD_START; at += size) {
      let unit = unitAt(bytes, at, size, little);
      if (size === 2 && (unit & 0xfc00) === 0xd800 && (unitAt(bytes, at + 2, 2, little) & 0xfc00) === 0xdc00) {
        at += 2;
        unit = 0x10000 + ((unit & 0x3ff) << 10);
      }
      unit = unicodeUnit(unit);
      if (unit === 0 && (count === 0 || units[count - 1] === 0)) continue;
      units[count++] = unit;
      floor += world.costs[unit];
    }
    if (at + size <= length || floor > limit || count === 0 || isTable(count)) continue;
    cost += scoreUnicode(world, units, count, false, limit);
    // Padding was passed over, and earns no allowance.
    if (cost > count * 2 * PLAUSIBLE_PER_BYTE + PLAUSIBLE_SLACK) continue;
    cost += prior - (rules.prefersEncoding(encoding) ? PREFERRED : 0);
    // Any two bytes are some UTF-16, however often they come. Without a NUL or a control, that is not worth weighing.
    if (!suggested && (count < 2 || cost > length * RANDOM_BYTE + RANDOM_PRIOR || isRepetitive(count))) continue;
    readings ??= [];
    readings.push({ encoding, cost });
  }
  return readings;
}

/** Whether the first `count` units are numbers rather than text: many are zero, or more than a stray one a control. */
function isTable(count: number): boolean {
  let zeros = 0;
  let controls = 0;
  for (let at = 0; at < count; at++) {
    if (units[at] === 0) zeros++;
    else if (units[at] < 0x80 ? isOddControl(units[at]) : units[at] < 0xa0) controls++;
  }
  return zeros > 1 + count / 5 || controls > 1 + count / 100;
}

function isRepetitive(count: number): boolean {
  return new Set(units.subarray(0, count)).size < Math.min(8, count / 2);
}

function unitAt(bytes: Uint8Array, at: number, size: number, little: boolean): number {
  if (at + size > bytes.length) return 0;
  if (size === 2) return little ? bytes[at] | (bytes[at + 1] << 8) : (bytes[at] << 8) | bytes[at + 1];
  const [first, second] = [unitAt(bytes, at, 2, little), unitAt(bytes, at + 2, 2, little)];
  return little ? second * 0x10000 + first : first * 0x10000 + second;
}

const NUL = 5 * NAT;
const NUL_IN_PADDING = NAT / 2;
const CONTROL = 10 * NAT;
const RANDOM_BYTE = Math.log(256) * NAT;
const RANDOM_PRIOR = 6 * NAT;

/** The cost of the first `length` bytes if they are not wide: the best that an encoding or chance can do. */
export function narrowCost(bytes: Uint8Array, length: number, rules: Rules): number {
  const { costs } = rules.models().data.world;
  let ascii = 0;
  let high = 0;
  for (let at = 0; at < length; at++) {
    const byte = bytes[at];
    if (byte === 0) ascii += at > 3 && bytes[at - 1] + bytes[at - 2] + bytes[at - 3] === 0 ? NUL_IN_PADDING : NUL;
    else if (byte >= 0x80) high++;
    else ascii += Math.min(costs[byte], CONTROL);
  }
  if (high === 0) return ascii;
  const search = Search.open(rules, priorsUnder(rules));
  search.take(onlyBlock(bytes.subarray(0, length)));
  // The letters have been paid for above, and repeated words, which the search leaves out, must be.
  const sampled = Math.min(search.totals.best(), search.totals.unknown) - search.scorer.spellingTotal;
  const cost = (sampled * high) / search.scoredBytes;
  search.release();
  return Math.min(ascii + cost, length * RANDOM_BYTE + RANDOM_PRIOR);
}
