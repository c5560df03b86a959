import { NAT } from "../model/format.js";
import type { Rules } from "../options.js";
import { OUT, type Priors } from "../score/costs.js";

/** What the caller prefers is taken to be some fifty times as likely as it was, and never rare. */
export const PREFERRED: number = 4 * NAT;

const known = new WeakMap<Rules, Priors>();

/** The models' priors, moved by `prefer`, and `OUT` for the encodings that are not allowed. */
export function priorsUnder(rules: Rules): Priors {
  let priors = known.get(rules);
  if (priors) return priors;
  const models = rules.models();
  const { pages } = models;
  priors = {
    costs: new Int32Array(models.hypotheses.length).fill(OUT),
    least: new Int32Array(pages.length).fill(OUT),
  };
  for (const { index, encoding, hypotheses } of pages) {
    if (!rules.allows(encoding)) continue;
    const usual = Math.min(...hypotheses.map(({ prior }) => prior));
    const gain = rules.prefersEncoding(encoding) ? Math.max(PREFERRED, usual + NAT) : 0;
    for (const hypothesis of hypotheses) {
      const cost = hypothesis.prior - gain - (rules.prefersLanguage(hypothesis.language.tag) ? PREFERRED : 0);
      priors.costs[hypothesis.index] = cost;
      priors.least[index] = Math.min(priors.least[index], cost);
    }
  }
  known.set(rules, priors);
  return priors;
}
