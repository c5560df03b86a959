/** From evidence to probabilities. Hypotheses that give the same text are summed. */
import { type Encoding, UTF8 } from "../encoding/table.js";
import { NAT } from "../model/format.js";
import type { Page } from "../model/models.js";
import type { Rules } from "../options.js";
import { OUT } from "../score/costs.js";
import type { Evidence } from "../score/evidence.js";
import type { Candidate, Malformed } from "../types.js";
import { BELOW_ONE, WORTH_LISTING } from "./answers.js";

/** Each kind of control character in the input makes "none of these" this much likelier. */
const PER_ODD_CONTROL = 4 * NAT;
const MOST_ODD_CONTROLS = 3;

export interface Ranking {
  candidates: Candidate[];
  /** Under the first candidate. */
  malformed: Malformed | undefined;
}

/** The encodings that give one text. */
interface Reading {
  /** The likeliest of them; none for UTF-8. */
  page: Page | undefined;
  pageWeight: number;
  weight: number;
  language: string | null;
  languageWeight: number;
}

export function rank(evidence: Evidence, rules: Rules, oddControls: number): Ranking {
  const { models, best } = evidence;
  if (best >= OUT) return { candidates: [], malformed: undefined };
  const readings = sumReadings(evidence, best);
  if (evidence.utf8 !== undefined) {
    const weight = models.weightOf(evidence.utf8 - best);
    place(readings, { page: undefined, pageWeight: weight, weight, language: null, languageWeight: 0 });
  }

  let total = models.weightOf(evidence.unknown - Math.min(MOST_ODD_CONTROLS, oddControls) * PER_ODD_CONTROL - best);
  for (const { weight } of readings) total += weight;
  const { page, weight } = readings[0];
  const unknownPage = page && evidence.unknownPage(page);
  if (unknownPage !== undefined) total += weight * models.weightOf(unknownPage);
  // No single-byte encoding is right for input that is in part UTF-8.
  if (page?.single && evidence.hasUtf8Accent) total *= 2;
  const candidates: Candidate[] = [];
  for (const reading of readings) {
    const confidence = (reading.weight / total) * BELOW_ONE;
    if (confidence < WORTH_LISTING && candidates.length > 0) break;
    candidates.push(candidateOf(reading, confidence, evidence, rules));
  }
  return { candidates, malformed: evidence.validity(page)?.malformed };
}

/** The legacy readings within the margin, heaviest first. */
function sumReadings(evidence: Evidence, best: number): Reading[] {
  const { models, scores } = evidence;
  const readings: Reading[] = [];
  for (let next = 0; next < scores.length; ) {
    const page = models.pages[scores[next].hypothesis.page];
    let at = 0;
    while (at < readings.length && !evidence.readAlike(readings[at].page as Page, page)) at++;
    const reading = readings[at] ?? { page, pageWeight: 0, weight: 0, language: null, languageWeight: 0 };
    let sum = 0;
    for (; next < scores.length && scores[next].hypothesis.page === page.index; next++) {
      const { hypothesis, cost } = scores[next];
      const weight = models.weightOf(cost - best);
      sum += weight;
      if (weight <= reading.languageWeight || hypothesis.language.tag === null) continue;
      reading.language = hypothesis.language.tag;
      reading.languageWeight = weight;
    }
    reading.weight += sum;
    if (sum > reading.pageWeight) {
      reading.page = page;
      reading.pageWeight = sum;
    }
    place(readings, reading, at);
  }
  return readings;
}

/** Moves a reading that is new or has gained weight up from `from` to its place. */
function place(readings: Reading[], reading: Reading, from = readings.length): void {
  let at = from;
  for (; at > 0 && readings[at - 1].weight < reading.weight; at--) readings[at] = readings[at - 1];
  readings[at] = reading;
}

function candidateOf({ page, language }: Reading, confidence: number, evidence: Evidence, rules: Rules): Candidate {
  if (!page) return { encoding: UTF8.name, confidence, language, sameAs: [] };
  const sameAs: string[] = [];
  const fourByte = evidence.validity(page)?.fourByteSequence === true;
  for (const other of evidence.models.pagesAgreeingOn(page, evidence.bytes[0])) {
    if (other !== page && !(rules.allows(other.encoding) && evidence.readAlike(page, other))) continue;
    if (other !== page) sameAs.push(other.encoding.name);
    for (const variant of other.variants)
      if (!fourByte && rules.allows(variant) && variantFits(variant, evidence)) sameAs.push(variant.name);
  }
  const { name, fourByteForm } = page.encoding;
  const extended = fourByte && page.variants.some((variant) => variant.name === fourByteForm && rules.allows(variant));
  return { encoding: extended ? (fourByteForm as string) : name, confidence, language, sameAs };
}

/** A single-byte variant is the ISO page that a Windows page extends: it has only controls from 0x80 to 0x9F. */
function variantFits(variant: Encoding, { bytes }: Evidence): boolean {
  if (variant.family !== "single") return true;
  return bytes.every((byte) => byte >= 0xa0);
}
