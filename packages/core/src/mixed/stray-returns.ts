/**
 * A program that turns LF into CRLF byte by byte, as FTP and git do to what they take for text, puts a single byte
 * into UTF-16. That can be undone: it then stands before every byte 0x0A, and before none in a sound file.
 */
import { platform } from "#platform";
import { type Filter, type Passes, readThrough } from "../io/pass.js";
import { CR, LF } from "./wide-signs.js";

/** Whether every LF has a CR before it, and some such pair stands inside UTF-16. */
export function* hasStrayReturns(): Passes<boolean> {
  let recent = 0;
  /** Of the next byte, were the CRs taken out. */
  let offset = 0;
  let every = true;
  let inside = false;
  yield* readThrough((chunk, last) => {
    for (const byte of chunk) {
      recent = (recent << 8) | byte;
      if (byte !== LF) offset++;
      else every &&= (recent & 0xffff) === 0x0d0a;
      if (inside || (recent & 0xffffff) !== 0x0d0a00) continue;
      // In sound text the pair is a Malayalam letter's second byte and a line end's first.
      inside = offset % 2 === 0 || recent >>> 24 === 0;
      every &&= inside;
    }
    inside ||= last && (recent & 0xffffff) === 0x000d0a;
    return !every;
  });
  return every && inside;
}

export class ReturnRemover implements Filter {
  private waiting = false;

  write(chunk: Uint8Array, last: boolean): Uint8Array {
    const output = new Uint8Array(chunk.length + 1);
    let length = 0;
    if (this.waiting && (chunk.length > 0 || last)) {
      if (chunk[0] !== LF) output[length++] = CR;
      this.waiting = false;
    }
    for (let from = 0; from < chunk.length; ) {
      const found = platform.indexOf(chunk, CR, from);
      const to = found < 0 ? chunk.length : found;
      output.set(chunk.subarray(from, to), length);
      length += to - from;
      from = to + 1;
      if (found < 0 || chunk[from] === LF) continue;
      if (from === chunk.length && !last) this.waiting = true;
      else output[length++] = CR;
    }
    return output.subarray(0, length);
  }
}
