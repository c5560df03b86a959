/** From a finished search to probabilities. Hypotheses that give the same text are summed. */
import { type Encoding, UTF8 } from "../encoding/table.js";
import { NAT } from "../model/format.js";
import type { Page } from "../model/models.js";
import type { Rules } from "../options.js";
import { agreeOnBytes, agreeOnPairs } from "../score/agreement.js";
import type { Search } from "../score/search.js";
import { unknownPageCost } from "../score/unknown-page.js";
import type { Candidate, Malformed } from "../types.js";
import { BELOW_ONE, WORTH_LISTING } from "./answers.js";
import { OUT } from "./priors.js";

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

export function rank(search: Search, rules: Rules, oddControls: number): Ranking {
  const { models, totals, neighbours } = search;
  const best = totals.best();
  if (best >= OUT) return { candidates: [], malformed: undefined };
  const readings = sumReadings(search, best);
  if (totals.utf8 <= best + search.reach) {
    const weight = models.weightOf(totals.utf8 - best);
    place(readings, { page: undefined, pageWeight: weight, weight, language: null, languageWeight: 0 });
  }

  let total = models.weightOf(
    totals.unknown + neighbours.foreign - Math.min(MOST_ODD_CONTROLS, oddControls) * PER_ODD_CONTROL - best,
  );
  for (const { weight } of readings) total += weight;
  const { page, weight } = readings[0];
  if (page?.single && search.excerpt.innerCount > 0) {
    total += weight * models.weightOf(unknownPageCost(models, totals.leaderOf(page), search.excerpt));
  }
  // No single-byte encoding is right for input that is in part UTF-8.
  if (page?.single && search.excerpt.hasUtf8Accent) total *= 2;
  const candidates: Candidate[] = [];
  for (const reading of readings) {
    const confidence = (reading.weight / total) * BELOW_ONE;
    if (confidence < WORTH_LISTING && candidates.length > 0) break;
    candidates.push(candidateOf(reading, confidence, search, rules));
  }
  return { candidates, malformed: (page ? search.validators[page.index] : search.utf8Validator)?.malformed };
}

/** The legacy readings within the margin, heaviest first. */
function sumReadings(search: Search, best: number): Reading[] {
  const { models, totals, neighbours } = search;
  const { costs, contenders } = totals;
  const count = totals.listContenders(best + search.reach);
  neighbours.score(contenders, count);

  const readings: Reading[] = [];
  for (let next = 0; next < count; ) {
    const page = models.pages[models.hypotheses[contenders[next]].page];
    let at = 0;
    while (at < readings.length && !readAlike(readings[at].page as Page, page, search)) at++;
    const reading = readings[at] ?? { page, pageWeight: 0, weight: 0, language: null, languageWeight: 0 };
    let sum = 0;
    for (; next < count && contenders[next] < models.starts[page.index + 1]; next++) {
      const hypothesis = models.hypotheses[contenders[next]];
      const weight = models.weightOf(costs[hypothesis.index] + neighbours.costUnder(hypothesis) - best);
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

function readAlike(a: Page, b: Page, search: Search): boolean {
  if (a.single || b.single) return search.sampler.sawEveryByte && agreeOnBytes(a, b, search.sampler);
  return search.rounds === 1 && search.excerpt.length > 0 && agreeOnPairs(a, b, search.excerpt);
}

function candidateOf({ page, language }: Reading, confidence: number, search: Search, rules: Rules): Candidate {
  if (!page) return { encoding: UTF8.name, confidence, language, sameAs: [] };
  const sameAs: string[] = [];
  const fourByte = search.validators[page.index]?.fourByteSequence === true;
  for (const other of search.models.pagesAgreeingOn(page, search.sampler.seen[0])) {
    if (other !== page && !(rules.allows(other.encoding) && readAlike(page, other, search))) continue;
    if (other !== page) sameAs.push(other.encoding.name);
    for (const variant of other.variants)
      if (!fourByte && rules.allows(variant) && variantFits(variant, search)) sameAs.push(variant.name);
  }
  const { name, fourByteForm } = page.encoding;
  const extended = fourByte && page.variants.some((variant) => variant.name === fourByteForm && rules.allows(variant));
  return { encoding: extended ? (fourByteForm as string) : name, confidence, language, sameAs };
}

/** A single-byte variant is the ISO page that a Windows page extends: it has only controls from 0x80 to 0x9F. */
function variantFits(variant: Encoding, { sampler }: Search): boolean {
  if (variant.family !== "single") return true;
  for (let index = 0; index < sampler.seenCount; index++) if (sampler.seen[index] < 0xa0) return false;
  return true;
}
