/** What a finished search found, as costs. Turning those into probabilities is detect/posterior.ts's job. */
import type { Hypothesis, Models, Page } from "../model/models.js";
import type { Malformed } from "../types.js";
import { agreeOnBytes, agreeOnPairs } from "./agreement.js";
import { OUT } from "./costs.js";
import type { Search } from "./search.js";
import { unknownPageCost } from "./unknown-page.js";

export interface Evidence {
  models: Models;
  /** The least cost, or `OUT` where nothing fits. */
  best: number;
  /** The hypotheses within reach of the best, page by page. */
  scores: { hypothesis: Hypothesis; cost: number }[];
  utf8: number | undefined;
  unknown: number;
  hasUtf8Accent: boolean;
  /** The different non-ASCII bytes of the input. */
  bytes: Uint8Array;
  unknownPage(page: Page): number | undefined;
  readAlike(a: Page, b: Page): boolean;
  /** Under UTF-8 without a page. */
  validity(page?: Page): { malformed?: Malformed; fourByteSequence?: boolean } | undefined;
}

export function evidenceOf(search: Search): Evidence {
  const { models, totals, neighbours, excerpt, sampler } = search;
  const best = totals.best();
  const count = best < OUT ? totals.listContenders(best + search.reach) : 0;
  neighbours.score(totals.contenders, count);
  return {
    models,
    best,
    scores: Array.from(totals.contenders.subarray(0, count), (index) => {
      const hypothesis = models.hypotheses[index];
      return { hypothesis, cost: totals.costs[index] + neighbours.costUnder(hypothesis) };
    }),
    utf8: totals.utf8 <= best + search.reach ? totals.utf8 : undefined,
    unknown: totals.unknown + neighbours.foreign,
    hasUtf8Accent: excerpt.hasUtf8Accent,
    bytes: sampler.seen.subarray(0, sampler.seenCount),
    unknownPage: (page) =>
      page.single && excerpt.innerCount > 0 ? unknownPageCost(models, totals.leaderOf(page), excerpt) : undefined,
    readAlike(a, b): boolean {
      if (a.single || b.single) return sampler.sawEveryByte && agreeOnBytes(a, b, sampler);
      return search.rounds === 1 && excerpt.length > 0 && agreeOnPairs(a, b, excerpt);
    },
    validity: (page) => (page ? search.validators[page.index] : search.utf8Validator),
  };
}
