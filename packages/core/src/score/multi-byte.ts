/** Turns an excerpt into UTF-16 units under a multi-byte encoding, and prices the bytes that do not decode. */

import { codePointAt, sequenceLength } from "../encoding/utf8.js";
import { type Charset, LENGTH_SHIFT } from "../model/charset.js";
import { NAT, NO_CHARACTER, type UnicodeData } from "../model/format.js";
import { unicodeUnit } from "../model/unicode.js";
import { EDGE, EXCERPT_CAPACITY, type Excerpt, INPUT_END, OUR_CUT } from "./sample.js";

/** An invalid sequence is a heavy cost, not a veto. One at either end of the input may only have been cut. */
export const INVALID: number = 16 * NAT;
const CUT = 12 * NAT;
const CUT_BY_US = 4 * NAT;
const FURTHER_BYTE = 3 * NAT;

/** `@`, `[` and the like can be trail bytes, so a reading that takes one for itself must pay for it. */
const BRACKET = 4 * NAT;

/** A four-byte GB 18030 character is outside every language model, and its form is no accident. */
const OUTSIDE_GBK = 7 * NAT;

export class Reader {
  readonly units = new Uint16Array(EXCERPT_CAPACITY);
  length = 0;
  /** The cost of the errors, and of the ASCII that the character models see only as a class. */
  cost = 0;
  errors = 0;
  /** The non-ASCII characters that decoded. */
  characters = 0;
  /** The words that begin with one of them, after a word that a space ended. */
  spaces = 0;

  private readonly skips = new Uint8Array(EXCERPT_CAPACITY);
  private readonly ahead = new Int32Array(EXCERPT_CAPACITY + 4);

  constructor(
    private readonly excerpt: Excerpt,
    private readonly world: UnicodeData,
  ) {}

  /** Reads under `charset`, or as UTF-8 without one. `spelling` is the cost of each ASCII letter. */
  read(charset: Charset | undefined, spelling: Uint8Array, realigned: boolean): void {
    const { bytes, length } = this.excerpt;
    const { units } = this;
    let count = 0;
    this.cost = this.errors = this.characters = this.spaces = 0;
    for (let at = 0; at < length; ) {
      const byte = bytes[at];
      if (byte < 0x80) {
        if (byte >= 0x40) this.cost += spelling[at] || BRACKET;
        units[count++] = byte;
        at++;
        continue;
      }
      let read = charset ? charset.read(bytes, at, length) : readUtf8(bytes, at);
      if (realigned && this.skips[at]) read = 1 << LENGTH_SHIFT;
      const size = read >> LENGTH_SHIFT;
      if ((read & 0xffff) === NO_CHARACTER) {
        const cost = errorCost(bytes, at, size);
        if (cost > CUT_BY_US) this.errors++;
        this.cost += cost + (size - 1) * FURTHER_BYTE;
        units[count++] = EDGE;
      } else {
        this.characters++;
        if (bytes[at - 1] === 0x20 && bytes[at - 2] === 0x20) this.spaces++;
        const outside = charset !== undefined && size === 4;
        if (outside) this.cost += OUTSIDE_GBK;
        units[count++] = outside ? EDGE : read;
      }
      at += size;
    }
    this.length = count;
  }

  /**
   * A byte too many or too few shifts every pair up to the next ASCII, and the error shows only there. This finds,
   * from the end backwards, the bytes to skip that give the commonest characters. Says whether there are any.
   */
  realign(charset: Charset): boolean {
    const { bytes, length } = this.excerpt;
    const { ahead, skips } = this;
    let found = false;
    ahead[length] = 0;
    for (let at = length - 1; at >= 0; at--) {
      ahead[at] = ahead[at + 1];
      if (bytes[at] < 0x80) continue;
      const read = charset.read(bytes, at, length);
      const skipping = ahead[at] + errorCost(bytes, at, 1);
      const reading = ahead[at + (read >> LENGTH_SHIFT)] + this.world.costs[read & 0xffff];
      skips[at] = (read & 0xffff) === NO_CHARACTER || skipping < reading ? 1 : 0;
      ahead[at] = skips[at] ? skipping : reading;
      found ||= skips[at] === 1;
    }
    return found;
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

function errorCost(bytes: Uint8Array, at: number, size: number): number {
  const before = bytes[at - 1];
  const after = bytes[at + size];
  if (before === OUR_CUT || after === OUR_CUT) return CUT_BY_US;
  return before === INPUT_END || after === INPUT_END ? CUT : INVALID;
}
