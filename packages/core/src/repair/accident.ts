/**
 * Likelihoods alone overstate the odds of garbling: among so many ways to misread a text, some odd text is bound to become
 * other odd text. So a repair pays for each sign of such an accident, at a price that `train build` fits for its sort.
 */
import type { Chain } from "./chain.js";
import type { Costs } from "./costs.js";

/** What a step undoes: a misread legacy encoding; UTF-8 or windows-1252 that was read as Western; other UTF-8. */
export type Sort = "legacy" | "western" | "unicode";

/** Each name with how much there is of it, which is never negative. */
export type Signs = [name: string, size: number][];

let withoutAccents: Intl.Collator | undefined;

export const sortsOf = ({ steps }: Chain): Sort[] =>
  steps.map(({ was, readAs }) => (was && was !== readAs.page ? "legacy" : readAs.western ? "western" : "unicode"));

/** Any bytes are text in some code page, so the rarer a misreading is, the more of its finds are chance. */
export const signsOfPrior = (prior: number): Signs => [
  ["any repair", 1],
  ["rare misreading", -Math.log(prior)],
];

/** `text` is the passage with the `chain` of wrong decodings undone. */
export function signsOfAccident(passage: string, text: string, chain: Chain, costs: Costs): Signs {
  const changed = passage.match(/[^\0-\x7f]/g)?.filter((one) => !text.includes(one)) ?? [];
  // Each character is a sign too, since some are changed by accident far more often than others.
  const each: Signs = Array.from(new Set(changed), (one) => [one, 1]);
  const signs = [...each, ...signsOfPrior(chain.steps.reduce((all, { readAs }) => all * readAs.prior, 1))];
  if (sortsOf(chain).every((sort) => sort === "western")) return signs;
  const gain = Math.max(0, costs.costIfClean(passage) - costs.costOf(text));
  const words = costs.wordsIn(passage);
  withoutAccents ??= new Intl.Collator("en", { sensitivity: "case" });
  return signs.concat([
    ["odd words", costs.inLanguage(text) - costs.costOf(text)],
    ["untypical text", Math.log1p(Math.max(0, costs.surpriseOf(text)))],
    ["no letters", Number(!costs.wordsIn(text).some((word) => /\p{L}/u.test(word.text)))],
    ["gain by lone characters", (gain * words.filter((word) => /^.["']*$/.test(word.text)).length) / words.length],
    // A language without a model may be a modelled one with other accents, and has each of them many times.
    ["only other accents", Number(withoutAccents.compare(passage, text) === 0)],
    ["gain by repeats", (gain * (changed.length - each.length)) / (changed.length || 1)],
  ]);
}

/** The logarithm of the factor by which some signs lower the odds of a repair. It pays as the dearest of its steps. */
export function priceOf(signs: Signs, sorts: Sort[], { counts: { prices } }: Costs): number {
  const under = (sort: Sort): number => signs.reduce((sum, [name, size]) => sum + size * (prices[sort][name] ?? 0), 0);
  return Math.max(...sorts.map(under));
}
