import type { Encoding } from "../encoding/table.js";
import { isLittleEndian } from "../encoding/table.js";
import { type Position, START } from "../errors.js";
import { type Line, LineReader } from "../io/lines.js";
import type { Piece, Splitter } from "./piece.js";
import { DECISIVE } from "./weigh.js";
import { LF, unitAt } from "./wide-signs.js";
import { WideSplitter } from "./wide-splitter.js";

/** Set where an input may have UTF-16 in it. */
export interface WideParts {
  /** The encoding that it begins in, unless it shows otherwise. */
  assumed?: Encoding;
}

/** Gives out an input as narrow lines, whose encoding is still to be found, and pieces of UTF-16. */
export class SegmentReader implements Splitter {
  private readonly wide: WideSplitter | undefined;
  private lines: LineReader | undefined;
  private readonly position: Position;

  constructor(
    parts: WideParts | undefined,
    private readonly onLine: (line: Line) => void,
    private readonly onWide: (piece: Piece) => void,
    start: Position = START,
  ) {
    this.position = { ...start };
    this.wide = parts && new WideSplitter(parts.assumed, (...segment) => this.take(...segment));
  }

  write(chunk: Uint8Array): void {
    if (this.wide) this.wide.write(chunk);
    else this.take(chunk, undefined, false);
  }

  end(): void {
    this.wide?.end();
    this.lines?.end();
  }

  private take(bytes: Uint8Array, encoding: Encoding | undefined, unclear: boolean): void {
    const { position } = this;
    if (encoding) {
      this.lines?.end();
      position.line = this.lines?.line ?? position.line;
      this.lines = undefined;
      const { offset, line } = position;
      this.onWide({ bytes, highBytes: bytes.length, offset, line, encoding, lead: DECISIVE, unclear });
      if (unitAt(bytes, bytes.length - 2, isLittleEndian(encoding)) === LF) position.line++;
    } else {
      this.lines ??= new LineReader(this.onLine, position);
      this.lines.write(bytes);
    }
    position.offset += bytes.length;
  }
}
