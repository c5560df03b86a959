/** A sample's words under a multi-byte encoding or UTF-8: decoded, with a price for the bytes that do not decode. */
import { codePointAt, sequenceLength } from "../encoding/utf8.js";
import { type Charset, LENGTH_SHIFT } from "../model/charset.js";
import { choiceCost } from "../model/cost.js";
import { NO_CHARACTER } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { unicodeUnit } from "../model/unicode.js";
import type { Baseline } from "./baseline.js";
import { CAPACITY, EDGE, INPUT_END, MOST_WORDS, OUR_CUT, type Sample } from "./sample.js";

export class MultiByteReader {
  /** Word n is `starts[n]` to `starts[n + 1]` of these. */
  readonly units = new Uint16Array(CAPACITY);
  readonly starts = new Int32Array(MOST_WORDS);
  /** By word: the cost of its errors, and of the ASCII that the character models see only as a class. */
  private readonly shared = new Int32Array(MOST_WORDS);
  /** In the words that have been read: the errors, and the non-ASCII characters that decoded. */
  errors = 0;
  characters = 0;

  private charset: Charset | undefined;
  private read = 0;
  /** By unit: the most that it costs, which is less where the text has used it before. */
  private readonly ceilings = new Uint8Array(CAPACITY);
  /** By unit: whether it is one of the `different` ones so far. */
  private readonly used = new Uint8Array(0x10000);
  private different = 0;
  private readonly skips = new Uint8Array(CAPACITY);
  private readonly ahead = new Int32Array(CAPACITY + 4);

  constructor(
    private readonly models: Models,
    private readonly sample: Sample,
    private readonly baseline: Baseline,
  ) {}

  /** Starts reading under `charset`, or as UTF-8 without one. A word is read only when it is asked for. */
  open(charset: Charset | undefined): void {
    for (let at = this.different > 0 ? this.starts[this.read] : 0; at > 0; at--) this.used[this.units[at - 1]] = 0;
    this.charset = charset;
    this.errors = this.characters = this.read = this.different = 0;
  }

  /** Ask for the words in order. Anything past `limit` may stand for more. */
  costOf(language: Language, word: number, limit: number): number {
    const { units, ceilings, starts } = this;
    const shared = this.sharedCost(word);
    if (shared > limit) return shared;
    return shared + language.characters().score(units, ceilings, starts[word], starts[word + 1], limit - shared);
  }

  sharedCost(word: number): number {
    const { charset } = this;
    if (word < this.read) return this.shared[word];
    const { errors, characters } = this;
    this.read++;
    this.readWord(charset, word, false);
    if (!charset) return this.shared[word];
    // One stray byte makes an error or two. A word with more is in another encoding.
    const mendable = this.errors > errors && this.errors - errors <= 1 + (this.characters - characters) / 4;
    if (mendable && this.realign(charset, word)) {
      this.characters = characters;
      this.readWord(charset, word, true);
    }
    this.markRepeats(word);
    return this.shared[word];
  }

  private readWord(charset: Charset | undefined, word: number, realigned: boolean): void {
    const { bytes, starts } = this.sample;
    const { prices } = this.models;
    const { units } = this;
    const end = starts[word + 1];
    let count = this.starts[word];
    let cost = 0;
    for (let at = starts[word]; at < end; ) {
      const byte = bytes[at];
      if (byte < 0x80) {
        cost += this.baseline.ascii[at++];
        units[count++] = byte;
        continue;
      }
      let read = charset ? charset.read(bytes, at, end) : readUtf8(bytes, at);
      if (realigned && this.skips[at]) read = 1 << LENGTH_SHIFT;
      const size = read >> LENGTH_SHIFT;
      if ((read & 0xffff) === NO_CHARACTER) {
        if (bytes[at - 1] !== OUR_CUT && bytes[at + size] !== OUR_CUT) this.errors++;
        // Three bytes in UTF-8's form are no accident, even without their fourth.
        if (size === 3 && byte >= 0xf0) this.characters++;
        cost += this.errorCost(at, size);
        units[count++] = EDGE;
      } else {
        this.characters++;
        const outside = charset !== undefined && size === 4;
        if (outside) cost += prices.fourByte;
        units[count++] = outside ? EDGE : read;
      }
      at += size;
    }
    this.starts[word + 1] = count;
    this.shared[word] = cost;
  }

  /** An invalid sequence is a heavy cost, not a veto. One at either end of the input may only have been cut. */
  private errorCost(at: number, size: number): number {
    const { invalid, cut, skippedByte } = this.models.prices;
    const before = this.sample.bytes[at - 1];
    const after = this.sample.bytes[at + size];
    if (before === OUR_CUT || after === OUR_CUT) return size * skippedByte;
    return (before === INPUT_END || after === INPUT_END ? cut : invalid) + (size - 1) * skippedByte;
  }

  /**
   * A byte too many or too few shifts every pair up to the next ASCII, and the error shows only there. This finds,
   * from the end backwards, the bytes to skip that give the commonest characters. Says whether there are any.
   */
  private realign(charset: Charset, word: number): boolean {
    const { bytes, starts } = this.sample;
    const { costs } = this.models.tables.unicode;
    const { ahead, skips } = this;
    const end = starts[word + 1];
    let found = false;
    ahead[end] = 0;
    for (let at = end - 1; at > starts[word]; at--) {
      ahead[at] = ahead[at + 1];
      if (bytes[at] < 0x80) continue;
      const read = charset.read(bytes, at, end);
      const skipping = ahead[at] + this.errorCost(at, 1);
      const reading = ahead[at + (read >> LENGTH_SHIFT)] + costs[read & 0xffff];
      skips[at] = (read & 0xffff) === NO_CHARACTER || skipping < reading ? 1 : 0;
      ahead[at] = skips[at] ? skipping : reading;
      found ||= skips[at] === 1;
    }
    return found;
  }

  /** A text uses its own characters again, however rare they are elsewhere. */
  private markRepeats(word: number): void {
    const { units, used, ceilings, starts } = this;
    const { repeatedCharacter } = this.models.prices;
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      const unit = units[at];
      ceilings[at] = used[unit] ? repeatedCharacter + choiceCost(this.different) : 0xff;
      if (unit < 0x80 || used[unit]) continue;
      used[unit] = 1;
      this.different++;
    }
  }
}

function readUtf8(bytes: Uint8Array, at: number): number {
  let length = sequenceLength(bytes, at);
  if (length > 0) return (length << LENGTH_SHIFT) | unicodeUnit(codePointAt(bytes, at, length));
  // What is left of a character whose start was cut off is one error, not one a byte.
  if (bytes[at] < 0xc0 && bytes[at - 1] <= OUR_CUT)
    while (length > -3 && (bytes[at - length] & 0xc0) === 0x80) length--;
  return -length << LENGTH_SHIFT;
}
