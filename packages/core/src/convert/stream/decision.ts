/** What a stream has decided, and how later bytes can reopen or contradict that. */
import { platform } from "#platform";
import { detect } from "../../detect/detector.js";
import { resolveEncoding } from "../../encoding/labels.js";
import { type Encoding, scoredName } from "../../encoding/table.js";
import type { Detection, Options } from "../../types.js";

/** An early decision, or the contradiction of one, takes this many non-ASCII bytes. */
export const ENOUGH_HIGH_BYTES = 16;

export function hasEnoughHighBytes(bytes: Uint8Array): boolean {
  let count = 0;
  for (let at = 0; at < bytes.length && count < ENOUGH_HIGH_BYTES; at++) count += bytes[at] >> 7;
  return count === ENOUGH_HIGH_BYTES;
}

export class Decision {
  /** The encodings that have so far given the same text, this one included. */
  readonly tied: string[];
  /** By byte: whether those read it differently. */
  private readonly contested = new Uint8Array(256);

  /** `evidence` is the bytes that it was made on, and `offset` where it took effect. */
  constructor(
    readonly encoding: Encoding,
    { candidates, method }: Detection,
    readonly evidence: Uint8Array,
    readonly offset: number,
  ) {
    this.tied = method === "model" ? [encoding.name, ...candidates[0].sameAs] : [];
    for (let byte = 0x80; byte < 0x100 && this.tied.length > 1; byte++) {
      const readings = new Set(this.tied.map((name) => platform.iconv().decode(Uint8Array.of(byte), name)));
      this.contested[byte] = readings.size > 1 ? 1 : 0;
    }
  }

  /** How many bytes at the start of a chunk the decision holds for. */
  covers(chunk: Uint8Array): number {
    let at = this.tied.length > 1 ? 0 : chunk.length;
    while (at < chunk.length && this.contested[chunk[at]] === 0) at++;
    return at;
  }

  /** The encoding that some input is in, if it is sound text in that and gives this one no chance. */
  rivalIn({ encoding, candidates, malformed }: Detection): string | undefined {
    const listed = candidates
      .flatMap((candidate) => [candidate.encoding, ...candidate.sameAs])
      .map((name) => scoredName(resolveEncoding(name)));
    const total = candidates.reduce((sum, { confidence }) => sum + confidence, 0);
    return total > 0.999 && !malformed && !listed.includes(scoredName(this.encoding))
      ? (encoding as string)
      : undefined;
  }

  /** Any byte is valid in most single-byte encodings, so only the text of a chunk can show that one is wrong. */
  rivalInChunk(chunk: Uint8Array, options: Options): string | undefined {
    if (this.encoding.family !== "single" || !hasEnoughHighBytes(chunk)) return undefined;
    return this.rivalIn(detect(chunk, { ...options, prefer: [this.encoding.name] }));
  }
}
