/** What a stream has decided, and how later bytes can reopen or contradict that. */
import { decodeAs } from "../../encoding/codecs/index.js";
import { resolveEncoding } from "../../encoding/labels.js";
import { type Encoding, isWide, scoredName } from "../../encoding/table.js";
import { countHighBytes } from "../../io/lines.js";
import type { Detection } from "../../types.js";

/** An early decision takes this many non-ASCII bytes, and this much confidence. */
const ENOUGH = { highBytes: 16, confidence: 0.9999 };

/** Whether so few bytes can bear an answer. Only its fourth byte tells a UTF-16 mark from a UTF-32 one. */
export function isEnough({ bom, encoding, confidence, method }: Detection, bytes: Uint8Array): boolean {
  if (encoding === null || confidence < ENOUGH.confidence) return false;
  if (bom) return bytes.length >= 4;
  const row = resolveEncoding(encoding);
  if (isWide(row) || row.family === "ebcdic") return bytes.length >= 2 * ENOUGH.highBytes;
  return method === "escape" || countHighBytes(bytes) >= ENOUGH.highBytes;
}

export class Decision {
  /** The encodings that have so far given the same text, this one included. */
  readonly tied: string[];
  /** By byte: whether those read it differently. */
  private readonly contested = new Uint8Array(256);

  /** `evidence` is the bytes that it was made on. One that was `ordered` is never reopened. */
  constructor(
    readonly encoding: Encoding,
    readonly findings: Detection,
    readonly evidence: Uint8Array,
    ordered: boolean,
  ) {
    this.tied = findings.method === "model" && !ordered ? [encoding.name, ...findings.candidates[0].sameAs] : [];
    for (let byte = encoding.family === "ebcdic" ? 0x40 : 0x80; byte < 0x100 && this.tied.length > 1; byte++) {
      const readings = new Set(this.tied.map((name) => decodeAs(Uint8Array.of(byte), name)));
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
  rivalIn({ encoding, candidates, malformed, method }: Detection): string | undefined {
    const listed = candidates
      .flatMap((candidate) => [candidate.encoding, ...candidate.sameAs])
      .map((name) => scoredName(resolveEncoding(name)));
    const total = candidates.reduce((sum, { confidence }) => sum + confidence, 0);
    const refuted = total > 0.999 && !malformed && method !== "ascii" && !listed.includes(scoredName(this.encoding));
    return refuted ? (encoding as string) : undefined;
  }
}
