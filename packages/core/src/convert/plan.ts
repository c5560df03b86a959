/** The decisions before a conversion: what to read the input as, and whether there is anything to do. */

import { resolveEncoding } from "../encoding/labels.js";
import { type Decoding, StrictDecoder } from "../encoding/strict-decoder.js";
import { ENCODINGS, type Encoding, isWide } from "../encoding/table.js";
import { ConversionError, EncsenseError } from "../errors.js";
import { describeRanges, type Mixed } from "../mixed/mixed.js";
import type { Models } from "../model/models.js";
import type { Candidate, Detection } from "../types.js";
import { MixedDecoder } from "./mixed-decoder.js";

/** Below this confidence, nothing is converted unasked. */
export const MIN_CONFIDENCE = 0.95;

/** One encoding, or UTF-8 and these line by line. */
export type Origin = Encoding | Encoding[];

export interface Caution {
  minConfidence: number;
  /** Whether a mixed input is read line by line, and not refused. */
  mixed?: boolean;
  replace?: boolean;
}

/** What the detector's findings allow the input to be read as. Throws where a person must decide. */
export function originOf(detection: Detection, mixed: Mixed | undefined, caution: Caution): Origin {
  if (detection.encoding === null) {
    const reason = detection.method === "binary" ? "binary, not text" : "no allowed encoding fits";
    throw new ConversionError("undetected", reason, undefined, detection);
  }
  if (mixed && !caution.mixed) {
    const { firstLine, offset } = mixed.ranges[1];
    throw new ConversionError(
      "mixed",
      `mixed encodings: ${describeRanges(mixed)}`,
      { line: firstLine, offset },
      detection,
    );
  }
  const { confidence, candidates } = mixed ?? detection;
  // Damaged input is let through to the decoder, which refuses it with the line and the byte.
  const damaged = detection.malformed && !mixed && !caution.replace;
  if (confidence < caution.minConfidence && !damaged) {
    throw new ConversionError("doubtful", `doubtful: ${describeCandidates(candidates)}`, undefined, detection);
  }
  return mixed ? mixed.legacy.map(resolveEncoding) : resolveEncoding(detection.encoding);
}

/** Never rounds up, so that a figure below a threshold does not print as the threshold. */
export function formatConfidence(confidence: number): string {
  return (Math.floor(confidence * 1000 + 1e-6) / 1000).toFixed(3);
}

export function describeCandidates(candidates: Candidate[]): string {
  return candidates
    .slice(0, 3)
    .map(({ encoding, confidence }) => `${encoding} ${formatConfidence(confidence)}`)
    .join(", ");
}

/** An encoding that the caller named. "UTF-16" means either byte order, so a mark may turn it round. */
export function namedOrigin(label: string, detection: Detection): Encoding {
  const named = resolveEncoding(label);
  const marked = ENCODINGS.find(({ name }) => detection.bom && name === detection.encoding);
  return marked?.family === named.family ? marked : named;
}

export function decodingOf(origin: Origin, models: Models | undefined, replace = false): Decoding {
  return Array.isArray(origin) ? new MixedDecoder(origin, models, replace) : new StrictDecoder(origin, replace);
}

/** Whether `encoding` gives the same text as the detection's answer. */
export function readsAs({ method, candidates: [best] }: Detection, encoding: Encoding): boolean {
  const { name } = encoding;
  if (method === "ascii") return best !== undefined && !isWide(encoding);
  return best !== undefined && (best.encoding === name || best.sameAs.includes(name));
}

/**
 * Whether the output gets a byte order mark, and whether the input is that output already. Unless told, input that
 * is in the target encoding stays as it is, and new UTF-16 or UTF-32 gets a mark: readers need it to know the order.
 */
export function targetForm(
  origin: Origin,
  detection: Detection,
  to: Encoding,
  bom?: boolean,
): { bom: boolean; already: boolean } {
  const same = origin === to || (!Array.isArray(origin) && readsAs(detection, origin) && readsAs(detection, to));
  const marked = detection.bom && !Array.isArray(origin) && detection.encoding === origin.name;
  const wanted = bom ?? (same ? marked : isWide(to));
  return { bom: wanted, already: same && wanted === marked };
}

export function checkBom(to: Encoding, bom: boolean | undefined): void {
  if (bom && !to.bom) throw new EncsenseError(`${to.name} has no byte order mark; only UTF-8, UTF-16 and UTF-32 do`);
}
