/** Confidences and candidates, as messages give them. */
import type { Candidate } from "../types.js";

/** Never rounds up, so that a figure below a threshold does not print as the threshold. */
export function formatConfidence(confidence: number): string {
  return (Math.floor(confidence * 1000 + 1e-6) / 1000).toFixed(3);
}

/** Where the candidates have less than half the probability, their figures alone would puzzle. */
export function describeCandidates(candidates: Candidate[]): string {
  const parts = candidates.slice(0, 3).map(({ encoding, confidence }) => `${encoding} ${formatConfidence(confidence)}`);
  const total = candidates.reduce((sum, { confidence }) => sum + confidence, 0);
  return `${parts.join(", ")}${total < 0.5 ? " (no reading is good text)" : ""}`;
}
