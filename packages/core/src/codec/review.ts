/** Any byte is valid in most single-byte encodings, so only the text can show that a stream's decision was wrong. */
import { platform } from "#platform";
import { detect } from "../detect/detector.js";
import type { Encoding } from "../encodings.js";
import { resolveEncoding } from "../labels.js";
import type { Options } from "../types.js";
import { readsAs } from "./plan.js";

/** An early decision, or the contradiction of one, takes this confidence on this many non-ASCII bytes. */
export const SURE = { confidence: 0.9999, highBytes: 16 } as const;

export function hasEnoughHighBytes(bytes: Uint8Array): boolean {
  let count = 0;
  for (let at = 0; at < bytes.length && count < SURE.highBytes; at++) count += bytes[at] >> 7;
  return count === SURE.highBytes;
}

export class Review {
  /** Where each non-ASCII byte first stood; -1 for one that has not been met. */
  private readonly firstOffsets = new Float64Array(256).fill(-1, 0x80);

  constructor(private readonly options: Options) {}

  /** The encoding that a chunk is surely in, if that is not `encoding`. */
  rivalIn(chunk: Uint8Array, encoding: Encoding): Encoding | undefined {
    if (platform.isAscii(chunk)) return undefined;
    const verdict = detect(chunk, { ...this.options, prefer: [encoding.name] });
    const sure = verdict.confidence >= SURE.confidence && !verdict.malformed;
    return sure && !readsAs(verdict, encoding) ? resolveEncoding(verdict.encoding as string) : undefined;
  }

  note(chunk: Uint8Array, offset: number): void {
    for (let at = 0; at < chunk.length; at++)
      if (this.firstOffsets[chunk[at]] < 0) this.firstOffsets[chunk[at]] = offset + at;
  }

  /** The offset of the first byte noted that two encodings read differently. */
  firstDifference(a: Encoding, b: Encoding): number | undefined {
    const read = (byte: number, { name }: Encoding): string => platform.iconv().decode(Uint8Array.of(byte), name);
    const offsets = this.firstOffsets.filter(
      (offset, byte) => byte >= 0x80 && offset >= 0 && read(byte, a) !== read(byte, b),
    );
    return offsets.length > 0 ? Math.min(...offsets) : undefined;
  }
}
