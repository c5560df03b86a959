/**
 * Parts UTF-16 from narrow text. PowerShell's `>>` appends UTF-16 to any file, and every other program appends narrow
 * text to PowerShell's. Each step looks at a window of fixed size, so the cuts do not depend on the chunks.
 */
import { resolveEncoding } from "../encoding/labels.js";
import { type Encoding, isLittleEndian, startsWithBom, UTF8 } from "../encoding/table.js";
import { concat } from "../io/input.js";
import { countHighBytes } from "../io/lines.js";
import { NO_BYTES } from "../io/pass.js";
import type { Splitter } from "./piece.js";
import {
  CR,
  cleanLength,
  countAsciiUnits,
  isBrokenLineEnd,
  isIndic,
  isWideLine,
  LF,
  looksNarrow,
  narrowLength,
  unitAt,
  type Window,
} from "./wide-signs.js";

const WINDOW = 4096;
/** Few lines of UTF-16 have more bytes than this that look like LF. */
const MOST_STARTS = 5;
const MARK = 0xfeff;
const SWAPPED_MARK = 0xfffe;

const utf16 = (little: boolean): Encoding => resolveEncoding(little ? "UTF-16LE" : "UTF-16BE");

/** At most a line of UTF-16; or narrow text, where `wide` is undefined. */
export type OnSegment = (bytes: Uint8Array, wide: Encoding | undefined, unclear: boolean) => void;

export class WideSplitter implements Splitter {
  private rest = NO_BYTES;
  private wide: Encoding | undefined;
  private first = true;
  private unclear = false;
  /** Whether the UTF-16 so far has had no East Asian character. */
  private alphabetic = true;
  private wideLines = 0;

  /** `assumed` is the encoding that the input begins in unless it shows otherwise. */
  constructor(
    private readonly assumed: Encoding | undefined,
    private readonly onSegment: OnSegment,
  ) {}

  write(chunk: Uint8Array): void {
    const bytes = concat([this.rest, chunk]);
    let at = 0;
    while (bytes.length - at > WINDOW) at += this.step({ bytes: bytes.subarray(at, at + WINDOW), last: false });
    this.rest = bytes.subarray(at);
  }

  end(): void {
    for (let at = 0; at < this.rest.length; ) at += this.step({ bytes: this.rest.subarray(at), last: true });
  }

  /** Gives out the first bytes of the window, and says how many. */
  private step(window: Window): number {
    const narrow = this.wide ? 0 : this.narrowStep(window);
    this.first = false;
    if (narrow === 0) return this.wideStep(window);
    this.onSegment(window.bytes.subarray(0, narrow), undefined, false);
    return narrow;
  }

  /** The length of the narrow text at the start. Sets `wide` if UTF-16 is known to follow. */
  private narrowStep(window: Window): number {
    const { bytes } = window;
    const assumed = this.first ? this.assumed : undefined;
    const turn = (little: boolean, after: number): number => {
      this.wide = utf16(little);
      return after;
    };
    if (startsWithBom(bytes, UTF8)) return 3;
    const unit = unitAt(bytes, 0, true);
    if (this.first && (unit === MARK || unit === SWAPPED_MARK)) return turn(unit === MARK, 0);
    const nul = bytes.indexOf(0);
    const clean = cleanLength(bytes);
    const line = bytes.lastIndexOf(LF, Math.max(0, clean - 1)) + 1;
    const inLine = startInLine(window, line, clean);
    if (assumed && !opensNarrow(bytes, inLine || line, nul)) return turn(isLittleEndian(assumed), 0);
    if (nul < 0) return bytes.lastIndexOf(LF) + 1 || bytes.length;
    // What follows the NUL must be in sight.
    const far = nul > WINDOW / 2 && !window.last ? bytes.lastIndexOf(LF, WINDOW / 4) + 1 : 0;
    if (far > 0) return far;

    for (let at = 0; at < nul; at++) {
      const mark = unitAt(bytes, at, true);
      if ((mark === MARK || mark === SWAPPED_MARK) && isWideLine(window, at, mark === MARK))
        return turn(mark === MARK, at);
    }
    // The lines before the NUL, last first. UTF-16 with no Latin in it may have begun at any of them.
    const starts = [line];
    for (let at = line; at > 0 && starts.length < MOST_STARTS; starts.push(at)) {
      at = at > 1 ? bytes.lastIndexOf(LF, at - 2) + 1 : 0;
    }
    if (line === nul && isWideLine(window, nul, false) && !(starts.length > 1 && isWideLine(window, starts[1], true))) {
      return turn(false, nul);
    }
    const little = starts.find((start) => isWideLine(window, start, true));
    if (inLine > 0) {
      const before = bytes.subarray(line, inLine);
      const { rare, small } = countAsciiUnits(before, true);
      const ascii = countHighBytes(before) === 0 && bytes[inLine] >= 0x20;
      const odd = before.length % 2 === 1 && (ascii || !isWideLine(window, line, false));
      if (odd || looksNarrow(before, true) || (ascii && rare + small > 0)) return turn(true, inLine);
      // An even number of bytes can also be the first characters of the wide line.
      this.unclear = ascii && before.length > 2;
    }
    if (little === starts[0]) return turn(true, little);
    const big = starts.find((start) => isWideLine(window, start, false));
    // From an earlier line, narrow text can pass for East Asian characters.
    if (
      little !== undefined &&
      (big === undefined || big < little || !looksNarrow(bytes.subarray(little, big), true))
    ) {
      return turn(true, little);
    }
    return big === undefined ? bytes.indexOf(LF, clean) + 1 || bytes.length : turn(false, big);
  }

  private wideStep(window: Window): number {
    const { bytes, last } = window;
    const little = isLittleEndian(this.wide as Encoding);
    const give = (length: number, unclear = false): number => {
      if (length > 0) this.onSegment(bytes.subarray(0, length), this.wide, unclear || this.unclear);
      this.unclear = false;
      return length;
    };
    const swap = (at: number): number => {
      give(at);
      this.wide = utf16(!little);
      return at;
    };
    const start = unitAt(bytes, 0, little) === MARK ? 2 : 0;
    // Narrow text can only begin where the line does, or be told from what is before it by a NUL there.
    let afterLatin = true;
    let at = start;
    for (; at + 1 < bytes.length; at += 2) {
      const unit = unitAt(bytes, at, little);
      if (unit === LF) {
        this.wideLines++;
        return give(at + 2);
      }
      if (unit === SWAPPED_MARK) return swap(at);
      const narrow =
        unit > 0xff && afterLatin
          ? narrowLength(window, at, little, at === start && this.alphabetic && this.wideLines > 0)
          : 0;
      if (narrow > 0) {
        give(at);
        this.wide = undefined;
        this.onSegment(bytes.subarray(at, at + narrow), undefined, false);
        return at + narrow;
      }
      if (isBrokenLineEnd(unit)) return isWideLine(window, start, !little) ? swap(start) : give(at + 2, true);
      // A byte has been put in or taken out before LF's, so the rest is read from the wrong byte.
      const before = at > start ? unitAt(bytes, at - 2, little) : LF;
      if ((unit >> 8 === LF || unit === 0x0d0a) && (before === CR || before === 0)) return give(at + 2, true);
      afterLatin = unit <= 0xff;
      this.alphabetic &&= unit < 0x3000;
    }
    if (last && !isWideLine(window, start, little) && isLatinLine(bytes, start, !little)) return swap(start);
    if (at > 0 || bytes[0] !== LF) return give(at > 0 ? at : 1);
    // An editor has given the file a last newline of one byte.
    this.onSegment(bytes, undefined, false);
    return 1;
  }
}

/** Whether the bytes before some Latin UTF-16 at `start` are narrow text, though the detector took all for UTF-16. */
function opensNarrow(bytes: Uint8Array, start: number, nul: number): boolean {
  if (start === 0 || cleanLength(bytes) < start || nul < 0) return false;
  const before = bytes.subarray(0, start);
  if (isIndic(before, true) || isIndic(before, false)) return false;
  const asciiLines = before.at(-1) === LF && countHighBytes(before) === 0;
  return (asciiLines && (nul === start + 1 ? start > 2 : nul === start && start > 5)) || looksNarrow(before, true);
}

/** Where little-endian text in an alphabet begins in the middle of a line, which then had no line end; or 0. */
function startInLine(window: Window, line: number, clean: number): number {
  const { bytes } = window;
  // The first control character is the high byte of a letter, or its low byte.
  const start = [clean - 1, clean].find((at) => bytes[at + 1] < 0x09 && bytes[at + 3] === bytes[at + 1]) ?? 0;
  return start > line && isWideLine(window, start, true) ? start : 0;
}

function isLatinLine(bytes: Uint8Array, start: number, little: boolean): boolean {
  for (let at = start; at + 1 < bytes.length; at += 2) if (unitAt(bytes, at, little) > 0xff) return false;
  return bytes.length - start >= 8;
}
