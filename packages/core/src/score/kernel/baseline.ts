/**
 * What a sample costs with no encoding assumed: its ASCII as English, and each word as bytes of an unknown encoding.
 * Those bytes are priced by their frequency so far, as in a Chinese restaurant process.
 */
import { isDigit, isLetter, isSmall } from "../../io/ascii.js";
import { OUT } from "../../model/cost.js";
import { Letter, Place, Shape } from "../../model/format.js";
import { scoreLetters, trigramCost } from "../../model/letter-table.js";
import { FEW_WORDS, LATIN_CONCENTRATION, PAIR_CONCENTRATION, SCRIPT_CONCENTRATION } from "../../model/parameters.js";
import { nextState } from "../../model/shape.js";
import { either } from "./branchless.js";
import { sample } from "./sample.js";
import { CAPACITY, MOST_WORDS } from "./sizes.js";
import { choiceCosts, lettersOf, prices, tables } from "./tables.js";

class Baseline {
  /** By ASCII byte of the sample: a letter's cost as English with its case, or the cost of "@", "[" and the like. */
  readonly ascii = new Uint8Array(CAPACITY);
  /** By byte of the sample: whether it is not ASCII, and the first of its value. */
  readonly novel = new Uint8Array(CAPACITY);
  /** By word: the cost of its ASCII letters as English, their case aside; and whether they are all capitals. */
  readonly spelling = new Int32Array(MOST_WORDS);
  readonly capitals = new Uint8Array(MOST_WORDS);
  /** By word: its cost in an unknown encoding. */
  readonly unknown = new Int32Array(MOST_WORDS);
  /** The cost of all the words in an unknown script, and in an unknown Latin page. */
  unknownScript = 0;
  unknownLatin = 0;
}

export const baseline = new Baseline();

const PAIR_SLOTS = 0x1000;

/** The non-ASCII bytes so far: in all, in how many runs, by value, by the value before, and by a hash of both. */
class Counts {
  total = 0;
  runs = 0;
  readonly ofByte = new Uint16Array(0x100);
  readonly afterByte = new Uint16Array(0x100);
  readonly ofPair = new Uint16Array(PAIR_SLOTS);
}

const counts = new Counts();
/** The sample with `Place.none` for each non-ASCII byte. */
const masked = new Uint16Array(CAPACITY);

/** Call when the sample has changed. */
export function prepareBaseline(): void {
  const { words } = sample;
  baseline.unknownScript = baseline.unknownLatin = counts.total = counts.runs = 0;
  for (let word = 0; word < words; word++) {
    priceAscii(word);
    priceUnknown(word);
  }
  counts.ofByte.fill(0, 0x80, 0x100);
  counts.afterByte.fill(0, 0x80, 0x100);
  counts.ofPair.fill(0, 0, PAIR_SLOTS);
}

/** Fills in `ascii`, `spelling` and `capitals` for a word. */
export function priceAscii(word: number): void {
  const { bytes, starts } = sample;
  const { ascii } = baseline;
  const { size, costs } = tables.shape;
  let total = 0;
  let upper = 0;
  let state: number = Shape.edge;
  const from = starts[word] + 1;
  const to = starts[word + 1] - 1;
  const hasAscii = sample.highCounts[word] < to - from;
  for (let at = from, first = 0, second = 0; hasAscii && at < to; at++) {
    const byte = bytes[at];
    if (!isLetter(byte)) {
      if (byte < 0x80) ascii[at] = byte >= 0x40 ? costs[Shape.lower * size + Shape.bracket] : 0;
      first = second = Letter.boundary;
      state = Shape.edge;
      continue;
    }
    const english = lettersOf(tables.english);
    const symbol = english.letters[byte] & 0xff;
    let cost = trigramCost(english, first, second, symbol);
    if (!isLetter(bytes[at + 1])) cost += trigramCost(english, second, symbol, Letter.boundary);
    total += cost;
    const shape = isSmall(byte) ? Shape.lower : Shape.upper;
    upper += shape === Shape.upper ? 1 : -CAPACITY;
    ascii[at] = Math.min(255, cost + costs[state * size + shape]);
    state = nextState(state, shape, size);
    first = second;
    second = symbol;
  }
  ascii[from - 1] = 0;
  ascii[to] = 0;
  baseline.spelling[word] = total;
  baseline.capitals[word] = upper > 1 ? 1 : 0;
}

/** As a word in some script of its own, and as a Latin word in which each non-ASCII byte is some letter. */
function priceUnknown(word: number): void {
  const { bytes, starts } = sample;
  const { ascii, novel, spelling } = baseline;
  const { size, costs } = tables.shape;
  const from = starts[word];
  const to = starts[word + 1];
  // Once a few words without an ASCII letter have spoken against a Latin page, the rest need not.
  const model = spelling[word] > 0 || word < FEW_WORDS ? tables.masked : null;
  let { total, runs } = counts;
  let script = 0;
  let latin = 0;
  let both = 0;
  for (let at = from + 1, before = bytes[from]; at < to; at++) {
    const byte = bytes[at];
    // A run of non-ASCII bytes goes on or ends as the runs so far have, by Laplace's rule of succession.
    if (before >= 0x80) script += choiceCosts[total + 2] - choiceCosts[byte >= 0x80 ? total - runs + 1 : ++runs];
    if (byte >= 0x80) {
      const count = counts.ofByte[byte];
      const alone = byteCost(count, total, SCRIPT_CONCENTRATION);
      script += before >= 0x80 ? pairCost(before, byte, alone) : alone + (at > from + 1 ? prices.foreignWord : 0);
      if (model) latin += byteCost(count, total, LATIN_CONCENTRATION);
      counts.ofByte[byte] = count + 1;
      total++;
      novel[at] = count === 0 ? 1 : 0;
    } else {
      if (before >= 0x80 && isLetter(byte)) script += prices.foreignWord;
      both += ascii[at];
      novel[at] = 0;
    }
    if (model) masked[at] = byte < 0x80 ? byte : Place.none;
    if ((byte ^ before) >= 0x80) both += isDigit(Math.min(byte, before)) ? costs[Shape.lower * size + Shape.digit] : 0;
    before = byte;
  }
  counts.total = total;
  counts.runs = runs;
  latin = model ? latin - spelling[word] + scoreLetters(lettersOf(model), masked, from + 1, to, OUT) : script;
  baseline.unknownScript += both + script;
  baseline.unknownLatin += both + latin;
  baseline.unknown[word] = both + Math.min(script, latin);
}

/** A script of two bytes a character repeats its pairs. `alone` is the byte's cost with no regard to the one before. */
function pairCost(before: number, byte: number, alone: number): number {
  const slot = (before * 0x9d + byte * 0x1f3) & (PAIR_SLOTS - 1);
  const count = counts.ofPair[slot];
  const total = choiceCosts[counts.afterByte[before] + PAIR_CONCENTRATION];
  counts.ofPair[slot] = count + 1;
  counts.afterByte[before] += 1;
  const unseen = total - choiceCosts[PAIR_CONCENTRATION] + alone;
  return Math.min(unseen, either(count > 0, total - choiceCosts[count], OUT));
}

/** The cost of a byte that has come `count` times in `total`. */
function byteCost(count: number, total: number, concentration: number): number {
  const weight = either(count > 0, choiceCosts[count], choiceCosts[concentration] - choiceCosts[0x80]);
  return choiceCosts[total + concentration] - weight;
}
