/** Cuts an input into the parts that can each have an encoding of their own: lines, and the UTF-8 fields in a line. */
import { platform } from "#platform";
import { detect } from "../detect/detector.js";
import { hasPair } from "../encoding/codecs/cesu8.js";
import { decodeAs } from "../encoding/codecs/index.js";
import { ESC } from "../encoding/codecs/iso2022.js";
import { resolveEncoding } from "../encoding/labels.js";
import { ASCII, CESU8, type Encoding, ISO_2022_KR, isLittleEndian, startsWithBom, UTF8 } from "../encoding/table.js";
import { isWellFormed, sequenceLength } from "../encoding/utf8.js";
import { type Position, START } from "../errors.js";
import { isDigit, isLetter } from "../io/ascii.js";
import { concat } from "../io/input.js";
import { countHighBytes, isLineEnd, type Line, LineReader } from "../io/lines.js";
import { rulesFor } from "../options.js";
import type { Options } from "../types.js";
import { type Segment, Utf16Splitter } from "./utf16-splitter.js";

export interface Part extends Line {
  /** Set where the form of the bytes proves it: for ASCII, UTF-16, ISO 2022, CESU-8 and a byte order mark. */
  encoding?: Encoding;
  /** Set where the bytes are damaged, or could as well be cut elsewhere. */
  unclear?: boolean;
}

/** Given for an input that may have UTF-16 in it. */
export interface Utf16Parts {
  /** The encoding that the input begins in, unless it shows otherwise. */
  first: Encoding | undefined;
}

export class PartReader {
  private readonly utf16: Utf16Splitter | undefined;
  private lines: LineReader | undefined;
  private readonly onlyNovel: boolean;
  private readonly position: Position;
  /** Whether narrow text has been unclear since its last line was given out. */
  private unclear = false;

  constructor(
    { utf16, onlyNovel = false }: { utf16?: Utf16Parts; onlyNovel?: boolean },
    private readonly options: Options,
    private readonly onPart: (part: Part) => void,
    start: Position = START,
  ) {
    this.onlyNovel = onlyNovel;
    this.position = { ...start };
    this.utf16 = utf16 && new Utf16Splitter(utf16.first, rulesFor(options).models(), (segment) => this.take(segment));
  }

  write(bytes: Uint8Array): void {
    if (this.utf16) this.utf16.write(bytes);
    else this.take({ bytes, encoding: undefined, unclear: false, endsLine: false });
  }

  end(): void {
    this.utf16?.end();
    this.lines?.end();
  }

  private take({ bytes, encoding, unclear, endsLine }: Segment): void {
    const { position } = this;
    if (encoding) {
      this.lines?.end();
      position.line = this.lines?.line ?? position.line;
      this.lines = undefined;
      const { offset, line } = position;
      this.onPart({
        bytes,
        highBytes: bytes.length,
        offset,
        line,
        encoding,
        unclear: unclear || hasBrokenLineEnd(bytes, encoding),
      });
      if (endsLine) position.line++;
    } else {
      this.unclear ||= unclear;
      this.lines ??= new LineReader((line) => this.takeLine(line), position, this.onlyNovel);
      this.lines.write(bytes);
    }
    position.offset += bytes.length;
  }

  private takeLine(line: Part): void {
    line.unclear = this.unclear || (this.utf16 !== undefined && line.bytes.includes(0));
    this.unclear = false;
    for (const part of partsOf(line, this.options)) this.onPart(part);
  }
}

/** Whether some UTF-16 has a line end that is read from the wrong byte, or a narrow one. No text has these characters. */
export function hasBrokenLineEnd(bytes: Uint8Array, encoding: Encoding): boolean {
  const [high, low] = isLittleEndian(encoding) ? [1, 0] : [0, 1];
  for (let at = 0; at < bytes.length; at += 2) {
    if (!isLineEnd(bytes[at + high])) continue;
    const [byte, afterReturn] = [bytes[at + low], bytes[at - 2 + low] === 0x0d && bytes[at - 2 + high] === 0];
    // U+0A0A and U+0D0A are letters of Gurmukhi and Malayalam, but never follow a CR.
    if (byte === 0 || byte === 0x0d || (byte === 0x0a && afterReturn)) return true;
  }
  return false;
}

/** Whether an escape sequence switches to a double-byte set, or to half-width kana. A terminal's colours do not. */
export function hasDesignation(bytes: Uint8Array): boolean {
  for (let at = platform.indexOf(bytes, ESC, 0); at >= 0; at = platform.indexOf(bytes, ESC, at + 1)) {
    if (bytes[at + 1] === 0x24 || (bytes[at + 1] === 0x28 && bytes[at + 2] === 0x49)) return true;
  }
  return false;
}

function partsOf(line: Part, options: Options): Part[] {
  const { bytes, highBytes } = line;
  const sevenBit = hasDesignation(bytes) ? bytes.filter((byte) => byte < 0x80) : undefined;
  const escaped = sevenBit && detect(sevenBit, options);
  if (escaped?.method === "escape") {
    const encoding = resolveEncoding(escaped.encoding as string);
    // A shift that outlasts the line, as Korean's one designation does, leaves later lines with no sign of their own.
    const staysShifted = encoding === ISO_2022_KR || !decodeAs(concat([bytes, LETTER_A]), encoding).endsWith("A");
    return [{ ...line, encoding, unclear: highBytes > 0 || staysShifted || !!escaped.malformed }];
  }
  if (highBytes === 0) line.encoding = ASCII;
  else if (startsWithBom(bytes, UTF8) && bytes.length > 3)
    return cutAt(line, [0, 3]).flatMap((part) => partsOf(part, options));
  else if (startsWithBom(bytes, UTF8)) line.encoding = UTF8;
  else if (hasPair(bytes)) return [{ ...line, encoding: CESU8, unclear: decodeAs(bytes, CESU8).includes("\ufffd") }];
  else if (hasUtf8Run(bytes) && !isWellFormed(bytes)) return cutAt(line, fieldStarts(bytes));
  return [line];
}

const LETTER_A = Uint8Array.of(0x41);

/** Whether some whole run of non-ASCII bytes is well-formed UTF-8. */
function hasUtf8Run(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < 0x80) continue;
    while (bytes[at] >= 0x80 && sequenceLength(bytes, at) > 0) at += sequenceLength(bytes, at);
    if (!(bytes[at] >= 0x80)) return true;
    while (bytes[at] >= 0x80) at++;
  }
  return false;
}

/** Where the words of a line change between well-formed UTF-8 and not. ASCII words go with those before them. */
function fieldStarts(bytes: Uint8Array): number[] {
  const starts = [0];
  let utf8: boolean | undefined;
  for (let start = 0, at = 0; at < bytes.length; at++) {
    // In every legacy encoding, a character ends with an ASCII sign, even where that is a trail byte.
    if (at < bytes.length - 1 && (bytes[at] >= 0x80 || isLetter(bytes[at]) || isDigit(bytes[at]))) continue;
    const word = bytes.subarray(start, at + 1);
    const wellFormed: boolean | undefined = countHighBytes(word) > 0 ? isWellFormed(word) : utf8;
    if (utf8 !== undefined && wellFormed !== utf8) starts.push(start);
    [start, utf8] = [at + 1, wellFormed];
  }
  return starts;
}

function cutAt(line: Part, starts: number[]): Part[] {
  return starts.map((start, place) => {
    const bytes = line.bytes.subarray(start, starts[place + 1]);
    return { ...line, bytes, highBytes: countHighBytes(bytes), offset: line.offset + start };
  });
}
