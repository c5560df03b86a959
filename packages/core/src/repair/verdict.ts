/** Whether the words that a chain was given really came from it, judged on all of them together. */
import type { Chain } from "./chain.js";
import type { Costs } from "./costs.js";
import { logSum, type Origin } from "./origins.js";
import { mapWords } from "./words.js";

/**
 * Words that are one in n of a text's have their odds of being garbled divided by n to this power. Any word is some
 * legacy text, but few are UTF-8 in windows-1252 or have controls, so there is little to select from.
 */
const SELECTION = { legacy: 2, evident: 0.5 };

const NEGLIGIBLE = 1e-4;

export class Verdict {
  /** The probabilities that the words are just what the chain makes of them, and that they are clean. */
  readonly whole: number;
  readonly clean: number;
  /** A likelier chain, which for clean text is the empty one. */
  readonly rival: Chain | undefined;
  /** The likeliest of the chains that give the same text. */
  readonly usual: Chain;
  /** With the probability that they came from its steps and then some more, which does not make its own wrong. */
  private readonly own: number;
  private readonly others: { chain: Chain; chance: number }[];

  /** `origins` are those of `passage`, which has the chain's words; `share` is their share of those and the clean ones. */
  constructor(
    private readonly chain: Chain,
    passage: string,
    origins: Origin[],
    share: number,
    private readonly costs: Costs,
    minConfidence: number,
  ) {
    // The oddest few among many clean words are bound to look better as something else.
    const power = chain.isEvident ? SELECTION.evident : SELECTION.legacy;
    const weights = origins.map(({ weight }, at) => weight - (at === 0 ? power * Math.log(share) : 0));
    const total = logSum(weights);
    const chances = weights.map((weight) => Math.exp(weight - total));
    const mended = mapWords(passage, (word) => costs.undo(word, chain)?.text ?? word);
    const place = origins.findIndex(({ text }, at) => at > 0 && text === mended);
    const best = chances.indexOf(Math.max(...chances));
    const goesOn = (at: number): boolean => at !== place && origins[at].chain?.before === chain;
    const stands = best === place || (goesOn(best) && chances[best] < minConfidence);
    this.rival = stands ? undefined : (origins[best].chain ?? origins[0].chain);
    this.usual = origins[place]?.chain ?? chain;
    this.whole = chances[place] ?? 0;
    this.clean = chances[0];
    this.own = chances.reduce((sum, chance, at) => sum + (goesOn(at) ? chance : 0), this.whole);
    this.others = origins.flatMap((origin, at) =>
      origin.chain?.before && at !== place && !goesOn(at) && chances[at] > NEGLIGIBLE
        ? [{ chain: origin.chain, chance: chances[at] }]
        : [],
    );
  }

  /** For some of the words. Two pages that differ in one letter leave only the lines with that letter in doubt. */
  confidenceOn(words: string[]): number {
    const agreeing = this.others.filter(({ chain }) => this.agrees(chain, words));
    return Math.min(
      1,
      agreeing.reduce((sum, { chance }) => sum + chance, this.own),
    );
  }

  agrees(other: Chain, words: string[]): boolean {
    return words.every((word) => this.costs.undo(word, other)?.text === this.costs.undo(word, this.chain)?.text);
  }
}
