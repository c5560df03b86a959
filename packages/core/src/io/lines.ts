/** Lines of bytes. In every ASCII-compatible encoding here, CR and LF are never part of another character. */
import { type Position, START } from "../errors.js";
import { concat } from "./input.js";

export interface Line extends Position {
  /** With the line end. Valid only during the callback. */
  bytes: Uint8Array;
  /** How many of them are not ASCII. */
  highBytes: number;
}

/** A longer line is given in pieces, which share its number. */
const LONGEST = 0x10000;

export class LineReader {
  private rest: Uint8Array = new Uint8Array(0);
  private offset: number;
  /** The number of the line that is being read. */
  line: number;

  constructor(
    private readonly onLine: (line: Line) => void,
    start: Position = START,
  ) {
    this.offset = start.offset;
    this.line = start.line;
  }

  write(chunk: Uint8Array): void {
    const bytes = this.rest.length > 0 ? concat([this.rest, chunk]) : chunk;
    this.rest = new Uint8Array(bytes.subarray(this.split(bytes, false)));
  }

  end(): void {
    this.split(this.rest, true);
  }

  private split(bytes: Uint8Array, last: boolean): number {
    let start = 0;
    while (start < bytes.length) {
      const limit = Math.min(bytes.length, start + LONGEST);
      let end = start;
      let highBytes = 0;
      for (; end < limit && bytes[end] !== 0x0a && bytes[end] !== 0x0d; end++) highBytes += bytes[end] >> 7;
      const ended = end < limit;
      if (!last && end + (ended && bytes[end] === 0x0d ? 1 : 0) >= bytes.length) break;
      if (ended) end += bytes[end] === 0x0d && bytes[end + 1] === 0x0a ? 2 : 1;
      // A piece does not end inside a UTF-8 character.
      else for (let back = 0; back < 3 && end < bytes.length && (bytes[end] & 0xc0) === 0x80; back++) end--;
      this.onLine({ bytes: bytes.subarray(start, end), highBytes, offset: this.offset, line: this.line });
      this.offset += end - start;
      if (ended) this.line++;
      start = end;
    }
    return start;
  }
}

export function countHighBytes(bytes: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < bytes.length; at++) count += bytes[at] >> 7;
  return count;
}

export const isLineEnd = (byte: number): boolean => byte === 0x0a || byte === 0x0d;

/** Where to cut some bytes so as to keep lines whole; failing that, words; failing that, at their end. */
export function lastBreakIn(bytes: Uint8Array): number {
  return bytes.findLastIndex(isLineEnd) + 1 || bytes.findLastIndex((byte) => byte < 0x30) + 1 || bytes.length;
}
