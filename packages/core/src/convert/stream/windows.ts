/**
 * A stream cannot be read twice, so the planner is given it a window at a time. Each window comes after a sample of the
 * earlier ones, its context: that lends evidence to a window with little, and shows one that disagrees with them.
 * Windows end at places that only the bytes decide.
 */

import { platform } from "#platform";
import { detect } from "../../detect/detector.js";
import { decodeAs } from "../../encoding/codecs/index.js";
import { DECLARATION_REACH } from "../../encoding/declaration.js";
import { resolveEncoding } from "../../encoding/labels.js";
import { ASCII, ENCODINGS, type Encoding, isWide, startsWithBom, UTF8 } from "../../encoding/table.js";
import { ConversionError, describePosition, type Position, START } from "../../errors.js";
import { concat } from "../../io/input.js";
import { lastBreakIn } from "../../io/lines.js";
import { NO_BYTES } from "../../io/pass.js";
import { lineAround } from "../../mixed/line-sample.js";
import { SegmentReader } from "../../mixed/segments.js";
import type { Source } from "../source.js";

export interface Window {
  /** The context, then the new bytes. */
  bytes: Uint8Array;
  context: { length: number; text: string; lines: number };
  /** Of the first new byte. */
  start: Position;
  last: boolean;
}

/** Past this many bytes, a line joins the context only for a byte value that is new. */
const CONTEXT = 4096;
const AROUND = 32;
const NEWLINE = Uint8Array.of(0x0a);

export class Windows {
  private parts: Uint8Array[] = [];
  private length = 0;
  private start: Position = START;
  private context = { bytes: NO_BYTES, text: "" };
  private readonly met = new Uint8Array(256);
  /** Set where the next window begins in UTF-16, UTF-32 or EBCDIC. */
  private wide: Encoding | undefined;

  constructor(
    private readonly size: number,
    private readonly named: Encoding | undefined,
  ) {}

  /** How many more bytes there are to the next window. */
  get room(): number {
    return this.size + 1 - this.length;
  }

  *write(chunk: Uint8Array): Iterable<Window> {
    for (let at = 0; at < chunk.length; ) {
      const part = chunk.subarray(at, at + this.room);
      at += part.length;
      this.parts.push(new Uint8Array(part));
      this.length += part.length;
      if (this.room > 0) return;
      const bytes = concat(this.parts);
      const { offset, line, wide } = this.cut(bytes);
      const window = this.windowOf(bytes.subarray(0, offset), false);
      this.parts = [bytes.slice(offset)];
      this.length = bytes.length - offset;
      this.start = { offset: this.start.offset + offset, line: this.start.line + line - 1 };
      this.wide = wide;
      yield window;
    }
  }

  /** What has not been given out yet, and some bytes after it. */
  rest(more: Uint8Array = NO_BYTES): Window {
    return this.windowOf(concat([...this.parts, more]), true);
  }

  /** Adds to the context, once it is known what a window is in. */
  remember({ bytes, context }: Window, { encoding, findings }: Pick<Source, "encoding" | "findings">): void {
    const ranges = findings.mixed?.ranges.map(({ offset, encoding }) => ({
      offset,
      encoding: resolveEncoding(encoding),
    }));
    const spans = ranges ?? [{ offset: 0, encoding: encoding as Encoding }];
    const listed = (findings.mixed?.rangeCount ?? 1) === spans.length;
    for (const [place, { offset, encoding }] of spans.entries()) {
      const end = spans[place + 1]?.offset ?? (listed ? bytes.length : offset);
      const span = bytes.subarray(Math.max(offset, context.length), Math.max(end, context.length));
      if (span.length === 0 || isWide(encoding) || encoding.family === "escape") continue;
      if (encoding.family === "ebcdic") this.sampleEbcdic(span, encoding);
      else this.sample(span, encoding);
    }
  }

  /** The start, and the place where each byte value first stands. Any byte is a whole character. */
  private sampleEbcdic(span: Uint8Array, encoding: Encoding): void {
    for (let at = 0; at < span.length; at++) {
      if (this.met[span[at]]) continue;
      const part = span.subarray(
        Math.max(0, at - AROUND),
        at + (this.context.text === "" ? DECLARATION_REACH : AROUND),
      );
      for (const byte of part) this.met[byte] = 1;
      this.context = { bytes: concat([this.context.bytes, part]), text: this.context.text + decodeAs(part, encoding) };
    }
  }

  private sample(span: Uint8Array, encoding: Encoding): void {
    const add = (line: Uint8Array, spare = 3): void => {
      const bytes = concat([line, NEWLINE]);
      const text = decodeAs(bytes, encoding);
      // A line with no ASCII in it can be cut inside a character.
      if (text.includes("\ufffd", text.length - 3) && spare > 0) add(line.subarray(0, -1), spare - 1);
      else if (!/[\ufffd\ufeff\0]/.test(text))
        this.context = { bytes: concat([this.context.bytes, bytes]), text: this.context.text + text };
    };
    let from = 0;
    if (this.context.text === "") {
      from = lastBreakIn(span.subarray(0, DECLARATION_REACH));
      add(span.subarray(0, from));
      if (this.context.text === "") add(NO_BYTES);
    }
    for (let at = platform.isAscii(span) ? span.length : from; at < span.length; at++) {
      if (span[at] < 0x80 || (this.met[span[at]] && this.context.bytes.length > CONTEXT)) continue;
      const [start, end] = lineAround(span, at);
      // Inside a run of non-ASCII bytes there is no telling where a character starts.
      const aligned = start === 0 || span[start - 1] < 0x30 || encoding.family === "single" || encoding === UTF8;
      if (aligned && start >= from) add(span.subarray(start, end));
      for (let place = start; place < end; place++) this.met[span[place]] = 1;
      at = end - 1;
    }
  }

  private windowOf(bytes: Uint8Array, last: boolean): Window {
    const { context, wide, start } = this;
    const before = concat([context.bytes, Uint8Array.from(wide?.bom ?? [])]);
    const { text } = context;
    const lines = text.match(wide?.family === "ebcdic" ? /\r[\n\x85]?|[\n\x85]/g : /\r\n?|\n/g)?.length ?? 0;
    return { bytes: concat([before, bytes]), context: { length: before.length, text, lines }, start, last };
  }

  /** The start of the last line that is surely one; failing that, of a character. */
  private cut(bytes: Uint8Array): Position & { wide: Encoding | undefined } {
    const opening = this.start.offset === 0 ? this.wideOpening(bytes) : this.wide;
    if (opening?.family === "utf32" || opening?.family === "ebcdic") {
      const offset = bytes.length - 1;
      const line = decodeAs(bytes.subarray(0, offset), opening).split(lineEndsOf(opening)).length;
      return { offset, line, wide: opening };
    }
    let cut: Position & { wide: Encoding | undefined } = { ...START, wide: opening };
    let piece = cut;
    const take = ({ offset, line }: Position, wide?: Encoding): void => {
      if (line > cut.line) cut = { offset, line, wide };
      piece = { offset, line, wide };
    };
    const parts = opening || platform.indexOf(bytes, 0, 0) >= 0 ? { assumed: opening } : undefined;
    new SegmentReader(parts, take, (wide) => take(wide, wide.encoding)).write(bytes);
    if (cut.offset > 0) return cut;
    if (!piece.wide) return { offset: characterBreakIn(bytes), line: 1, wide: undefined };
    const low = (bytes[piece.offset + (piece.wide.name === "UTF-16LE" ? 1 : 0)] & 0xfc) === 0xdc;
    return { ...piece, offset: piece.offset + (low ? 2 : 0) };
  }

  private wideOpening(bytes: Uint8Array): Encoding | undefined {
    const marked = ENCODINGS.find((encoding) => startsWithBom(bytes, encoding));
    const encoding = marked ?? this.named ?? resolveEncoding(detect(bytes.subarray(0, CONTEXT)).encoding ?? ASCII.name);
    return isWide(encoding) || encoding.family === "ebcdic" ? encoding : undefined;
  }
}

const lineEndsOf = ({ family }: Encoding): RegExp => (family === "ebcdic" ? /[\n\x85]/ : /\n/);

/** In one endless line: after a word; or where it has none, after whole characters by the detector's reading. */
function characterBreakIn(bytes: Uint8Array): number {
  const end = lastBreakIn(bytes.subarray(0, -1));
  if (end < bytes.length - 1) return end;
  return [0, 1, 2, 3].map((back) => end - back).find((at) => !detect(bytes.subarray(0, at)).malformed) ?? end;
}

/** From a place in a window to its place in the stream. One in the context stands for the window's start. */
export function positionIn({ context, start }: Window, { offset, line }: Position): Position {
  if (offset < context.length) return start;
  return { offset: start.offset + offset - context.length, line: start.line + line - context.lines - 1 };
}

/** Runs a step on a window, so that its error has the place in the stream. */
export function within<Result>(window: Window, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof ConversionError) || window.start.offset === 0) throw error;
    const position = positionIn(window, error);
    // The line ranges of a mixed window count from its context, and would mislead.
    const message =
      error.code === "mixed"
        ? error.message.replace(/:[^;]*/, ` at ${describePosition(position)}`)
        : error.message.replace(describePosition(error), describePosition(position));
    throw new ConversionError(error.code, message, position, error.detection);
  }
}

export function contradiction(taken: string, rival: string, position: Position): ConversionError {
  const message = `the stream was read as ${taken}, but from byte ${position.offset} it is ${rival}`;
  return new ConversionError("contradicted", message, position);
}
