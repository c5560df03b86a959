/** The Evidence of the models, weighed by the priors. */
import { type Encoding, UTF8 } from "../../encoding/table.js";
import { chanceOf } from "../../model/cost.js";
import { ODD_UTF8_FACTOR } from "../../model/parameters.js";
import type { Rules } from "../../options.js";
import type { Evidence, Reading } from "../../score/evidence.js";
import type { Candidate } from "../../types.js";
import { mayPrecedeUtf8, type Priors } from "../policy.js";
import { Explanation, explainAs } from "../posterior.js";
import { leastCost, type Weighed, Weights } from "../weights.js";
import type { Controls } from "./binary.js";
import { withDamage } from "./damage.js";
import type { OddRuns } from "./utf8.js";

export interface Input {
  size: number;
  controls: Controls;
  /** Whether it is valid UTF-8, and that is allowed. */
  validUtf8: boolean;
  /** Where that UTF-8 has rare letters, or scripts and symbols run together. */
  oddRuns: OddRuns | undefined;
}

export function explainEvidence(evidence: Evidence, priors: Priors, rules: Rules, input: Input): Explanation[] {
  const models = rules.models();
  const { prices } = models;
  const { readings, utf8, alteredPage, mixed, hasC1 } = evidence;
  const weights = new Weights(models, priors, leastCost(evidence));
  const explanations: Explanation[] = [];
  // The weight of the best reading that may come before valid UTF-8.
  let contender = 0;
  for (const reading of readings) {
    const weighed = weights.ofReading(reading);
    const describe = (): Omit<Candidate, "confidence"> => describeReading(reading, weighed, rules, hasC1);
    const explanation = new Explanation(weighed.weight, "model", describe, reading.malformed);
    if (reading.malformed) explanations.push(...withDamage(explanation, input.size, rules));
    else explanations.push(explanation);
    if (input.validUtf8 && mayPrecedeUtf8(reading, rules, input.oddRuns !== undefined))
      contender = Math.max(contender, weighed.weight);
  }
  const asUtf8 = utf8 ? priors.utf8Factor * weights.likelihoodOf(utf8.cost) : 0;
  const unknown = chanceOf(prices.unknown) * weights.likelihoodOf(evidence.unknown);
  // What is valid UTF-8 and in no known legacy encoding is UTF-8, in whatever language or none.
  if (input.validUtf8) {
    const { oddRuns } = input;
    const own = explainAs(UTF8, "utf8", (asUtf8 + unknown) * (oddRuns && !oddRuns.inWord ? ODD_UTF8_FACTOR : 1));
    own.first = contender <= own.weight || explanations.some((other) => other.weight > contender);
    return [own, ...explanations];
  }
  if (utf8) explanations.push(...withDamage(explainAs(UTF8, "utf8", asUtf8, utf8.malformed), input.size, rules));

  const { kinds, suspect } = input.controls;
  const controls = chanceOf(kinds * prices.control);
  const { unknownFactor } = priors;
  explanations.push(new Explanation((unknownFactor * unknown) / controls, suspect ? "binary" : "none"));
  if (alteredPage)
    explanations.push(
      new Explanation(unknownFactor * chanceOf(prices.variant) * weights.ofReading(alteredPage).weight, "none"),
    );
  if (mixed)
    explanations.push(new Explanation(chanceOf(prices.mixed) * weights.ofPairs(mixed.first, mixed.second), "none"));
  return explanations;
}

function describeReading(
  { pages, fourByte }: Reading,
  { page, language }: Weighed,
  rules: Rules,
  hasC1: boolean,
): Omit<Candidate, "confidence"> {
  // A single-byte variant is the ISO page that a Windows page extends: it has only controls from 0x80 to 0x9F.
  const fits = (variant: Encoding): boolean =>
    rules.allows(variant) && !fourByte && !(variant.family === "single" && hasC1);
  const sameAs: string[] = [];
  for (const other of pages) {
    if (other !== page && !other.encoding.altersAscii) sameAs.push(other.encoding.name);
    for (const variant of other.variants) if (fits(variant)) sameAs.push(variant.name);
  }
  const extended = fourByte ? page.variants.find((variant) => rules.allows(variant)) : undefined;
  return { encoding: (extended ?? page.encoding).name, language, sameAs };
}
