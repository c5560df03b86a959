/** From the members that are not UTF-8 to the rules under which each member is detected. */
import { detectUnder } from "../detect/detector.js";
import { chanceOf } from "../model/cost.js";
import type { Rules } from "../options.js";
import type { Detection } from "../types.js";
import { type Distribution, Mixture, type Ratios } from "./mixture.js";
import { Pool, pagesOf } from "./pool.js";
import { chooseSample, newWordsOf, wordsOf } from "./sample.js";

/** In a larger sample than this, a word that counts twice moves nothing, and a member leaves out only one of the sample. */
const FEW = 32;
const MOST_REMEMBERED = 1024;

export class GroupEvidence {
  private readonly mixture: Mixture;
  private readonly ratios: Ratios[] = [];
  /** By word: the sampled member whose evidence has it. */
  private readonly sources = new Map<string, number>();
  private readonly remembered = new Map<string, Rules>();

  private constructor(
    private readonly rules: Rules,
    sample: { bytes: Uint8Array; alone: Detection }[],
  ) {
    const pool = new Pool({ models: rules.models() });
    for (const { alone } of sample) pool.add(alone);
    // One member is no minority, or it would vouch for itself.
    const minorities = pool.counts().map((count) => Math.max(0, count - 1));
    minorities[minorities.indexOf(Math.max(...minorities))] = 0;
    this.mixture = new Mixture(rules, minorities);
    for (const { bytes } of sample) {
      const words = wordsOf(bytes).filter((word) => !this.sources.has(word));
      if (words.length === 0) continue;
      this.ratios.push(this.mixture.add(newWordsOf(bytes, (word) => this.sources.has(word))));
      for (const word of words) this.sources.set(word, this.ratios.length - 1);
    }
  }

  /** Undefined where none of the members is in a legacy page. */
  static among(members: Iterable<Uint8Array>, rules: Rules): GroupEvidence | undefined {
    const sample = chooseSample(members)
      .map((bytes) => ({ bytes, alone: detectUnder(bytes, rules) }))
      .filter(({ alone }) => alone.method === "model" && pagesOf(alone.candidates[0], rules.models()).length > 0);
    return sample.length > 0 ? new GroupEvidence(rules, sample) : undefined;
  }

  /** A member's own words are its evidence, so they are left out of its prior. `utf8` is the factor on that prior. */
  rulesOf(bytes: Uint8Array, utf8: number): Rules {
    const own = [...new Set(wordsOf(bytes).flatMap((word) => this.sources.get(word) ?? []))];
    const without = this.ratios.length > FEW ? own.slice(0, 1) : own.sort((a, b) => a - b);
    const key = `${without} ${utf8}`;
    let rules = this.remembered.get(key);
    if (!rules) {
      const { probabilities, unknown } = this.mixture.predict(without.map((member) => this.ratios[member]));
      const group = { utf8, unknown: unknown / chanceOf(this.rules.models().prices.unknown) };
      rules = this.rules.among({ probabilities, group });
      if (this.remembered.size === MOST_REMEMBERED) this.remembered.clear();
      this.remembered.set(key, rules);
    }
    return rules;
  }

  main(): Distribution {
    return this.mixture.main();
  }
}
