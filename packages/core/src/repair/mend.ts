/**
 * Repairs a text that fits in memory many times over. Strange words suggest chains of wrong decodings; `segment` says
 * which words each chain explains; and each chain must then be the likeliest origin of its words, taken together.
 */
import { NAT } from "../model/format.js";
import { Chain } from "./chain.js";
import { misreadingsFor } from "./misreading.js";
import { logSum, type Origin, originsOf, type Search } from "./origins.js";
import { passageOf } from "./passage.js";
import { provesNothing } from "./proof.js";
import { segment } from "./segment.js";
import { strangeAmong, withOddLetters } from "./suspects.js";
import { Verdict } from "./verdict.js";
import { utf8Ways } from "./ways.js";
import { Gap, gapBefore, type Word, wordsIn } from "./words.js";

/** A chain is tried on the whole text once some part of it has this probability. */
const WORTH_TRYING = 0.05;
const MOST_CHAINS = 24;

/** A word that is this much dearer than an ordinary one is looked at apart from its line. */
const VERY_STRANGE = 8 * NAT;

/** Each time that the searches in vain double, a word must be this much stranger to get one. */
const BACK_OFF = 1.5 * NAT;

/** The strangest words go first, so after this many the rest are a language without a model. UTF-8 and controls are still looked for. */
const MOST_IN_VAIN = 24;

/** The non-ASCII characters that it takes to suggest a chain, and to tell it from all others. */
const PASSAGE = { suggesting: 64, judging: 160 };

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

/** What a chain would do: its verdict, and its words by index, each with the confidence of its line. */
interface Proposal {
  chain: Chain;
  verdict: Verdict;
  words: Map<number, Mended>;
  /** What three in four of the words that it changes have. Rivals that agree on only a few of them prove nothing. */
  confidence: number;
  /** The probability that they are clean. */
  clean: number;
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
    const strange = strangeAmong(words, costs);
    if (strange.length === 0) return { words: [], confidence: 1 };
    this.gaps = Uint8Array.from(words, (_, at) => (at === 0 ? Gap.line : gapBefore(this.text, words, at)));
    this.suggest(strange);
    const refused = new Set<Chain>();
    let left = 1;
    while (chains.length > 0) {
      const path = segment(words, this.gaps, chains, costs);
      const proposals = [...new Set(path)].flatMap((chain) => (chain ? [this.proposalOf(chain, path)] : []));
      const failing = proposals.filter(({ verdict, confidence }) => verdict.rival || confidence < minConfidence);
      if (failing.length === 0) {
        const mended = new Array<Mended | undefined>(words.length).fill(undefined);
        for (const proposal of proposals)
          for (const [at, word] of proposal.words) if (word.confidence >= minConfidence) mended[at] = word;
        return { words: mended, confidence: Math.min(left, ...proposals.map((proposal) => this.chanceOf(proposal))) };
      }
      // The weakest goes first, since its words may help another.
      const { chain, verdict, clean } = failing.reduce((a, b) => (b.confidence < a.confidence ? b : a));
      refused.add(chain);
      chains.splice(chains.indexOf(chain), 1);
      const next = [verdict.rival, chain.before].find((other) => other?.before && !refused.has(other));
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
      return surprise > least + BACK_OFF * Math.log2(1 + this.inVain) && !this.chains.some(isExplained);
    };
    this.tryOn(words.keys());
    const isTelling = ({ text }: Word): boolean =>
      /[\x80-\x9f]/.test(text) ||
      utf8Ways([], text, misreadingsFor(text, this.search.legacy.models().tables)).length > 0;
    const suspects = withOddLetters(strange, words, costs);
    for (const at of suspects.sort((a, b) => costs.surpriseOf(words[b].text) - costs.surpriseOf(words[a].text))) {
      if (this.inVain >= MOST_IN_VAIN && !(isOpen(at, 0) && isTelling(words[at]))) continue;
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

  private proposalOf(chain: Chain, path: (Chain | undefined)[]): Proposal {
    const { costs } = this.search;
    const own = path.flatMap((other, at) => (other === chain ? [at] : []));
    const passage = passageOf(this.text, this.words, own, PASSAGE.judging);
    const clean = this.words.filter((_, at) => path[at] === undefined).map(({ text }) => text);
    const share = own.length / (own.length + clean.length);
    const verdict = new Verdict(chain, passage, this.originsOf(passage), share, costs, this.minConfidence);
    const textsOf = (indexes: number[]): string[] => indexes.map((at) => this.words[at].text);
    const named = verdict.agrees(verdict.usual, textsOf(own)) ? verdict.usual : chain;
    const lines: number[][] = [];
    for (const at of own) {
      if (this.gaps[at] === Gap.line || path[at - 1] !== chain) lines.push([]);
      lines[lines.length - 1].push(at);
    }
    const words = new Map<number, Mended>();
    for (const line of lines) {
      const confidence = verdict.confidenceOn(textsOf(line));
      for (const at of line) {
        const word = this.words[at];
        const origin = costs.undo(word.text, chain)?.text ?? word.text;
        words.set(at, { ...word, chain: named, origin, confidence });
      }
    }
    const changed = [...words.values()].filter(({ text, origin }) => origin !== text);
    const confidences = changed.map(({ confidence }) => confidence).sort((a, b) => a - b);
    if (provesNothing(chain, changed, clean, costs)) return { chain, verdict, words, confidence: 0, clean: 1 };
    return { chain, verdict, words, confidence: confidences[confidences.length >> 2] ?? 0, clean: verdict.clean };
  }

  /** The probability that all its words end as they were written: a line that is too doubtful stays garbled. */
  private chanceOf({ verdict, words }: Proposal): number {
    const staying = [...words.values()].some(
      (word) => word.confidence < this.minConfidence && word.origin !== word.text,
    );
    return staying ? verdict.clean : verdict.whole;
  }
}
