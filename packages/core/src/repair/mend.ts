/**
 * Repairs a text that fits in memory many times over. Strange words suggest chains of wrong decodings; `segment` says
 * which words each chain explains; and each chain must then be the likeliest origin of its words, taken together.
 */
import { NAT } from "../model/format.js";
import { Chain } from "./costs.js";
import { misreadingsFor } from "./misreading.js";
import { logSum, type Origin, originsOf, type Search } from "./origins.js";
import { passageOf } from "./passage.js";
import { segment } from "./segment.js";
import { utf8Ways } from "./ways.js";
import { Gap, gapBefore, mapWords, type Word, wordsIn } from "./words.js";

/** A chain is tried on the whole text once some part of it has this probability. */
const WORTH_TRYING = 0.05;
const MOST_CHAINS = 24;

/** A word that is this much dearer than an ordinary one is looked at apart from its line. */
const VERY_STRANGE = 8 * NAT;

/** Each time that the searches in vain double, a word must be this much stranger to get one. */
const WEARINESS = 1.5 * NAT;

/** The strangest words go first, so after this many the rest are a language without a model. UTF-8 is still looked for. */
const MOST_IN_VAIN = 24;

/** The non-ASCII characters that it takes to suggest a chain, and to tell it from all others. */
const PASSAGE = { suggesting: 64, judging: 160 };

/** Words that are one in n of a text's have their odds of being garbled divided by n to this power. */
const SELECTION = 2;

export interface Mended extends Word {
  chain: Chain;
  /** What the word was. */
  origin: string;
  confidence: number;
}

export interface Findings {
  /** By word with a non-ASCII character; undefined for one that stays. */
  words: (Mended | undefined)[];
  /** The probability of the least likely thing that was done, or left undone. */
  confidence: number;
}

/** On the words that a chain was given. */
interface Verdict {
  /** The probabilities that they came from its steps; from those and no more; and that they are clean. */
  confidence: number;
  whole: number;
  clean: number;
  /** A likelier chain. */
  rival: Chain | undefined;
}

export class Mender {
  private readonly none = new Chain();
  private readonly words: Word[];
  private readonly chains: Chain[] = [];
  private readonly judged = new Map<string, Origin[]>();
  private gaps = new Uint8Array(0);
  private inVain = 0;

  constructor(
    private readonly text: string,
    private readonly search: Search,
    private readonly minConfidence: number,
  ) {
    this.words = wordsIn(text);
  }

  run(): Findings {
    const { words, chains, minConfidence } = this;
    const { costs } = this.search;
    const strange = words.flatMap(({ text }, at) => (costs.surpriseOf(text) > 0 ? [at] : []));
    if (strange.length === 0) return { words: [], confidence: 1 };
    this.gaps = Uint8Array.from(words, (_, at) => (at === 0 ? Gap.line : gapBefore(this.text, words, at)));
    this.suggest(strange);
    const refused = new Set<Chain>();
    let left = 1;
    while (chains.length > 0) {
      const path = segment(words, this.gaps, chains, costs);
      const verdicts = new Map(
        [...new Set(path)].flatMap((chain) => (chain ? [[chain, this.verdictOn(chain, path)] as const] : [])),
      );
      const failing = [...verdicts].filter(([, { confidence, rival }]) => rival || confidence < minConfidence);
      if (failing.length === 0) {
        const mended = path.map((chain, at) => {
          const origin = chain && costs.undo(words[at].text, chain)?.text;
          return chain && origin
            ? { ...words[at], chain, origin, confidence: verdicts.get(chain)?.confidence ?? 0 }
            : undefined;
        });
        return { words: mended, confidence: Math.min(left, ...Array.from(verdicts.values(), ({ whole }) => whole)) };
      }
      // The weakest goes first, since its words may help another.
      const [chain, { rival, clean }] = failing.reduce((a, b) => (b[1].confidence < a[1].confidence ? b : a));
      refused.add(chain);
      chains.splice(chains.indexOf(chain), 1);
      const next = [rival, chain.before].find((other) => other?.before && !refused.has(other));
      if (!next || refused.size >= MOST_CHAINS) left = Math.min(left, clean);
      else if (!chains.includes(next)) chains.unshift(next);
    }
    return { words: [], confidence: left };
  }

  /** Looks at all the words together, then at each line, field and word that is still strange under every chain so far. */
  private suggest(strange: number[]): void {
    const { words } = this;
    const { costs } = this.search;
    const stretchOf = (at: number, gap: number): number[] => {
      let [first, last] = [at, at];
      while (first > at - 16 && this.gaps[first] < gap) first--;
      while (last < at + 16 && this.gaps[last + 1] < gap) last++;
      return Array.from({ length: last - first + 1 }, (_, place) => first + place);
    };
    const isOpen = (at: number, least: number): boolean => {
      const surprise = costs.surpriseOf(words[at].text);
      const isExplained = (chain: Chain): boolean => {
        const undone = costs.undo(words[at].text, chain);
        return (
          undone !== undefined && undone.cost + costs.surpriseOf(undone.text) <= Math.min(VERY_STRANGE, surprise / 3)
        );
      };
      return surprise > least + WEARINESS * Math.log2(1 + this.inVain) && !this.chains.some(isExplained);
    };
    this.tryOn(words.keys());
    const mayBeUtf8 = ({ text }: Word): boolean =>
      utf8Ways([], text, misreadingsFor(text, this.search.legacy.models().tables)).length > 0;
    for (const at of strange.toSorted((a, b) => costs.surpriseOf(words[b].text) - costs.surpriseOf(words[a].text))) {
      if (this.inVain >= MOST_IN_VAIN && !(isOpen(at, 0) && mayBeUtf8(words[at]))) continue;
      if (isOpen(at, 0)) this.tryOn(stretchOf(at, Gap.line));
      if (isOpen(at, VERY_STRANGE / 2)) this.tryOn(stretchOf(at, Gap.field));
      if (isOpen(at, VERY_STRANGE))
        this.tryOn(stretchOf(at, Gap.line).filter((other) => other === at || isOpen(other, VERY_STRANGE)));
      if (isOpen(at, 2 * VERY_STRANGE)) this.tryOn([at]);
    }
  }

  private tryOn(indexes: Iterable<number>): void {
    const passage = passageOf(this.text, this.words, indexes, PASSAGE.suggesting);
    if (this.judged.has(passage) || this.chains.length >= MOST_CHAINS) return;
    const origins = this.originsOf(passage);
    const total = logSum(origins.map(({ weight }) => weight));
    const best = origins.find(({ chain, weight }) => chain?.before && weight - total >= Math.log(WORTH_TRYING))?.chain;
    if (best && !this.chains.includes(best)) this.chains.push(best);
    else this.inVain++;
  }

  private originsOf(passage: string): Origin[] {
    const origins = this.judged.get(passage) ?? originsOf(passage, this.none, this.search);
    this.judged.set(passage, origins);
    return origins;
  }

  private verdictOn(chain: Chain, path: (Chain | undefined)[]): Verdict {
    const { words } = this;
    const { costs } = this.search;
    const own = path.flatMap((other, at) => (other === chain ? [at] : []));
    const passage = passageOf(this.text, words, own, PASSAGE.judging);
    const mended = mapWords(passage, (word) => costs.undo(word, chain)?.text ?? word);
    const origins = this.originsOf(passage);
    // The oddest few among many clean words are bound to look better as something else.
    const clean = path.filter((other) => other === undefined).length;
    const weights = origins.map(
      ({ weight }, at) => weight + (at === 0 ? SELECTION * Math.log(1 + clean / own.length) : 0),
    );
    const total = logSum(weights);
    const chances = weights.map((weight) => Math.exp(weight - total));
    const place = origins.findIndex(({ text }, at) => at > 0 && text === mended);
    const best = chances.indexOf(Math.max(...chances));
    // That a further step is in doubt does not make these wrong.
    const goesOn = (at: number): boolean => at !== place && origins[at].chain?.before === chain;
    const further = chances.reduce((sum, chance, at) => sum + (goesOn(at) ? chance : 0), 0);
    const stands = best === place || (goesOn(best) && chances[best] < this.minConfidence);
    const rival = stands ? undefined : (origins[best].chain ?? this.none);
    const whole = chances[place] ?? 0;
    return { confidence: Math.min(1, whole + further), whole, clean: chances[0], rival };
  }
}
