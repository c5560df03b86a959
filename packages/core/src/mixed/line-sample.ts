/** A sample of a file's lines, each judged by itself, in which a second legacy encoding would show. */

import { detectUnder } from "../detect/detector.js";
import { decodeAs } from "../encoding/codecs/index.js";
import { resolveEncoding } from "../encoding/labels.js";
import { ENCODINGS, type Encoding, isLegacyPart } from "../encoding/table.js";
import { isWellFormed } from "../encoding/utf8.js";
import { concat } from "../io/input.js";
import { countHighBytes, isLineEnd } from "../io/lines.js";
import { rulesFor } from "../options.js";
import type { Detection, Options } from "../types.js";
import { mayBeDamagedUtf8 } from "./line-costs.js";
import { DECISIVE, weigher } from "./weigh.js";

/** A line speaks for an unrelated encoding only with this many non-ASCII bytes, and this much confidence. */
const UNRELATED = { highBytes: 16, confidence: 0.9999, kept: 4 };
/** For a kindred code page: how many lines are kept for each byte value, and the nats that they must prove. */
const KINDRED = { lines: 2, proof: 7 };
const MOST_LEGACY = 4;
/** How far a line is followed from the place that was sampled. */
const REACH = 512;

/** So many bytes of lines are always judged. That is slow, so a later line must have this share of new byte pairs. */
const ALWAYS = 4096;
const NEW_PAIRS = 1 / 3;

/** The bytes that may be sampled from so many: the share falls as the file grows. */
const allowance = (bytes: number): number => Math.min(1 << 22, ALWAYS + 64 * Math.sqrt(bytes));

export function legacyOnly(options: Options): Options {
  const others = ENCODINGS.filter((encoding) => !isLegacyPart(encoding)).map(({ name }) => name);
  return {
    include: options.include,
    prefer: options.prefer,
    declared: options.declared,
    neighbours: options.neighbours,
    models: options.models,
    exclude: [...(options.exclude ?? []), ...others],
  };
}

/** The probability that an encoding gives the right text. */
export function confidenceIn({ candidates }: Detection, { name }: Encoding): number {
  return candidates.find(({ encoding, sameAs }) => encoding === name || sameAs.includes(name))?.confidence ?? 0;
}

export class LineSample {
  private readonly long: Uint8Array[] = [];
  /** Kindred pages agree on most letters, so a second one shows where a byte value first occurs. */
  private readonly novel: Uint8Array[] = [];
  private readonly wanted = new Uint8Array(256).fill(KINDRED.lines, 0x80);
  private readonly lastKeptIn = new Uint16Array(256);
  private pairs: Uint8Array | undefined;
  private seen = 0;
  private sampled = 0;

  constructor(private readonly singleByte: boolean) {}

  /** Takes whole lines. */
  take(block: Uint8Array): void {
    this.seen += block.length;
    const allowed = allowance(this.seen) - this.sampled;
    for (let at = 0; at < block.length && this.sampled < allowance(this.seen); ) {
      while (at < block.length && block[at] < 0x80) at++;
      const [start, end] = lineAround(block, at);
      const line = block.subarray(start, end);
      const highBytes = countHighBytes(line);
      const fit = highBytes >= UNRELATED.highBytes && isLegacyLine(line, highBytes);
      if (fit && (this.hasNewPairs(line, highBytes) || this.sampled < ALWAYS)) this.long.push(new Uint8Array(line));
      this.sampled += fit ? line.length : UNRELATED.highBytes;
      // The sample is spread over the block.
      at = Math.max(end, fit ? start + Math.floor((line.length * block.length) / allowed) : end);
    }
    if (this.singleByte) this.takeNovel(block);
  }

  /** The other encodings that some lines read far better in. */
  rivalsOf(main: Encoding, options: Options): Encoding[] {
    const legacy = [main];
    const rules = rulesFor(legacyOnly(options));
    const mainRules = rulesFor({ include: [main.name], models: options.models });
    const nominate = (lines: Uint8Array[], speaks: (detection: Detection) => boolean): Map<string, Uint8Array[]> => {
      const byEncoding = new Map<string, Uint8Array[]>();
      for (const line of lines) {
        const detection = detectUnder(line, rules);
        const { encoding, malformed } = detection;
        if (encoding === null || malformed || !speaks(detection)) continue;
        byEncoding.set(encoding, [...(byEncoding.get(encoding) ?? []), line].slice(0, UNRELATED.kept));
      }
      return byEncoding;
    };
    // Trying one encoding is quicker than trying all.
    const odd = this.long.filter((line) => detectUnder(line, mainRules).confidence < UNRELATED.confidence);
    for (const [name, lines] of nominate(odd, ({ confidence }) => confidence >= UNRELATED.confidence)) {
      if (readsFarBetter(resolveEncoding(name), legacy, lines, options)) legacy.push(resolveEncoding(name));
    }
    const novel = main.family === "single" && this.novel.length > 1 ? this.novel : [];
    for (const [name, lines] of nominate(
      novel,
      (found) => found.confidence > 0.5 && confidenceIn(found, main) < 0.05,
    )) {
      const rival = resolveEncoding(name);
      if (rival.family !== "single" || legacy.includes(rival)) continue;
      if (alphabetOf(lines, rival) !== alphabetOf(novel, main)) continue;
      const [, ...behind] = weigher([rival, ...legacy], options.models)(concat(lines));
      if (Math.min(...behind) >= KINDRED.proof) legacy.push(rival);
    }
    return legacy.slice(1, MOST_LEGACY);
  }

  /** A text keeps to a few thousand pairs, and one in another encoding has others. */
  private hasNewPairs(line: Uint8Array, highBytes: number): boolean {
    if (this.seen < ALWAYS) return true;
    this.pairs ??= new Uint8Array(0x8000);
    let fresh = 0;
    for (let at = 0; at < line.length - 1; at++) {
      if (line[at] < 0x80) continue;
      const pair = ((line[at] & 0x7f) << 8) | line[++at];
      fresh += 1 - this.pairs[pair];
      this.pairs[pair] = 1;
    }
    return 2 * fresh >= highBytes * NEW_PAIRS;
  }

  private takeNovel(block: Uint8Array): void {
    const { wanted } = this;
    for (let at = 0; at < block.length; at++) {
      if (wanted[block[at]] === 0) continue;
      const [start, end] = lineAround(block, at);
      const line = block.subarray(start, end);
      at = end - 1;
      if (!isLegacyLine(line, countHighBytes(line))) continue;
      this.novel.push(new Uint8Array(line));
      for (const byte of line) {
        if (wanted[byte] > 0 && this.lastKeptIn[byte] !== this.novel.length) wanted[byte]--;
        this.lastKeptIn[byte] = this.novel.length;
      }
    }
  }
}

/** Latin, Greek, Cyrillic, Hebrew and Arabic. */
const ALPHABETS = [/[\xc0-\u024f]/g, /[\u0386-\u03ce]/g, /[\u0400-\u0482]/g, /[\u05d0-\u05ea]/g, /[\u0621-\u064a]/g];

/** The place in `ALPHABETS` of the one that most non-ASCII letters are in. */
function alphabetOf(lines: Uint8Array[], { name }: Encoding): number {
  const text = decodeAs(concat(lines), name);
  const counts = ALPHABETS.map((letter) => text.match(letter)?.length ?? 0);
  return counts.indexOf(Math.max(...counts));
}

const isLegacyLine = (line: Uint8Array, highBytes: number): boolean =>
  !isWellFormed(line) && !mayBeDamagedUtf8(line, highBytes);

/** The line that has the byte at `at`. A very long one is cut, between words if it has any. */
export function lineAround(block: Uint8Array, at: number): [start: number, end: number] {
  const stops = (place: number): boolean => {
    const distance = Math.abs(place - at);
    return isLineEnd(block[place]) || (distance > REACH && block[place] < 0x30) || distance > 4 * REACH;
  };
  let [start, end] = [at, at];
  while (start > 0 && !stops(start - 1)) start--;
  while (end < block.length && !stops(end)) end++;
  return [start, Math.min(block.length, end + 1)];
}

/** A few garbled words explain a letter here and there as well. Those do not count. */
function readsFarBetter(rival: Encoding, legacy: Encoding[], lines: Uint8Array[], { models }: Options): boolean {
  if (legacy.includes(rival)) return false;
  const bytes = concat(lines);
  const [, ...behind] = weigher([rival, ...legacy], models)(bytes);
  const wordsUnder = ({ name }: Encoding): string[] => decodeAs(bytes, name).match(/[^\0-\x7f]+/g) ?? [];
  const words = wordsUnder(rival);
  return legacy.every((encoding, place) => {
    const others = new Set(wordsUnder(encoding));
    return behind[place] >= DECISIVE && words.filter((word) => others.has(word)).length < words.length / 4;
  });
}
