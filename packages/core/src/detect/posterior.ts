/** From a finished contest to probabilities. Hypotheses that give the same text are summed. */
import { type Encoding, UTF8 } from "../encoding/table.js";
import { NAT } from "../model/format.js";
import type { Entrant } from "../model/models.js";
import type { Rules } from "../options.js";
import { agreeOnBytes, agreeOnPairs } from "../score/agreement.js";
import type { Contest } from "../score/search.js";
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
  entrant: Entrant | undefined;
  entrantWeight: number;
  weight: number;
  language: string | null;
  languageWeight: number;
}

export function rank(contest: Contest, rules: Rules, oddControls: number): Ranking {
  const { models, standings, neighbours } = contest;
  const best = standings.best();
  if (best >= OUT) return { candidates: [], malformed: undefined };
  const readings = sumReadings(contest, best);
  if (standings.utf8 <= best + contest.reach) {
    const weight = models.weightOf(standings.utf8 - best);
    place(readings, { entrant: undefined, entrantWeight: weight, weight, language: null, languageWeight: 0 });
  }

  let total = models.weightOf(
    standings.stranger + neighbours.foreign - Math.min(MOST_ODD_CONTROLS, oddControls) * PER_ODD_CONTROL - best,
  );
  for (const { weight } of readings) total += weight;
  const { entrant, weight } = readings[0];
  if (entrant?.single && contest.excerpt.innerCount > 0) {
    total += weight * models.weightOf(unknownPageCost(models, standings.leaderOf(entrant), contest.excerpt));
  }
  // No single-byte encoding is right for input that is in part UTF-8.
  if (entrant?.single && contest.excerpt.hasUtf8Accent) total *= 2;
  const candidates: Candidate[] = [];
  for (const reading of readings) {
    const confidence = (reading.weight / total) * BELOW_ONE;
    if (confidence < WORTH_LISTING && candidates.length > 0) break;
    candidates.push(candidateOf(reading, confidence, contest, rules));
  }
  return { candidates, malformed: (entrant ? contest.validators[entrant.index] : contest.utf8Validator)?.malformed };
}

/** The legacy readings within the margin, heaviest first. */
function sumReadings(contest: Contest, best: number): Reading[] {
  const { models, standings, neighbours } = contest;
  const { costs, contenders } = standings;
  const count = standings.listContenders(best + contest.reach);
  neighbours.score(contenders, count);

  const readings: Reading[] = [];
  for (let next = 0; next < count; ) {
    const entrant = models.entrants[models.hypotheses[contenders[next]].entrant];
    let at = 0;
    while (at < readings.length && !readAlike(readings[at].entrant as Entrant, entrant, contest)) at++;
    const reading = readings[at] ?? { entrant, entrantWeight: 0, weight: 0, language: null, languageWeight: 0 };
    let sum = 0;
    for (; next < count && contenders[next] < models.starts[entrant.index + 1]; next++) {
      const hypothesis = models.hypotheses[contenders[next]];
      const weight = models.weightOf(costs[hypothesis.index] + neighbours.costUnder(hypothesis) - best);
      sum += weight;
      if (weight <= reading.languageWeight || hypothesis.language.tag === null) continue;
      reading.language = hypothesis.language.tag;
      reading.languageWeight = weight;
    }
    reading.weight += sum;
    if (sum > reading.entrantWeight) {
      reading.entrant = entrant;
      reading.entrantWeight = sum;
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

function readAlike(a: Entrant, b: Entrant, contest: Contest): boolean {
  if (a.single || b.single) return contest.sampler.sawEveryByte && agreeOnBytes(a, b, contest.sampler);
  return contest.rounds === 1 && contest.excerpt.length > 0 && agreeOnPairs(a, b, contest.excerpt);
}

function candidateOf({ entrant, language }: Reading, confidence: number, contest: Contest, rules: Rules): Candidate {
  if (!entrant) return { encoding: UTF8.name, confidence, language, sameAs: [] };
  const sameAs: string[] = [];
  const fourByte = contest.validators[entrant.index]?.fourByteSequence === true;
  for (const other of contest.models.kinOn(entrant, contest.sampler.seen[0])) {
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
