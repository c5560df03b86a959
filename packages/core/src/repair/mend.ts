/**
 * Repairs a text that fits in memory many times over. Strange words suggest chains of wrong decodings; `segment` says
 * which words each chain explains; and each chain must then be the likeliest origin of its words, taken together.
 */
import {
  LATER_EDIT_NATS,
  MOST_REPAIR_SEARCHES,
  PASSAGE_LENGTH,
  SWITCH_BETWEEN_FIELDS_NATS,
  SWITCH_WITHIN_PHRASE_NATS,
} from "../model/parameters.js";
import { remembered } from "../remembered.js";
import { Chain } from "./chain.js";
import { LOST } from "./costs.js";
import { misreadingsFor } from "./misreading.js";
import { type Origin, originsOf, type Search } from "./origins.js";
import { logOddsOf, segment } from "./segment.js";
import { Verdict } from "./verdict.js";
import { Gap, gapBefore, passageOf, type Word } from "./words.js";

/** Each chain is tried on every word, and most searches find one that is known. */
const MAX_CHAINS = MOST_REPAIR_SEARCHES / 4;

/** A word that is more likely garbled than not. */
export interface Finding extends Word {
  /** Among the text's words. */
  index: number;
  chain: Chain;
  /** What the word most likely was, and the probability of that. */
  origin: string;
  confidence: number;
}

/** With the probability of the least likely thing that was done, or left undone. */
type Findings = { words: Finding[]; confidence: number };

export class Mender {
  private readonly clean: Chain;
  private readonly words: Word[];
  private readonly chains: Chain[];
  private readonly searched = new Map<string, Origin[]>();
  private gaps = new Uint8Array(0);

  constructor(
    private readonly text: string,
    private readonly search: Search,
    private readonly minConfidence: number,
  ) {
    this.clean = new Chain(search.costs);
    this.chains = [this.clean];
    this.words = search.costs.wordsIn(text);
  }

  run(): Findings {
    const { words, chains, minConfidence } = this;
    this.suggest();
    const tried = new Set(chains);
    const left: Findings = { words: [], confidence: 1 };
    while (chains.length > 1) {
      const path = segment(words, this.gaps, chains, this.search.costs);
      const proposals = chains.slice(1).flatMap((chain) => this.proposalOf(chain, path) ?? []);
      const isNew = (chain?: Chain): chain is Chain => !!chain && !tried.has(chain) && tried.size <= 2 * MAX_CHAINS;
      const failing = proposals.filter(({ rival, best }) => isNew(rival) || best < minConfidence);
      if (failing.length === 0) {
        const mended = proposals.flatMap((proposal) => proposal.words);
        const taken = new Set(mended.map(({ index }) => index));
        left.words = [...mended, ...left.words.filter(({ index }) => !taken.has(index))];
        left.confidence = Math.min(left.confidence, ...proposals.map(({ confidence }) => confidence));
        break;
      }
      // The weakest goes first, since its words may help another.
      const weakest = failing.reduce((a, b) => (b.best < a.best ? b : a));
      chains.splice(chains.indexOf(weakest.chain), 1);
      if (isNew(weakest.rival)) {
        tried.add(weakest.rival);
        chains.push(weakest.rival);
      } else {
        left.confidence = Math.min(left.confidence, weakest.confidence);
        if (weakest.confidence < 0.5) left.words = [...weakest.words, ...left.words];
      }
    }
    const byIndex = new Map(left.words.toReversed().map((word) => [word.index, word]));
    return { ...left, words: [...byIndex.values()].sort((a, b) => a.index - b.index) };
  }

  /** Searches all the words together, then the line, the field and the word of each that no chain so far makes typical. */
  private suggest(): void {
    const { words, chains, clean } = this;
    const { costs, utf8, quick } = this.search;
    const surprises = words.map(({ text }) => costs.surpriseOf(text));
    // The commonest mistake needs no search, and so is found however many stranger words there are.
    const [readAs] = misreadingsFor(costs.models.tables);
    if (utf8 && words.some(({ text }) => /[Â-ô][^\0-\x7fÀ-ÿ]/.test(text) && readAs.mayBeUtf8(text)))
      chains.push(clean.followedBy({ was: undefined, readAs }));
    const strange = [...words.keys()].filter((at) => surprises[at] > SWITCH_BETWEEN_FIELDS_NATS);
    // A word of the wrong language is not strange by itself, as Icelandic "þu" is for Turkish "şu".
    if (strange.length === 0 && chains.length === 1 && !/[A-Za-z][¡-ÿ]|[¡-ÿ][A-Za-z]/.test(this.text)) return;
    this.gaps = Uint8Array.from(words, (_, at) => gapBefore(this.text, words, at));

    const explains = (chain: Chain, at: number, undone = chain.undo(words[at].text)): boolean =>
      !!undone && undone.cost + costs.surpriseOf(undone.text) <= Math.max(0, surprises[at] / 3);
    const isOpen = (at: number): boolean => !chains.some((chain) => explains(chain, at));
    const stretchOf = (at: number, gap: number): number[] => {
      const isNear = (other: number): boolean => Math.abs(words[other].start - words[at].start) < PASSAGE_LENGTH / 2;
      let [first, last] = [at, at];
      while (this.gaps[first] < gap && isNear(first - 1)) first--;
      while (this.gaps[last + 1] < gap && isNear(last + 1)) last++;
      return Array.from({ length: last - first + 1 }, (_, place) => first + place);
    };
    const tryOn = (indexes: Iterable<number>): void => {
      const passage = passageOf(this.text, words, indexes);
      const [best] = this.originsOf(passage);
      if (!best || best.weight < this.weightIfClean(passage) - SWITCH_BETWEEN_FIELDS_NATS) return;
      if (!chains.includes(best.chain)) chains.push(best.chain);
      // What the passage gains beyond its words, each taken alone, is shared out among them.
      const all = costs.wordsIn(passage).map((word) => word.text);
      const texts = all.filter((text) => best.chain.textOf(text) !== text);
      const rest = texts.reduce((left, text) => left - best.chain.gainOn(text), best.chain.gainOn(passage));
      for (const text of rest > 0 ? texts : []) best.chain.support.set(text, rest / texts.length);
    };
    tryOn(words.keys());
    for (const at of strange.sort((a, b) => surprises[b] - surprises[a])) {
      if (this.searched.size >= MOST_REPAIR_SEARCHES || chains.length > MAX_CHAINS) return;
      // Long passages take most of the time. A typical one is not garbled, and a quick search has only the strangest word's.
      const [line, field] = [Gap.line, Gap.field].map((gap) => (!quick || at === strange[0] ? stretchOf(at, gap) : []));
      const isOdd = (stretch: number[]): boolean => stretch.reduce((sum, one) => sum + surprises[one], 0) > 0;
      for (const stretch of [line, field]) if (isOpen(at) && isOdd(stretch)) tryOn(stretch);
      if (isOpen(at) && isOdd(line)) tryOn(line.filter(isOpen));
      if (isOpen(at)) tryOn([at]);
    }
  }

  private originsOf(passage: string): Origin[] {
    return remembered(this.searched, passage, () => originsOf(passage, this.clean, this.search));
  }

  private weightIfClean(passage: string, elsewhere?: Set<number>): number {
    return -this.search.costs.costIfClean(passage, elsewhere) / this.search.costs.models.temperature;
  }

  /** Whether one line is garbled like the others, as French "droit à la" is not among Russian. Its ASCII has a say here. */
  private chanceThatGarbled(line: number[], chain: Chain, logOdds: number): number {
    if (line.reduce((sum, at) => sum + chain.gainOn(this.words[at].text), 0) > SWITCH_WITHIN_PHRASE_NATS) return 1;
    const gain = chain.gainOn(passageOf(this.text, this.words, line)) / this.search.costs.models.temperature;
    return 1 / (1 + Math.exp(-gain - Math.max(0, logOdds) - SWITCH_BETWEEN_FIELDS_NATS));
  }

  /** What a chain would do to its words. `best` is the confidence of its surest line, and `rival` a likelier chain. */
  private proposalOf(chain: Chain, path: Chain[]) {
    const { words, minConfidence } = this;
    const own = [...path.keys()].filter((at) => path[at] === chain);
    const changed = own.filter((at) => chain.textOf(words[at].text) !== words[at].text);
    if (changed.length === 0) return undefined;
    const textsOf = (indexes: number[]): string[] => [...new Set(indexes.map((at) => words[at].text))];
    const elsewhere = new Set<number>();
    for (const [at, { text }] of words.entries())
      for (const one of path[at].before ? "" : text) if (one > "\x7f") elsewhere.add(one.codePointAt(0) as number);
    // The words that stay speak for the language, unless they would crowd the changed ones out of the passage.
    const isLong = words[own[own.length - 1]].end - words[own[0]].start > PASSAGE_LENGTH;
    const passage = passageOf(this.text, words, isLong && own.length > 2 * changed.length ? changed : own);
    // The oddest few among many clean words are bound to look better as something else, each of them.
    const logOdds = logOddsOf(chain, words, path);
    // A phrase is seldom garbled in part.
    let phrase = 0;
    const phrases = Array.from(this.gaps, (gap) => (gap === Gap.space ? phrase : ++phrase));
    const withClean = new Set(phrases.filter((_, at) => !path[at].before && chain.undo(words[at].text)?.cost !== 0));
    const partial = changed.every((at) => withClean.has(phrases[at])) ? LATER_EDIT_NATS : 0;
    const selection = Math.max(0, -logOdds) * this.search.costs.wordsIn(passage).length;
    const ifClean = this.weightIfClean(passage, elsewhere) + selection + partial;
    const verdict = new Verdict(this.originsOf(passage), ifClean);
    // The remains of a character tell a person more than U+FFFD does, so they stay unless something else comes back.
    const recovers = textsOf(changed).some((word) => {
      const { text = word, cost } = chain.undo(word) ?? {};
      return cost === 0 || !text.includes(LOST) || [...text].some((one) => one !== LOST && !word.includes(one));
    });

    const lines: number[][] = [];
    for (const at of own) {
      if (this.gaps[at] === Gap.line || path[at - 1] !== chain) lines.push([]);
      if (chain.textOf(words[at].text) !== words[at].text) lines[lines.length - 1].push(at);
    }
    const found = lines.flatMap((line) => {
      const belongs = lines.length > 1 ? this.chanceThatGarbled(line, chain, logOdds) : 1;
      if (belongs < 0.5) return [];
      const chance = recovers && line.length > 0 ? Math.min(belongs, verdict.chanceOf(chain, textsOf(line))) : 0;
      return line.map((index): Finding => {
        const { text: origin, certainty } = chain.undo(words[index].text) ?? { text: "", certainty: 0 };
        return { ...words[index], index, chain, origin, confidence: chance * certainty };
      });
    });
    if (found.length === 0) return undefined;
    const least = found.reduce((sofar, { confidence }) => Math.min(sofar, confidence), 1);
    const best = found.reduce((sofar, { confidence }) => Math.max(sofar, confidence), 0);
    const rival = verdict.clean < 0.5 ? verdict.bestChain(textsOf(changed), minConfidence) : undefined;
    return { chain, words: found, best, rival, confidence: least >= minConfidence ? least : verdict.clean };
  }
}
