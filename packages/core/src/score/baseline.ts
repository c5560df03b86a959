/** What a sample costs with no encoding assumed: its ASCII as English, and each word as bytes of an unknown encoding. */
import { isDigit, isLetter, isSmall } from "../io/ascii.js";
import { choiceCost, OUT } from "../model/cost.js";
import { Letter, Place, Shape } from "../model/format.js";
import type { Models } from "../model/models.js";
import { nextState } from "../model/shape.js";
import { CAPACITY, MOST_WORDS, type Sample } from "./sample.js";

/**
 * An unknown encoding's bytes are priced by their frequency so far, as in a Chinese restaurant process. These are its
 * concentrations: a script of its own has some dozens of frequent bytes, a Latin page a handful, and a byte a few usual followers.
 */
const CONCENTRATION = { script: 48, latin: 6, pair: 12 };

/** Pairs of bytes are counted by a hash. */
const PAIR_SLOTS = 0x1000;

/** The length of a run of them that is expected before any is seen. */
const RUN = 4;

export class Baseline {
  /** By byte of the sample: an ASCII letter's cost as English with its case, or the cost of "@", "[" and the like. */
  readonly ascii = new Uint8Array(CAPACITY);
  /** By word: its ASCII letters as English, their case aside. */
  readonly spelling = new Int32Array(MOST_WORDS);
  spellingTotal = 0;
  /** By word: its cost under an unknown encoding. */
  readonly unknown = new Int32Array(MOST_WORDS);
  /** The cost of all the words in an unknown script, and in an unknown Latin page. */
  unknownScript = 0;
  unknownLatin = 0;
  /** By word: whether it has ASCII capitals, and no small ASCII letter. */
  readonly capitals = new Uint8Array(MOST_WORDS);

  private readonly masked = new Uint16Array(CAPACITY);
  private readonly counts = new Int32Array(0x100);
  private readonly pairs = new Uint16Array(PAIR_SLOTS);
  private readonly followers = new Int32Array(0x100);
  private met = 0;
  private runs = 0;

  constructor(
    private readonly models: Models,
    private readonly sample: Sample,
  ) {}

  /** Call when the sample has changed. */
  prepare(): void {
    const { sample } = this;
    this.spellingTotal = this.unknownScript = this.unknownLatin = this.met = this.runs = 0;
    for (let word = 0; word < sample.words; word++) {
      this.spell(word);
      this.spellingTotal += this.spelling[word];
      this.priceUnknown(word);
    }
    for (let index = 0; index < sample.seenCount; index++)
      this.counts[sample.seen[index]] = this.followers[sample.seen[index]] = 0;
    for (let at = 1; at < sample.length; at++) this.pairs[pairSlot(sample.bytes[at - 1], sample.bytes[at])] = 0;
  }

  private spell(word: number): void {
    const { bytes, starts } = this.sample;
    const { size, costs } = this.models.tables.shape;
    let total = 0;
    let capitals = 0;
    let state: number = Shape.edge;
    for (let at = starts[word], first = 0, second = 0; at < starts[word + 1]; at++) {
      const byte = bytes[at];
      if (byte >= 0x80 || !isLetter(byte)) {
        this.ascii[at] = byte >= 0x40 && byte < 0x80 ? costs[Shape.lower * size + Shape.bracket] : 0;
        first = second = Letter.boundary;
        state = Shape.edge;
        continue;
      }
      const model = this.models.tables.english.letters();
      const symbol = model.letters[byte] & 0xff;
      let cost = model.costOf(first, second, symbol);
      if (!isLetter(bytes[at + 1])) cost += model.costOf(second, symbol, Letter.boundary);
      total += cost;
      const shape = isSmall(byte) ? Shape.lower : Shape.upper;
      capitals += shape === Shape.upper ? 1 : -CAPACITY;
      this.ascii[at] = Math.min(255, cost + costs[state * size + shape]);
      state = nextState(state, shape, size);
      first = second;
      second = symbol;
    }
    this.spelling[word] = total;
    this.capitals[word] = capitals > 1 ? 1 : 0;
  }

  /** As a word in some script of its own, and as a Latin word in which each non-ASCII byte is some letter. */
  private priceUnknown(word: number): void {
    const { bytes, starts } = this.sample;
    const { counts, masked } = this;
    const { tables, prices } = this.models;
    const from = starts[word];
    const to = starts[word + 1];
    const { size, costs } = tables.shape;
    let script = 0;
    let latin = -this.spelling[word];
    for (let at = from + 1; at < to; at++) {
      const byte = bytes[at];
      const high = byte >= 0x80;
      if (bytes[at - 1] >= 0x80) {
        // Runs of non-ASCII bytes go on or end as they have so far.
        script += choiceCost(this.met + RUN) - choiceCost(high ? this.met - this.runs + RUN - 1 : ++this.runs);
        if (isLetter(byte)) script += prices.unknownSwitch;
      } else if (high && at > from + 1) script += prices.unknownSwitch;
      if (isDigit(byte) !== isDigit(bytes[at - 1]) && (high || bytes[at - 1] >= 0x80)) {
        script += costs[Shape.lower * size + Shape.digit];
        latin += costs[Shape.lower * size + Shape.digit];
      }
      masked[at] = high ? Place.none : byte;
      if (high) {
        script += this.followerCost(bytes[at - 1], byte, byteCost(counts[byte], this.met, CONCENTRATION.script));
        latin += byteCost(counts[byte]++, this.met++, CONCENTRATION.latin);
      } else {
        script += this.ascii[at];
        latin += this.ascii[at];
      }
    }
    // Once a few words without an ASCII letter have spoken against a Latin page, the rest need not.
    const wordLike = this.spelling[word] > 0 || word < 4;
    latin = tables.masked && wordLike ? latin + tables.masked.letters().score(masked, from + 1, to, OUT) : script;
    this.unknownScript += script;
    this.unknownLatin += latin;
    this.unknown[word] = Math.min(script, latin);
  }

  /** A script of two bytes a character repeats its pairs. `alone` is the byte's cost with no regard to the one before. */
  private followerCost(before: number, byte: number, alone: number): number {
    if (before < 0x80) return alone;
    const total = choiceCost(this.followers[before]++ + CONCENTRATION.pair);
    const count = this.pairs[pairSlot(before, byte)]++;
    const unseen = total - choiceCost(CONCENTRATION.pair) + alone;
    return count > 0 ? Math.min(unseen, total - choiceCost(count)) : unseen;
  }
}

function pairSlot(first: number, second: number): number {
  return (first * 0x9d + second * 0x1f3) & (PAIR_SLOTS - 1);
}

/** The cost of a byte that has come `count` times among `met`. */
function byteCost(count: number, met: number, concentration: number): number {
  const total = choiceCost(met + concentration);
  return count > 0 ? total - choiceCost(count) : total - choiceCost(concentration) + choiceCost(0x80);
}
