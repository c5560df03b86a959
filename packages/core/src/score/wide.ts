/** What the start of the input costs as UTF-16 or UTF-32, and as anything else. */

import { ENCODINGS, type Encoding, isLittleEndian, isWide, unitSize } from "../encoding/table.js";
import { isOddControl } from "../io/ascii.js";
import { onlyBlock } from "../io/blocks.js";
import { choiceCost } from "../model/cost.js";
import { NAT, Script } from "../model/format.js";
import type { Models } from "../model/models.js";
import { scoreUnicode, unicodeUnit } from "../model/unicode.js";
import type { Guide } from "./evidence.js";
import { Scorer } from "./scorer.js";
import { RANDOM_BYTE } from "./text.js";

/** How many bytes are read. */
export const HEAD = 512;

/** A reading is given up when it has cost this much more than random bytes would. */
const MARGIN = 32 * NAT;

export interface WideScore {
  encoding: Encoding;
  cost: number;
}

const WIDE = ENCODINGS.filter(isWide).map((encoding) => ({
  encoding,
  size: unitSize(encoding),
  little: isLittleEndian(encoding),
}));

const units = new Uint16Array(HEAD / 2);

/** The wide readings of the first `length` bytes that are likelier than chance, if there are any. */
export function scoreWide(
  bytes: Uint8Array,
  length: number,
  models: Models,
  suggested: boolean,
): WideScore[] | undefined {
  const { unicode } = models.tables;
  let scores: WideScore[] | undefined;
  for (const { encoding, size, little } of WIDE) {
    // The top byte of a UTF-32 unit is always zero.
    if (length < size || (size === 4 && bytes[little ? 3 : 0] !== 0)) continue;
    let cost = length % size === 0 ? 0 : models.prices.cut;
    let count = 0;
    let floor = cost;
    let at = 0;
    for (; at + size <= length && floor <= at * RANDOM_BYTE + MARGIN; at += size) {
      let unit = unitAt(bytes, at, size, little);
      if (size === 2 && (unit & 0xfc00) === 0xd800 && (unitAt(bytes, at + 2, 2, little) & 0xfc00) === 0xdc00) {
        at += 2;
        unit = 0x10000 + ((unit & 0x3ff) << 10);
      }
      unit = unicodeUnit(unit);
      if (unit === 0 && (count === 0 || units[count - 1] === 0)) continue;
      units[count++] = unit;
      floor += unicode.costs[unit];
    }
    // Padding was passed over, and earns no allowance.
    const limit = count * 2 * RANDOM_BYTE;
    if (at + size <= length || floor > limit + (suggested ? models.prices.cut : 0) || count === 0 || isTable(count))
      continue;
    cost += scoreUnicode(unicode, models.prices, units, 0, count, Script.latin, false);
    // Any two bytes are some UTF-16, however often they come. Without a NUL or a control, that is not worth weighing.
    if (!suggested && (count < 2 || cost > limit || isRepetitive(count))) continue;
    scores ??= [];
    scores.push({ encoding, cost });
  }
  return scores;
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

/** The cost of some bytes if they are not wide, with its prior: the best that an encoding or chance can do. */
export function narrowCost(bytes: Uint8Array, models: Models, guide: Guide): number {
  const { prices, tables } = models;
  let ascii = 0;
  let high = 0;
  let counted = 0;
  for (let at = 0, nuls = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    nuls = byte === 0 ? nuls + 1 : 0;
    if (nuls < 4) counted++;
    // A run of NULs is one thing, whose length costs its logarithm.
    if (nuls > 0) ascii += nuls === 1 ? prices.nul : choiceCost(nuls) - choiceCost(nuls - 1);
    else if (byte >= 0x80) high++;
    else ascii += Math.min(tables.unicode.costs[byte], prices.nul + prices.control);
  }
  if (high === 0) return ascii;
  const scorer = Scorer.open(models, guide);
  scorer.take(onlyBlock(bytes));
  const { best, unknown, spellingTotal, highBytes } = scorer.search();
  // The letters have been paid for above, and the words that the sample leaves out must be.
  const sampled = Math.min(best, unknown + prices.unknown) - spellingTotal;
  return Math.min(ascii + (sampled * high) / highBytes, counted * RANDOM_BYTE + prices.unknown);
}
