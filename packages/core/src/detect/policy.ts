/**
 * What is decided and not learned: the priors, how hints move them, and when UTF-8 or "binary" is the answer whatever
 * the probabilities. The priors of the encodings themselves are the `usage` column of encoding/table.ts.
 */
import { type Encoding, scoredName, UTF8 } from "../encoding/table.js";
import { OUT } from "../model/cost.js";
import { NAT } from "../model/format.js";
import type { Rules } from "../options.js";
import type { Guide } from "../score/evidence.js";

/** What the caller prefers is this many times as likely as it was. */
const PREFERRED = 50;
/** A hint also lifts an encoding to at least this prior, with all legacy encodings together at 1 and UTF-8 at 1. */
const HINTED = Math.E;
/** The `usage` that stands for all the input that could be wide. */
const ALL_INPUT = 1000;

/** Valid UTF-8 with a non-ASCII character ranks first. Where the models would rather not, it has this share. */
export const LEAST_UTF8 = 0.51;

/** Input with suspect control characters is binary when no reading of it has this share. */
export const LEAST_TEXT = 0.001;

export interface Priors extends Guide {
  /** Laid out as `costs`. */
  readonly probabilities: Float64Array;
}

const known = new WeakMap<Rules, Map<Encoding | undefined, Priors>>();

/** The models' priors, moved by `prefer` and by what the input declares, which is often false and so only a hint. */
export function priorsUnder(rules: Rules, declared?: Encoding): Priors {
  const own = known.get(rules) ?? new Map<Encoding | undefined, Priors>();
  let priors = own.get(declared);
  if (!priors) {
    priors = movedPriors(rules, declared && scoredName(declared));
    known.set(rules, own.set(declared, priors));
  }
  return priors;
}

function movedPriors(rules: Rules, declared: string | undefined): Priors {
  const { tables, temperature } = rules.models();
  const { pages, languages } = tables;
  const probabilities = new Float64Array(pages.length * languages.length);
  const costs = new Int32Array(probabilities.length).fill(OUT);
  const least = new Int32Array(pages.length).fill(OUT);
  for (const { index, encoding, priors, languages: own } of pages) {
    if (!rules.allows(encoding)) continue;
    const lift = HINTED * Math.exp(Math.min(...priors) / NAT);
    const factor = rules.prefersEncoding(encoding) ? Math.max(PREFERRED, lift) : encoding.name === declared ? lift : 1;
    own.forEach((language, place) => {
      const at = index * languages.length + language;
      const preferred = rules.prefersLanguage(languages[language].tag) ? PREFERRED : 1;
      probabilities[at] = Math.exp(-priors[place] / NAT) * factor * preferred;
      costs[at] = Math.round(-Math.log(probabilities[at]) * NAT * temperature);
      least[index] = Math.min(least[index], costs[at]);
    });
  }
  return { probabilities, costs, least, utf8: rules.allows(UTF8) };
}

/** The prior odds of UTF-16 or UTF-32 without a mark. */
export function widePrior(encoding: Encoding, rules: Rules): number {
  return (encoding.usage / ALL_INPUT) * (rules.prefersEncoding(encoding) ? PREFERRED : 1);
}
