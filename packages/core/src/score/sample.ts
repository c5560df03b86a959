/**
 * What the models score: the words of the input that have a non-ASCII byte, each between two bytes of context.
 * The rest is ASCII under every encoding, so it costs each the same and can be left out.
 */

/** An excerpt is scored once it is this long. */
const ROUND = 112;
export const LONGEST_WORD = 96;
export const EXCERPT_CAPACITY: number = ROUND + LONGEST_WORD + 8;

/** Context bytes, besides a space and a digit. */
export const EDGE = 0x0a;
/** The input starts or ends here, perhaps inside a character. */
export const INPUT_END = 0x00;
/** A long word was cut here by us. */
export const OUR_CUT = 0x01;

/** A pattern of non-ASCII bytes counts in this many different words. A thousand "é" are not a thousand clues. */
const WORDS_PER_PATTERN = 4;
const SLOTS = 256;

const INNER_BYTES = 16;

/** How far from a word, and how many bytes in all, ASCII words are kept as a hint of the language. */
const NEIGHBOURHOOD = 28;
const NEIGHBOUR_BYTES = 64;

export function isLetter(byte: number): boolean {
  return (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;
}

export function isSmall(byte: number): boolean {
  return byte > 0x60 && byte <= 0x7a;
}

export function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}

export class Excerpt {
  readonly bytes = new Uint8Array(EXCERPT_CAPACITY);
  length = 0;
  words = 0;
  /** Its non-ASCII bytes, each as its row in the estimate table, and their number. */
  readonly rows = new Uint8Array(EXCERPT_CAPACITY);
  highBytes = 0;
  /** Whether a UTF-8 lead byte stands before a continuation byte anywhere. */
  hasUtf8Pair = false;
  /** ASCII words from around the first words, with an `EDGE` after each. They outlast `clear`. */
  readonly neighbours = new Uint8Array(NEIGHBOUR_BYTES + NEIGHBOURHOOD + 2);
  neighbourLength = 0;
  /** The different non-ASCII bytes that have stood between two small ASCII letters. They too outlast `clear`. */
  readonly inner = new Uint8Array(INNER_BYTES);
  innerCount = 0;
  /** Whether a small ASCII letter has been followed by an accented one in UTF-8, as in "cafÃ©". */
  hasUtf8Accent = false;

  /** Two small caches by hash: words that were added, and patterns with their count in the low bits. */
  private readonly added = new Int32Array(2 * SLOTS);

  get full(): boolean {
    return this.length >= ROUND;
  }

  reset(): void {
    this.clear();
    this.neighbourLength = this.innerCount = 0;
    this.hasUtf8Accent = false;
    this.added.fill(0);
  }

  clear(): void {
    this.length = 0;
    this.words = 0;
    this.highBytes = 0;
    this.hasUtf8Pair = false;
  }

  /** Adds the word from `from` to `to`, unless it tells nothing new. Says whether it did. */
  add(source: Uint8Array, from: number, to: number, before: number, after: number): boolean {
    const { bytes, added } = this;
    let length = this.length;
    let word = 1;
    let pattern = 1;
    let high = this.highBytes;
    bytes[length++] = before;
    for (let at = from; at < to; at++) {
      const byte = source[at];
      // A rule or a run of padding is cut to two repeats, two bytes at a time so that pairs stay pairs.
      if (at >= from + 4 && at + 1 < to && byte === source[at - 2] && repeatsPair(source, at)) {
        at++;
        continue;
      }
      bytes[length++] = byte;
      word = Math.imul(word ^ byte, 0x01000193);
      if (byte < 0x80) continue;
      pattern = Math.imul(pattern ^ byte, 0x01000193);
      this.rows[high++] = followsSmallLetter(bytes, length - 1) ? byte & 0x7f : byte;
      if (isSmall(bytes[length - 2]) && isSmall(source[at + 1])) this.noteInner(byte);
      if (byte < 0xc0 && bytes[length - 2] >= 0xc2) {
        this.hasUtf8Pair = true;
        this.hasUtf8Accent ||= bytes[length - 2] === 0xc3 && isSmall(bytes[length - 3]);
      }
    }
    bytes[length++] = after;

    const wordSlot = Math.imul(word, 0x9e3779b1) >>> 24;
    const patternSlot = SLOTS + (Math.imul(pattern, 0x9e3779b1) >>> 24);
    const uses = added[patternSlot] >> 3 === (pattern << 3) >> 3 ? added[patternSlot] & 7 : 0;
    if (added[wordSlot] === word || uses >= WORDS_PER_PATTERN) return false;
    added[wordSlot] = word;
    added[patternSlot] = (pattern << 3) | (uses + 1);
    this.length = length;
    this.words++;
    this.highBytes = high;
    return true;
  }

  /** Keeps the ASCII words near the word from `from` to `to`, none of them before `floor`. Returns the next floor. */
  addNeighbours(source: Uint8Array, from: number, to: number, floor: number): number {
    if (this.neighbourLength >= NEIGHBOUR_BYTES) return to;
    this.keepAsciiWords(source, Math.max(floor, from - NEIGHBOURHOOD, 0), from);
    return this.keepAsciiWords(source, to, Math.min(source.length, to + NEIGHBOURHOOD));
  }

  private noteInner(byte: number): void {
    for (let index = 0; index < this.innerCount; index++) if (this.inner[index] === byte) return;
    if (this.innerCount < INNER_BYTES) this.inner[this.innerCount++] = byte;
  }

  private keepAsciiWords(source: Uint8Array, from: number, to: number): number {
    let at = from;
    while (at < to && source[at] < 0x80 && this.neighbourLength < NEIGHBOUR_BYTES) {
      const start = at;
      while (at < to && isLetter(source[at])) at++;
      if (at === start) at++;
      else if (isBreak(source, start - 1) && isBreak(source, at)) {
        for (let letter = start; letter < at; letter++) this.neighbours[this.neighbourLength++] = source[letter];
        this.neighbours[this.neighbourLength++] = EDGE;
      }
    }
    return at;
  }
}

/** After a non-ASCII byte, a letter could be a trail byte. */
function followsSmallLetter(bytes: Uint8Array, at: number): boolean {
  return isSmall(bytes[at - 1]) && bytes[at - 2] < 0x80;
}

function repeatsPair(source: Uint8Array, at: number): boolean {
  const second = source[at + 1];
  return source[at] === source[at - 4] && second === source[at - 1] && second === source[at - 3];
}

function isBreak(source: Uint8Array, at: number): boolean {
  return at < 0 || at >= source.length || (source[at] < 0x80 && !isLetter(source[at]));
}
