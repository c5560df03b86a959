/** Lines of bytes. In every ASCII-compatible encoding here, CR and LF are never part of another character. */
import { type Position, START } from "../errors.js";
import { concat, viewOf } from "./input.js";

export interface Line extends Position {
  /** With the line end. Valid only during the callback. */
  bytes: Uint8Array;
  /** How many of them are not ASCII. */
  highBytes: number;
}

/** A longer line is given in pieces, which share its number. */
const LONGEST = 0x10000;

/** In four bytes read as one number: the bits that mark non-ASCII bytes. */
const HIGH_BITS = 0x80808080;
/** Whether one of four bytes is CR or below. */
const mayEndLine = (four: number): boolean => ((four - 0x0e0e0e0e) & ~four & HIGH_BITS) !== 0;

const RECENT_SLOTS = 0x1000;

export class LineReader {
  private rest: Uint8Array = new Uint8Array(0);
  /** Hashes of the non-ASCII parts of some lines. */
  private recent: Int32Array | undefined;
  private offset: number;
  /** The number of the line that is being read. */
  line: number;

  constructor(
    private readonly onLine: (line: Line) => void,
    start: Position = START,
    /** Leaves out lines that are all ASCII; and in a long input, most whose non-ASCII parts repeat an earlier line's. */
    private readonly onlyNovel = false,
  ) {
    this.offset = start.offset;
    this.line = start.line;
  }

  write(chunk: Uint8Array): void {
    // Views of a plain array are several times as quick to make as those of a Buffer.
    const bytes =
      this.rest.length > 0 ? concat([this.rest, chunk]) : new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.length);
    this.rest = new Uint8Array(bytes.subarray(this.split(bytes, false)));
  }

  end(): void {
    this.split(this.rest, true);
  }

  private split(bytes: Uint8Array, last: boolean): number {
    const view = viewOf(bytes);
    let start = 0;
    while (start < bytes.length) {
      const limit = Math.min(bytes.length, start + LONGEST);
      let end = start;
      let highBytes = 0;
      // The seed changes each time that the input has doubled, so a line that was left out is given again.
      let hash = Math.clz32(this.offset / LONGEST);
      while (end < limit) {
        const isGroup = end + 4 <= limit && !mayEndLine(view.getInt32(end, true));
        const group = isGroup ? view.getInt32(end, true) : bytes[end];
        if (!isGroup && isLineEnd(group)) break;
        end += isGroup ? 4 : 1;
        if ((group & HIGH_BITS) === 0) continue;
        highBytes += Math.imul((group & HIGH_BITS) >>> 7, 0x01010101) >>> 24;
        hash = Math.imul(((hash << 13) | (hash >>> 19)) ^ group, 0x9e3779b1);
      }
      const ended = end < limit;
      if (!last && end + (ended && bytes[end] === 0x0d ? 1 : 0) >= bytes.length) break;
      if (ended) end += bytes[end] === 0x0d && bytes[end + 1] === 0x0a ? 2 : 1;
      // A piece does not end inside a UTF-8 character.
      else for (let back = 0; back < 3 && end < bytes.length && (bytes[end] & 0xc0) === 0x80; back++) end--;
      if (!this.onlyNovel || (highBytes > 0 && !this.isRepeat(hash)))
        this.onLine({ bytes: bytes.subarray(start, end), highBytes, offset: this.offset, line: this.line });
      this.offset += end - start;
      if (ended) this.line++;
      start = end;
    }
    return start;
  }

  private isRepeat(hash: number): boolean {
    if (this.offset < LONGEST) return false;
    this.recent ??= new Int32Array(RECENT_SLOTS);
    const slot = (hash >>> 16) % RECENT_SLOTS;
    const known = this.recent[slot] === hash;
    this.recent[slot] = hash;
    return known;
  }
}

export function countHighBytes(bytes: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < bytes.length; at++) count += bytes[at] >> 7;
  return count;
}

export const isLineEnd = (byte: number): boolean => byte === 0x0a || byte === 0x0d;
