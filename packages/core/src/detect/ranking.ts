/** From a finished contest to probabilities. Hypotheses that give the same text are summed. */
import { type Encoding, UTF8 } from "../encodings.js";
import { NAT } from "../model/format.js";
import type { Entrant, Hypothesis } from "../model/models.js";
import type { Candidate, Malformed } from "../types.js";
import { agreeOnBytes, agreeOnPairs } from "./agreement.js";
import { WORTH_LISTING } from "./answers.js";
import { type Contest, FINAL_MARGIN } from "./contest.js";
import type { Rules } from "./rules.js";
import { OUT } from "./scorer.js";

/** The ASCII words around may be English, keywords or markup whatever the language; they never weigh more than the cap. */
const FOREIGN_NEIGHBOURS = 3.5 * NAT;
const NEIGHBOUR_CAP = 8 * NAT;

/** Each kind of control character in the input makes "none of these" this much likelier. */
const PER_ODD_CONTROL = 4 * NAT;

export interface Ranking {
  candidates: Candidate[];
  /** Under the first candidate. */
  malformed: Malformed | undefined;
}

/** The encodings that give one text. */
interface Reading {
  /** The likeliest of them; none for UTF-8. */
  entrant: Entrant | undefined;
  entrantWeight: number;
  weight: number;
  language: string | null;
  languageWeight: number;
}

export function rank(contest: Contest, rules: Rules, oddControls: number): Ranking {
  const { models, costs, standing } = contest;
  const best = leastCost(contest);
  if (best >= OUT) return { candidates: [], malformed: undefined };
  const scale = -1 / (NAT * models.data.temperature);
  const neighbours = new Neighbours(contest, best);

  const readings: Reading[] = [];
  for (const entrant of models.entrants) {
    if (standing[entrant.index] > best + FINAL_MARGIN) continue;
    let reading = readings.find((other) => readAlike(other.entrant as Entrant, entrant, contest));
    if (!reading) {
      reading = { entrant, entrantWeight: 0, weight: 0, language: null, languageWeight: 0 };
      readings.push(reading);
    }
    let sum = 0;
    for (const hypothesis of entrant.hypotheses) {
      if (costs[hypothesis.index] > best + FINAL_MARGIN) continue;
      const weight = Math.exp((costs[hypothesis.index] + neighbours.costUnder(hypothesis) - best) * scale);
      sum += weight;
      if (weight <= reading.languageWeight || hypothesis.language.tag === null) continue;
      reading.language = hypothesis.language.tag;
      reading.languageWeight = weight;
    }
    reading.weight += sum;
    if (sum <= reading.entrantWeight) continue;
    reading.entrant = entrant;
    reading.entrantWeight = sum;
  }
  if (contest.utf8 <= best + FINAL_MARGIN) {
    const weight = Math.exp((contest.utf8 - best) * scale);
    readings.push({ entrant: undefined, entrantWeight: weight, weight, language: null, languageWeight: 0 });
  }
  if (readings.length > 1) readings.sort((a, b) => b.weight - a.weight);

  let total = Math.exp((contest.stranger + neighbours.foreign - oddControls * PER_ODD_CONTROL - best) * scale);
  for (const { weight } of readings) total += weight;
  const candidates: Candidate[] = [];
  for (const reading of readings) {
    const confidence = reading.weight / total;
    if (confidence < WORTH_LISTING && candidates.length > 0) break;
    candidates.push(candidateOf(reading, confidence, contest, rules));
  }
  const { entrant } = readings[0];
  return { candidates, malformed: (entrant ? contest.validators[entrant.index] : contest.utf8Validator)?.malformed };
}

export function leastCost({ standing, utf8 }: Contest): number {
  let least = utf8;
  for (let index = 0; index < standing.length; index++) if (standing[index] < least) least = standing[index];
  return least;
}

function readAlike(a: Entrant, b: Entrant, contest: Contest): boolean {
  if (a.encoding.family === "single" || b.encoding.family === "single") {
    return contest.sampler.sawEveryByte && agreeOnBytes(a, b, contest.sampler);
  }
  return contest.rounds === 1 && contest.excerpt.length > 0 && agreeOnPairs(a, b, contest.excerpt);
}

function candidateOf({ entrant, language }: Reading, confidence: number, contest: Contest, rules: Rules): Candidate {
  if (!entrant) return { encoding: UTF8.name, confidence, language, sameAs: [] };
  const sameAs: string[] = [];
  const fourByte = contest.validators[entrant.index]?.fourByteSequence === true;
  for (const other of contest.models.entrants) {
    if (other !== entrant && !(rules.allows(other.encoding) && readAlike(entrant, other, contest))) continue;
    if (other !== entrant) sameAs.push(other.encoding.name);
    for (const twin of other.twins)
      if (!fourByte && rules.allows(twin) && twinFits(twin, contest)) sameAs.push(twin.name);
  }
  const { name, fourByteForm } = entrant.encoding;
  const extended = fourByte && entrant.twins.some((twin) => twin.name === fourByteForm && rules.allows(twin));
  return { encoding: extended ? (fourByteForm as string) : name, confidence, language, sameAs };
}

/** A single-byte twin is the ISO page that a Windows page extends: it has only controls from 0x80 to 0x9F. */
function twinFits(twin: Encoding, { sampler }: Contest): boolean {
  if (twin.family !== "single") return true;
  for (let index = 0; index < sampler.seenCount; index++) if (sampler.seen[index] < 0xa0) return false;
  return true;
}

/** What the ASCII words around the excerpt say about the language: a cost from 0 for the one they fit best. */
class Neighbours {
  /** For a language that is not written in ASCII letters. */
  readonly foreign: number = 0;
  private readonly costs: number[] = [];
  private readonly least: number = 0;

  constructor({ models, scorer, excerpt, costs, standing }: Contest, best: number) {
    if (excerpt.neighbourLength === 0) return;
    const english = scorer.neighbours(models.english, OUT);
    const foreign = english + FOREIGN_NEIGHBOURS;
    let least = english;
    this.costs[models.english.language.index] = english;
    for (const { index, hypotheses } of models.entrants) {
      if (standing[index] > best + FINAL_MARGIN) continue;
      for (const hypothesis of hypotheses) {
        const { language } = hypothesis;
        if (!language.latin || costs[hypothesis.index] > best + FINAL_MARGIN) continue;
        this.costs[language.index] ??= scorer.neighbours(hypothesis, Math.min(foreign, least + NEIGHBOUR_CAP));
        least = Math.min(least, this.costs[language.index]);
      }
    }
    this.least = least;
    this.foreign = Math.min(foreign - least, NEIGHBOUR_CAP);
  }

  costUnder({ language }: Hypothesis): number {
    return Math.min(this.foreign, (this.costs[language.index] ?? OUT) - this.least);
  }
}
