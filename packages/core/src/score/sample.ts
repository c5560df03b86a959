/**
 * What the models score: words of the input that have a non-ASCII byte, each between two bytes of context.
 * The rest is ASCII under every encoding, so it costs each the same and can be left out.
 */
import { isDigit, isLetter, isSmall } from "../io/ascii.js";

export const LONGEST_WORD = 96;
export const CAPACITY = 0x2000;
/** A word takes three bytes or more. */
export const MOST_WORDS: number = CAPACITY >> 1;

/** Context bytes, besides a space and a digit. */
export const EDGE = 0x0a;
/** The input starts or ends here, perhaps inside a character. */
export const INPUT_END = 0x00;
/** A long word was cut here by us. */
export const OUR_CUT = 0x01;

/** A pattern of non-ASCII bytes counts in this many different words. A thousand "é" are not a thousand clues. */
const WORDS_PER_PATTERN = 4;
const SLOTS = 256;

/** So many letters or signs that stand alone count. More of them are a table of characters, which any page could hold. */
const LONE_BYTES = 5;

/** How far from a word, and how many bytes in all, ASCII words are kept as a hint of the language. */
const NEIGHBOURHOOD = 28;
const CONTEXT_BYTES = 96;
export const CONTEXT_CAPACITY: number = CONTEXT_BYTES + NEIGHBOURHOOD + 2;

export class Sample {
  /** Word n is `starts[n]` to `starts[n + 1]` of these. */
  readonly bytes = new Uint8Array(CAPACITY);
  readonly starts = new Int32Array(MOST_WORDS);
  words = 0;
  /** Its non-ASCII bytes, each as its row in the estimate table, and their number. */
  readonly rows = new Uint8Array(CAPACITY);
  highBytes = 0;
  /** ASCII words from around the first words, with an `EDGE` after each. */
  readonly context = new Uint16Array(CONTEXT_CAPACITY);
  contextLength = 0;
  /** How many times just a space parts a word from an ASCII one. */
  besideLatin = 0;
  /** How many words start with a non-ASCII byte after a word that a space ended. */
  spaces = 0;
  /** How many words have ASCII words near them. */
  amongAscii = 0;
  /** The different non-ASCII bytes of the input are the first `seenCount` of `seen`. */
  readonly seen = new Uint8Array(0x80);
  seenCount = 0;
  /** False once some of the input was passed over without noting its bytes. */
  sawEveryByte = true;
  /** Whether every non-ASCII word of the input is here, or one like it. */
  complete = true;

  private loneBytes = 0;
  private readonly isSeen = new Uint8Array(0x100);
  /** Two small caches by hash: words that were added, and patterns with their count in the low bits. */
  private readonly added = new Int32Array(2 * SLOTS);

  get length(): number {
    return this.starts[this.words];
  }

  reset(): void {
    for (let index = 0; index < this.seenCount; index++) this.isSeen[this.seen[index]] = 0;
    this.words =
      this.highBytes =
      this.contextLength =
      this.besideLatin =
      this.amongAscii =
      this.spaces =
      this.seenCount =
      this.loneBytes =
        0;
    this.sawEveryByte = this.complete = true;
    this.added.fill(0);
  }

  hasSeen(byte: number): boolean {
    return this.isSeen[byte] === 1;
  }

  see(byte: number): void {
    if (this.isSeen[byte]) return;
    this.isSeen[byte] = 1;
    this.seen[this.seenCount++] = byte;
  }

  /** Adds the word from `from` to `to`, unless it tells nothing new or there is no room. Says whether it did. */
  add(source: Uint8Array, from: number, to: number, before: number, after: number): boolean {
    const { bytes, added } = this;
    let { length } = this;
    if (length + to - from + 2 > CAPACITY) {
      this.complete = false;
      return false;
    }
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
      // Words that differ only in a last digit are numbered copies.
      if (at + 1 < to || !isDigit(byte)) word = Math.imul(word ^ byte, 0x01000193);
      if (byte < 0x80) continue;
      pattern = Math.imul(pattern ^ byte, 0x01000193);
      this.rows[high++] = followsSmallLetter(bytes, length - 1) ? byte & 0x7f : byte;
    }
    bytes[length++] = after;

    const wordSlot = Math.imul(word, 0x9e3779b1) >>> 24;
    const patternSlot = SLOTS + (Math.imul(pattern, 0x9e3779b1) >>> 24);
    const uses = added[patternSlot] >> 3 === (pattern << 3) >> 3 ? added[patternSlot] & 7 : 0;
    if (added[wordSlot] === word || uses >= WORDS_PER_PATTERN) return false;
    // The bytes below 0xA0 still count, since many pages have only controls there.
    if (to - from === 1 && source[from] >= 0xa0 && ++this.loneBytes > LONE_BYTES) return false;
    added[wordSlot] = word;
    added[patternSlot] = (pattern << 3) | (uses + 1);
    if (this.words > 0 && before === 0x20 && bytes[this.length - 1] === 0x20 && source[from] >= 0x80) this.spaces++;
    this.starts[++this.words] = length;
    this.highBytes = high;
    return true;
  }

  /** Adds a word of another sample, and says whether it did. */
  copy({ bytes, starts }: Sample, word: number): boolean {
    const [from, to] = [starts[word] + 1, starts[word + 1] - 1];
    for (let at = from; at < to; at++) if (bytes[at] >= 0x80) this.see(bytes[at]);
    return this.add(bytes, from, to, bytes[from - 1], bytes[to]);
  }

  /** Notes the ASCII words near the word from `from` to `to`, none of them before `floor`. Returns the next floor. */
  addContext(source: Uint8Array, from: number, to: number, floor: number): number {
    if (from > 2 && source[from - 1] === 0x20 && isLatinPair(source, from - 3)) this.besideLatin++;
    if (to + 2 < source.length && source[to] === 0x20 && isLatinPair(source, to + 1)) this.besideLatin++;
    if (isAmongAscii(source, from, to)) this.amongAscii++;
    if (this.contextLength >= CONTEXT_BYTES) return to;
    this.keepAsciiWords(source, Math.max(floor, from - NEIGHBOURHOOD, 0), from);
    return this.keepAsciiWords(source, to, Math.min(source.length, to + NEIGHBOURHOOD));
  }

  private keepAsciiWords(source: Uint8Array, from: number, to: number): number {
    let at = from;
    while (at < to && source[at] < 0x80 && this.contextLength < CONTEXT_BYTES) {
      const start = at;
      while (at < to && isLetter(source[at])) at++;
      if (at === start) at++;
      else if (isBreak(source, start - 1) && isBreak(source, at)) {
        for (let letter = start; letter < at; letter++) this.context[this.contextLength++] = source[letter];
        this.context[this.contextLength++] = EDGE;
      }
    }
    return at;
  }
}

/** After a non-ASCII byte, one letter could be a trail byte. */
function followsSmallLetter(bytes: Uint8Array, at: number): boolean {
  return isSmall(bytes[at - 1]) && bytes[at - 2] < 0x80;
}

/** Whether the nearest word on either side is an ASCII one. */
function isAmongAscii(source: Uint8Array, from: number, to: number): boolean {
  return reachesAsciiWord(source, from - 1, -1) || reachesAsciiWord(source, to, 1);
}

function reachesAsciiWord(source: Uint8Array, start: number, step: number): boolean {
  let letters = 0;
  for (let at = start, left = NEIGHBOURHOOD; left > 0 && at >= 0 && at < source.length; at += step, left--) {
    if (source[at] >= 0x80) return false;
    if (isLetter(source[at])) letters++;
    else if (letters > 0) break;
  }
  return letters > 0;
}

function isLatinPair(source: Uint8Array, at: number): boolean {
  return isLetter(source[at]) && isLetter(source[at + 1]);
}

function repeatsPair(source: Uint8Array, at: number): boolean {
  const second = source[at + 1];
  return source[at] === source[at - 4] && second === source[at - 1] && second === source[at - 3];
}

function isBreak(source: Uint8Array, at: number): boolean {
  return at < 0 || at >= source.length || (source[at] < 0x80 && !isLetter(source[at]));
}
