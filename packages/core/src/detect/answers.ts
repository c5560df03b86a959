/** The shapes of a Detection. */
import type { Encoding } from "../encoding/table.js";
import type { Candidate, Detection } from "../types.js";

/** A reading that is less likely than this is not listed, unless it is the best. */
export const WORTH_LISTING = 0.001;

/** From this confidence an answer is sure. Below it, nothing is converted unasked. */
export const MIN_CONFIDENCE = 0.95;

export function nothing(method: "binary" | "none"): Detection {
  return { encoding: null, confidence: 0, language: null, method, bom: false, candidates: [] };
}

export function only(encoding: Encoding, confidence = 1): Candidate[] {
  return [{ encoding: encoding.name, confidence, language: null, sameAs: [] }];
}
