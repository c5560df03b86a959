/**
 * Finds the encodings of an input from a sample of its lines. A line is sampled when its byte pairs are new, so a word
 * is one clue however often it comes, and a single line in a second encoding stands out among thousands.
 */

import { detect } from "../detect/detector.js";
import { resolveEncoding } from "../encoding/labels.js";
import { ASCII, ENCODINGS, type Encoding, isLegacyPart } from "../encoding/table.js";
import { isWellFormed } from "../encoding/utf8.js";
import { isLetter } from "../io/ascii.js";
import { concat } from "../io/input.js";
import { NAT } from "../model/format.js";
import type { Models } from "../model/models.js";
import {
  DECISIVE_NATS,
  ENCODING_CHANGE_NATS,
  LINES_PER_BATCH,
  MIN_CONFIDENCE,
  MOST_LEGACY_ENCODINGS,
  SECOND_ENCODING_NATS,
  STRETCH_BYTES,
} from "../model/parameters.js";
import { rulesFor } from "../options.js";
import { Sampler } from "../sample/sampler.js";
import { MOST_BYTES } from "../score/text.js";
import type { Detection, Options } from "../types.js";
import { hasUsualCharacters, hasWords, isDamagedUtf8, leadOf, leadOfUtf8, wordsOf } from "./costs.js";
import type { Part } from "./parts.js";

class NovelLines {
  /** Of a long line, only the words that are not ASCII. */
  readonly lines: Uint8Array[] = [];
  private sampler: Sampler | undefined;

  add({ bytes, offset }: Part): void {
    this.sampler ??= new Sampler();
    // All of a word list is new, so the sample may grow only as the square root of the input.
    if (this.lines.length ** 2 <= offset && this.sampler.keeps(bytes, 0x80))
      this.lines.push(bytes.length > STRETCH_BYTES ? wordsOf(bytes) : new Uint8Array(bytes));
  }
}

/** Whether some non-ASCII byte stands beside a letter or another such byte. One that stands alone is a stray. */
function hasByteInWord(line: Uint8Array): boolean {
  return line.some(
    (byte, at) => byte >= 0x80 && (line[at + 1] >= 0x80 || isLetter(line[at + 1]) || isLetter(line[at - 1])),
  );
}

/** The probability that an encoding gives the right text. */
export function confidenceIn({ candidates }: Detection, { name }: Encoding): number {
  return candidates.find(({ encoding, sameAs }) => encoding === name || sameAs.includes(name))?.confidence ?? 0;
}

/** Whether some encoding is likelier than none. */
export function isText({ candidates }: Detection): boolean {
  return candidates.reduce((sum, { confidence }) => sum + confidence, 0) > 0.5;
}

export class Sample {
  /** Whether the form of some part proves its encoding, as that of UTF-16 or of an escape sequence does. */
  hasProvenPart = false;
  private lastOffset = 0;
  private readonly utf8 = new NovelLines();
  private readonly legacy = new NovelLines();
  private readonly models: Models;

  constructor(private readonly options: Options) {
    this.models = rulesFor(options).models();
  }

  add(part: Part): void {
    this.lastOffset = part.offset;
    if (!part.encoding) (isWellFormed(part.bytes) ? this.utf8 : this.legacy).add(part);
    else if (part.encoding !== ASCII) this.hasProvenPart = true;
  }

  /** The encoding of the lines that are not UTF-8. Undefined where there are none, or only stray bytes that are no text. */
  mainEncoding(known: Encoding | undefined): Encoding | undefined {
    const lines = this.legacy.lines.filter((line) => !isDamagedUtf8(line, this.models));
    if (known) return lines.length > 0 ? known : undefined;
    if (!lines.some((line) => hasByteInWord(line) || detect(line, this.options).confidence >= MIN_CONFIDENCE))
      return undefined;
    return this.encodingOf(lines) ?? this.encodingOf(lines.slice(0, 1));
  }

  /**
   * `main` and the other legacy encodings that some lines read far better in, with the log odds that they are there.
   * None where the lines are no text: among thousands of random words, some look like any encoding by chance.
   */
  legacyEncodings(main: Encoding, sure: boolean): { legacy: Encoding[]; evidence: number } {
    const legacy = [main];
    let total = 0;
    const suspects = this.legacy.lines.filter((line) => this.isSuspect(line, main, sure));
    if (!sure && this.isNoise(suspects)) return { legacy: [], evidence: 0 };
    for (const nominee of new Set(suspects.map((line) => this.encodingOf([line])))) {
      if (!nominee || legacy.length === MOST_LEGACY_ENCODINGS) continue;
      const price = ENCODING_CHANGE_NATS + Math.log(this.size);
      const gains = suspects.map((line) =>
        !hasWords(line, main, nominee) ? 0 : Math.max(0, leadOf(wordsOf(line), nominee, legacy, this.models) - price),
      );
      const foreign = suspects.filter((_, at) => gains[at] > 0);
      // Some code page has a better letter for any one odd byte, however often it comes. So each byte counts as one outlier.
      const most =
        (new Set(concat(foreign).filter((byte) => byte >= 0x80)).size * this.models.prices.rareOutlier) / NAT;
      const gain = gains.reduce((sum, one) => sum + one);
      const evidence = Math.min(gain, most) - SECOND_ENCODING_NATS - Math.log(ENCODINGS.filter(isLegacyPart).length);
      // Together, the lines tell kindred code pages apart better than one of them does.
      const rival = evidence > 0 ? this.encodingOf(foreign) : undefined;
      // A table of kana or of signs is no text in any encoding, and so no sign of a second one.
      if (!rival || legacy.includes(rival) || !isText(detect(concat(foreign), this.options))) continue;
      legacy.push(rival);
      total += evidence;
    }
    return { legacy, evidence: total };
  }

  /** The log odds that the well-formed lines are not all in the `legacy` encodings, and UTF-8 by chance. */
  evidenceOfUtf8(legacy: Encoding[]): number {
    const price = SECOND_ENCODING_NATS + Math.log(this.size);
    let evidence = 0;
    for (const line of this.utf8.lines)
      if (evidence < DECISIVE_NATS) evidence += Math.max(0, leadOfUtf8(line, legacy, this.models) - price);
    return evidence;
  }

  /** Whether many lines fit the main encoding one by one, and yet most batches of them are no text. */
  private isNoise(suspects: Uint8Array[]): boolean {
    const others = this.legacy.lines.filter((line) => !suspects.includes(line));
    let balance = 0;
    for (let at = 0; at + LINES_PER_BATCH <= others.length; at += LINES_PER_BATCH)
      balance += isText(detect(concat(others.slice(at, at + LINES_PER_BATCH)), this.options)) ? 1 : -1;
    return balance < 0;
  }

  /** Whether the detector, given only this line, does not think of `main`. Where all the input is `sure`, few are asked. */
  private isSuspect(line: Uint8Array, main: Encoding, sure: boolean): boolean {
    // One code page's letters can be usual letters of another. Only in a short input has the detector seen them all.
    const screened = sure && (main.family !== "single" || this.lastOffset < MOST_BYTES);
    if (screened && hasUsualCharacters(line, main, this.models)) return false;
    return confidenceIn(detect(line, this.options), main) === 0;
  }

  /** The more lines are tried, the more one of them must prove. */
  private get size(): number {
    return this.utf8.lines.length + this.legacy.lines.length;
  }

  private encodingOf(lines: Uint8Array[]): Encoding | undefined {
    const { encoding } = detect(concat(lines), this.options);
    return [resolveEncoding(encoding ?? "UTF-8")].find(isLegacyPart);
  }
}
