/** The shapes of a Detection. */
import { ASCII, ENCODINGS, type Encoding, ISO_2022_JP, isWide } from "../encoding/table.js";
import type { Rules } from "../options.js";
import type { Candidate, Detection, Malformed, Method } from "../types.js";

/** A reading that is less likely than this is not listed, unless it is the best. */
export const WORTH_LISTING = 0.001;

/** Shares are scaled by this, so that rounding never takes their sum past 1. */
export const BELOW_ONE: number = 1 - 1e-12;

/** So many errors are stray bytes. More than that say that the input is not all in one encoding. */
const STRAY_ERRORS = 3;
const BYTES_PER_STRAY_ERROR = 200;

export function nothing(method: "binary" | "none"): Detection {
  return { encoding: null, confidence: 0, language: null, method, bom: false, candidates: [] };
}

export function only(encoding: Encoding, confidence = 1): Candidate[] {
  return [{ encoding: encoding.name, confidence, language: null, sameAs: [] }];
}

export function answer(
  method: Method,
  candidates: Candidate[],
  malformed: Malformed | undefined,
  size: number,
): Detection {
  if (candidates.length === 0) return nothing("none");
  const bom = method === "bom";
  if (!malformed) {
    const { encoding, confidence, language } = candidates[0];
    return { encoding, confidence, language, method, bom, candidates };
  }
  const soundness = Math.min(1, (STRAY_ERRORS + size / BYTES_PER_STRAY_ERROR) / malformed.count);
  for (const candidate of candidates) candidate.confidence *= soundness;
  const { encoding, confidence, language } = candidates[0];
  return { encoding, confidence, language, method, bom, malformed, candidates };
}

/** ISO-2022-JP reads most ASCII as it is, but not its control characters. */
const READ_ASCII = ENCODINGS.filter((encoding) => !isWide(encoding) && encoding !== ISO_2022_JP);
const SAME_AS_ASCII = READ_ASCII.slice(1).map(({ name }) => name);

/** US-ASCII; where that is not allowed, the commonest encoding that is and reads ASCII as ASCII. */
export function asciiCandidates(rules: Rules): Candidate[] {
  if (rules.neutral) return [{ encoding: ASCII.name, confidence: 1, language: null, sameAs: SAME_AS_ASCII.slice() }];
  const [encoding, ...sameAs] = READ_ASCII.filter((row) => rules.allows(row)).map(({ name }) => name);
  if (encoding) return [{ encoding, confidence: 1, language: null, sameAs }];
  return rules.allows(ISO_2022_JP) ? only(ISO_2022_JP) : [];
}
