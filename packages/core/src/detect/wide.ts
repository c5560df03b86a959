/** UTF-16 and UTF-32 without a byte order mark, judged by how the start of the input reads. */
import { ENCODINGS, type Encoding, isLittleEndian, isWide, UTF8, unitSize } from "../encodings.js";
import { NAT } from "../model/format.js";
import { scoreWorld, worldUnit } from "../model/world.js";
import type { Candidate, Detection } from "../types.js";
import { answer, WORTH_LISTING } from "./answers.js";
import { type Block, onlyBlock } from "./blocks.js";
import { Contest } from "./contest.js";
import type { Rules } from "./rules.js";
import { OUT } from "./priors.js";
import { WideValidator } from "./validators.js";

/** How many bytes are read. */
const HEAD = 512;

/** Text costs about 3.5 nats a byte in UTF-16 at worst (Chinese); other bytes taken for UTF-16 cost 7 or more. */
const PLAUSIBLE_PER_BYTE = 5 * NAT;
const PLAUSIBLE_SLACK = 4 * NAT;
const DAMAGE = 14 * NAT;
const PREFERRED = 4 * NAT;

interface Priced {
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
function readWide(bytes: Uint8Array, length: number, rules: Rules): Priced[] | undefined {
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
    for (let at = 0; at + size <= length && floor <= limit; at += size) {
      let unit = unitAt(bytes, at, size, little);
      if (size === 2 && (unit & 0xfc00) === 0xd800 && (unitAt(bytes, at + 2, 2, little) & 0xfc00) === 0xdc00) {
        at += 2;
        unit = 0x10000 + ((unit & 0x3ff) << 10);
      }
      unit = worldUnit(unit);
      if (unit === 0 && (count === 0 || units[count - 1] === 0)) continue;
      units[count++] = unit;
      floor += world.costs[unit];
    }
    if (floor > limit || count === 0) continue;
    cost += scoreWorld(world, units, count, false, limit);
    // Padding was passed over, and earns no allowance.
    if (cost > count * 2 * PLAUSIBLE_PER_BYTE + PLAUSIBLE_SLACK) continue;
    readings ??= [];
    readings.push({ encoding, cost: cost + prior - (rules.prefersEncoding(encoding) ? PREFERRED : 0) });
  }
  return readings;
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
function narrowCost(bytes: Uint8Array, length: number, rules: Rules): number {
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
  const contest = Contest.open(rules);
  contest.take(onlyBlock(bytes.subarray(0, length)));
  // The letters have been paid for above, and repeated words, which the contest leaves out, must be.
  const sampled = Math.min(contest.standings.best(), contest.standings.stranger) - contest.scorer.spellingTotal;
  const cost = (sampled * high) / contest.scoredBytes;
  contest.release();
  return Math.min(ascii + cost, length * RANDOM_BYTE + RANDOM_PRIOR);
}

/** The wide encodings that the start of the input could be in, each with its probability. */
export class WideReading {
  private constructor(private readonly rivals: { validator: WideValidator; confidence: number }[]) {}

  static open(bytes: Uint8Array, rules: Rules): WideReading | undefined {
    const length = Math.min(bytes.length, HEAD);
    const readings = readWide(bytes, length, rules);
    if (!readings) return undefined;
    const narrowAllowed = ENCODINGS.some((encoding) => !isWide(encoding) && rules.allows(encoding));
    const narrow = narrowAllowed ? narrowCost(bytes, length, rules) : OUT;
    const least = Math.min(narrow, ...readings.map(({ cost }) => cost));
    const weigh = (cost: number): number => Math.exp((least - cost) / NAT);
    const total = readings.reduce((sum, { cost }) => sum + weigh(cost), weigh(narrow));
    const rivals = readings
      .map(({ encoding, cost }) => ({ validator: new WideValidator(encoding), confidence: weigh(cost) / total }))
      .filter(({ confidence }) => confidence >= WORTH_LISTING);
    return rivals.length > 0 ? new WideReading(rivals) : undefined;
  }

  take(block: Block): void {
    for (const { validator } of this.rivals) validator.check(block);
  }

  /** Joins these candidates to those of the narrow reading. */
  end(narrow: Detection, size: number): Detection {
    const { rivals } = this;
    let share = rivals.reduce((sum, { confidence }) => sum + confidence, 0);
    // Valid UTF-8 with a non-ASCII character ranks first here as well.
    const scale = narrow.encoding === UTF8.name && !narrow.malformed ? Math.min(1, narrow.confidence / 4 / share) : 1;
    share *= scale;
    const candidates: Candidate[] = [
      ...narrow.candidates.map((candidate) => ({ ...candidate, confidence: candidate.confidence * (1 - share) })),
      ...rivals.map(({ validator, confidence }) => ({
        encoding: validator.encoding.name,
        confidence: confidence * scale,
        language: null,
        sameAs: [],
      })),
    ]
      .sort((a, b) => b.confidence - a.confidence)
      .filter(({ confidence }, place) => place === 0 || confidence >= WORTH_LISTING);
    const winner = rivals.find(({ validator }) => validator.encoding.name === candidates[0].encoding);
    if (!winner) return { ...narrow, confidence: candidates[0].confidence, candidates };
    if (narrow.method === "binary" && share < 0.5) return narrow;
    return answer("model", candidates, winner.validator.malformed, size);
  }
}
