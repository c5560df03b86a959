/** What an excerpt costs under each kind of hypothesis. Every one of them pays for every byte of it. */

import { sequenceLength } from "../encoding/utf8.js";
import { Letter, NAT } from "../model/format.js";
import type { Hypothesis, Models, Page } from "../model/models.js";
import { scoreShape } from "../model/shape.js";
import { scoreUnicode } from "../model/unicode.js";
import { OUT } from "./costs.js";
import { Reader } from "./multi-byte.js";
import { EXCERPT_CAPACITY, type Excerpt, isLetter } from "./sample.js";

/** Good text costs at least this much a byte, so a reading whose errors leave less is not worth mending. */
const LEAST_PER_BYTE = 2 * NAT;

/** A letter beside a digit, or at the very end, looks like a cut character; but a text would have whole ones too. */
const NOTHING_BUT_ERRORS = 10 * NAT;

/** Chinese and Japanese seldom have spaces between words; a text that has a few is a list, and will have more. */
const SPACE = 2.5 * NAT;
const MOST_SPACES = 3;

/** The case of an ASCII letter, where no shape model prices it. */
const CAPITAL = 1.5 * NAT;
const CAPITAL_IN_WORD = 5 * NAT;

/** "None of these" knows nothing but which bytes it has met in this excerpt. */
const UNKNOWN_INERTIA = 64;
const UNKNOWN_FLOOR = 3 * NAT;
const UNKNOWN_SWITCH = 2 * NAT;

const LOG = Int32Array.from({ length: 2 * (EXCERPT_CAPACITY + UNKNOWN_INERTIA) }, (_, n) =>
  Math.round(Math.log(n / 2) * NAT),
);

export class Scorer {
  /** Whether the last multi-byte reading had errors. */
  damaged = false;
  /** The cost of the excerpt's ASCII letters as English, their case aside. */
  spellingTotal = 0;

  private readonly reader: Reader;
  /** Each ASCII letter's cost as English with its case. */
  private readonly spelling = new Uint8Array(EXCERPT_CAPACITY);
  private readonly counts = new Uint8Array(256);

  constructor(
    private readonly models: Models,
    private readonly excerpt: Excerpt,
  ) {
    this.reader = new Reader(excerpt, models.data.world);
  }

  /** Call when the excerpt has changed. */
  prepare(): void {
    const { bytes, length } = this.excerpt;
    const { language, letters } = this.models.english;
    this.spellingTotal = 0;
    for (let at = 0, first = 0, second = 0; at < length; at++) {
      const byte = bytes[at];
      if (byte >= 0x80 || !isLetter(byte)) {
        this.spelling[at] = first = second = Letter.boundary;
        continue;
      }
      const model = language.letters();
      const symbol = letters[byte] & 0xff;
      let cost = model.costOf(first, second, symbol);
      if (!isLetter(bytes[at + 1])) cost += model.costOf(second, symbol, Letter.boundary);
      this.spellingTotal += cost;
      if (byte < 0x60 && second === Letter.boundary) cost += CAPITAL;
      else if (byte < 0x60 && bytes[at - 1] > 0x60) cost += CAPITAL_IN_WORD;
      this.spelling[at] = Math.max(1, Math.min(255, cost));
      first = second;
      second = symbol;
    }
  }

  /** As UTF-8. An excerpt that is all there is needs one whole character: a lone Latin-1 letter also looks like a cut one. */
  utf8(needsCharacter: boolean, limit: number): number {
    const { reader } = this;
    this.damaged = false;
    if (needsCharacter && !this.excerpt.hasUtf8Pair) return OUT;
    reader.read(undefined, this.spelling, false);
    this.damaged = reader.errors > 0;
    if (reader.cost > limit || (needsCharacter && reader.characters === 0 && !this.endsInLongSequence())) return OUT;
    const cost = reader.cost + (!needsCharacter && reader.characters === 0 ? NOTHING_BUT_ERRORS : 0);
    return cost + scoreUnicode(this.models.data.world, reader.units, reader.length, true, limit - cost);
  }

  /** As text in an encoding that we do not know, or as no text at all. */
  unknown(): number {
    const { bytes, length } = this.excerpt;
    const { counts } = this;
    let total = 0;
    for (let at = 1, met = 0; at < length; at++) {
      const byte = bytes[at];
      if (byte >= 0x80 !== bytes[at - 1] >= 0x80 && (byte < 0x80 || bytes[at - 1] >= 0x40)) total += UNKNOWN_SWITCH;
      if (byte < 0x80) total += byte >= 0x40 ? this.spelling[at] || UNKNOWN_FLOOR : 0;
      else total += Math.max(UNKNOWN_FLOOR, LOG[2 * (met++ + UNKNOWN_INERTIA)] - LOG[2 * counts[byte]++ + 1]);
    }
    for (let at = 1; at < length; at++) counts[bytes[at]] = 0;
    return total;
  }

  /** Whether the only non-ASCII is two or three bytes of one character, after some text and at the very end. */
  private endsInLongSequence(): boolean {
    const { bytes, length } = this.excerpt;
    const size = this.excerpt.highBytes;
    return (
      size > 1 && this.excerpt.neighbourLength + length > size + 4 && sequenceLength(bytes, length - 1 - size) === -size
    );
  }

  /** What all the languages of a single-byte encoding pay alike: for case, digits and symbols. */
  shape({ shapes }: Page, limit: number): number {
    return scoreShape(this.models.data.shape, shapes, this.excerpt.bytes, this.excerpt.length, limit);
  }

  letters({ language, letters }: Hypothesis, limit: number): number {
    const english = language.latin ? 0 : this.spellingTotal;
    return english + language.letters().score(this.excerpt.bytes, this.excerpt.length, letters, limit - english);
  }

  /** Decodes for `characters`, and returns what all the languages of a multi-byte encoding pay alike. */
  read({ charset }: Page, limit: number): number {
    const { reader } = this;
    reader.read(charset, this.spelling, false);
    this.damaged = reader.errors > 0;
    const promising = reader.cost + this.excerpt.highBytes * LEAST_PER_BYTE < limit;
    if (this.damaged && promising && reader.realign(charset)) reader.read(charset, this.spelling, true);
    return reader.cost + (reader.characters === 0 ? NOTHING_BUT_ERRORS : 0);
  }

  characters({ language }: Hypothesis, limit: number): number {
    const spaces = language.spaced ? 0 : Math.min(MOST_SPACES, this.reader.spaces) * SPACE;
    return spaces + language.characters().score(this.reader.units, this.reader.length, limit - spaces);
  }
}
