/** A sample's words under a multi-byte encoding or UTF-8: decoded, with a price for the bytes that do not decode. */
import { scoreCharacters } from "../../model/character-table.js";
import { type CodeTable, LENGTH_SHIFT, readCharacter } from "../../model/code-table.js";
import { OUT } from "../../model/cost.js";
import { NO_CHARACTER } from "../../model/format.js";
import { unicodeUnit } from "../../model/unicode.js";
import { baseline } from "./baseline.js";
import { beam, boundAt, DROPPED, pay, roomFor, totalOf } from "./beam.js";
import { either } from "./branchless.js";
import { context } from "./context.js";
import { EDGE, INPUT_END, OUR_CUT, sample } from "./sample.js";
import { CAPACITY, MOST_WORDS, NO_COST } from "./sizes.js";
import { charactersOf, choiceCosts, firstScript, lanesOf, prices, pruning, tables, wordCosts } from "./tables.js";

/** The first `words` of the sample, decoded. A word is read only when it is asked for. */
class Decoded {
  /** Null for UTF-8. */
  table: CodeTable | null = null;
  words = 0;
  /** Word n is `starts[n]` to `starts[n + 1]` of these UTF-16 units. */
  readonly units = new Uint16Array(CAPACITY);
  readonly starts = new Uint16Array(MOST_WORDS);
  /** The errors, the non-ASCII characters that decoded, and those of them that are GB 18030's four bytes. */
  errors = 0;
  characters = 0;
  unmodelled = 0;
  /** By word: the cost of its errors, and of the ASCII that the character models see only as a class. */
  readonly shared = new Int32Array(MOST_WORDS);
  /** By offset in `units`: the most that it costs, which is less where the text has used it before. */
  readonly ceilings = new Uint8Array(CAPACITY);
  /** A bit for each unit that is one of the `different` ones so far. */
  readonly used = new Int32Array(0x10000 >> 5);
  different = 0;
}

export const decoded = new Decoded();

/** For `realign`, by byte of the sample: whether to skip it, and the least cost from there to the end of its word. */
const skips = new Uint8Array(CAPACITY);
const ahead = new Int32Array(CAPACITY + 4);

export function open(table: CodeTable | null): void {
  for (let at = decoded.starts[decoded.words]; at > 0; at--) decoded.used[decoded.units[at - 1] >> 5] = 0;
  decoded.table = table;
  decoded.words = decoded.errors = decoded.characters = decoded.unmodelled = decoded.different = 0;
}

/** Takes the beam's languages through a word, and says whether any is left. Each is scored, and dropped, by itself. */
export function advance(word: number): boolean {
  const { units, starts, ceilings } = decoded;
  const { first, count } = firstScript(beam.scripts);
  const shared = sharedCost(word);
  // After the last word, only the languages that come near the reading's best are kept.
  const width = word + 1 < sample.words ? beam.width : Math.min(beam.width, pruning.sameText + context.unspaced);
  for (let lane = first, least = OUT; lane < first + count; lane++) {
    const total = totalOf(lane);
    if (total > DROPPED) continue;
    // A word can be a whole sentence, so the beam holds within it too.
    const room = Math.min(roomFor(word, total), least + width - total) - shared;
    const language = tables.byLane[lane];
    const cost =
      room < 0
        ? NO_COST
        : scoreCharacters(charactersOf(language), units, ceilings, starts[word], starts[word + 1], room);
    if (cost <= room) least = Math.min(least, total + shared + cost);
    wordCosts[lanesOf(word) + lane] = cost <= room ? Math.min(cost, NO_COST) : NO_COST;
  }
  if (!pay(word, shared, NO_COST, 0)) return false;
  for (let lane = first, bound = boundAt(word); lane < first + count; lane++) {
    if (totalOf(lane) <= bound) continue;
    beam.few[lane] = OUT;
    beam.many[lane] = OUT;
  }
  return true;
}

/** A letter beside a digit, or at the very end, looks like a cut character; but a text would have whole ones too. */
export function emptyCost(): number {
  return decoded.characters === 0 ? prices.noCharacter : 0;
}

/** What every language pays for a word, which is then decoded. Ask for the words in order. */
export function sharedCost(word: number): number {
  if (word < decoded.words) return decoded.shared[word];
  const { table, errors, characters } = decoded;
  let cost = decode(word, false);
  // One stray byte makes an error or two. A word with more is in another encoding, and a lone error has shifted nothing.
  const faults = decoded.errors - errors;
  if (table && (faults === 2 || (faults === 1 && decoded.characters > characters)) && realign(table, word)) {
    decoded.characters = characters;
    cost = decode(word, true);
  }
  markRepeats(word);
  decoded.shared[decoded.words++] = cost;
  return cost;
}

/** Returns the shared cost. */
function decode(word: number, realigned: boolean): number {
  const { bytes, starts } = sample;
  const { table, units } = decoded;
  let count = decoded.starts[word];
  let cost = 0;
  for (let at = starts[word], end = starts[word + 1]; at < end; ) {
    const byte = bytes[at];
    if (byte < 0x80) {
      cost += baseline.ascii[at++];
      units[count++] = byte;
      continue;
    }
    let next = table ? readCharacter(table, bytes, at, end) : readUtf8(at);
    if (realigned && skips[at]) next = 1 << LENGTH_SHIFT;
    const size = next >> LENGTH_SHIFT;
    if ((next & 0xffff) === NO_CHARACTER) {
      if (bytes[at - 1] !== OUR_CUT && bytes[at + size] !== OUR_CUT) decoded.errors++;
      // Three bytes in UTF-8's form are no accident, even without their fourth.
      if (size === 3 && byte >= 0xf0) decoded.characters++;
      cost += errorCost(at, size);
      units[count++] = EDGE;
    } else {
      decoded.characters++;
      const isUnmodelled = size === 4 && table !== null && (table as CodeTable).hasFourBytes;
      if (isUnmodelled) {
        cost += prices.noCharacter;
        decoded.unmodelled++;
      }
      units[count++] = isUnmodelled ? EDGE : next;
    }
    at += size;
  }
  decoded.starts[word + 1] = count;
  return cost;
}

/** An invalid sequence is a heavy cost, not a veto. One at either end of the input may only have been cut. */
function errorCost(at: number, size: number): number {
  const before = sample.bytes[at - 1];
  const after = sample.bytes[at + size];
  if (before === OUR_CUT || after === OUR_CUT) return size * choiceCosts[0x80];
  return (before === INPUT_END || after === INPUT_END ? prices.cut : prices.invalid) + (size - 1) * choiceCosts[0x80];
}

/**
 * A byte too many or too few shifts every pair up to the next ASCII, and the error shows only there. This finds,
 * from the end backwards, the bytes to skip that give the commonest characters. Says whether there are any.
 */
function realign(table: CodeTable, word: number): boolean {
  const { bytes, starts } = sample;
  const end = starts[word + 1];
  let found = false;
  ahead[end] = 0;
  for (let at = end - 1, from = starts[word]; at > from; at--) {
    ahead[at] = ahead[at + 1];
    if (bytes[at] < 0x80) continue;
    const next = readCharacter(table, bytes, at, end);
    const skipping = ahead[at] + errorCost(at, 1);
    const reading = ahead[at + (next >> LENGTH_SHIFT)] + tables.unicode.costs[next & 0xffff];
    const skipped = (next & 0xffff) === NO_CHARACTER || skipping < reading;
    skips[at] = skipped ? 1 : 0;
    ahead[at] = skipped ? skipping : reading;
    if (skipped) found = true;
  }
  return found;
}

/** A text uses its own characters again, however rare they are elsewhere. */
function markRepeats(word: number): void {
  const { units, starts, used, ceilings } = decoded;
  let { different } = decoded;
  for (let at = starts[word], end = starts[word + 1]; at < end; at++) {
    const unit = units[at];
    const repeated = ((used[unit >> 5] >> unit) & 1) === 1;
    const added = either(repeated, 0, either(unit < 0x80, 0, 1));
    ceilings[at] = either(repeated, prices.repeatedCharacter + choiceCosts[different], 0xff);
    used[unit >> 5] |= added << unit;
    different += added;
  }
  decoded.different = different;
}

/** As `readCharacter`. The context byte after a word ends any sequence. */
function readUtf8(at: number): number {
  const { bytes } = sample;
  const lead = bytes[at];
  let taken = 1;
  if (lead < 0xc2 || lead > 0xf4) {
    // What is left of a character whose start was cut off is one error, not one a byte.
    if (lead < 0xc0 && bytes[at - 1] <= OUR_CUT) while (taken < 3 && (bytes[at + taken] & 0xc0) === 0x80) taken++;
    return taken << LENGTH_SHIFT;
  }
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  // The second byte's range shuts out overlong forms, surrogates and code points past U+10FFFF.
  const low = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  const high = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  if (bytes[at + 1] < low || bytes[at + 1] > high) return 1 << LENGTH_SHIFT;
  let codePoint = lead & (0x7f >> length);
  for (; taken < length && (bytes[at + taken] & 0xc0) === 0x80; taken++)
    codePoint = (codePoint << 6) | (bytes[at + taken] & 0x3f);
  return (taken << LENGTH_SHIFT) | (taken < length ? NO_CHARACTER : unicodeUnit(codePoint));
}
