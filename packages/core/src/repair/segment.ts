/** Which words of a text were garbled in which way: the cheapest path through them, by Viterbi's algorithm. */
import { OUT } from "../model/cost.js";
import { NAT } from "../model/format.js";
import type { Chain } from "./chain.js";
import type { Costs } from "./costs.js";
import type { Word } from "./words.js";

/** By `Gap`: the cost of a change between clean and garbled text there. */
const CHANGE = [14 * NAT, 6 * NAT, 2 * NAT];

/** The most that it costs beside a word which cannot have been garbled in that way. */
const FORCED_CHANGE = 4 * NAT;

/** What a change from one garbling to another costs beyond that, so that two which read nearly alike do not take turns. */
const OTHER_GARBLING = 6 * NAT;

/** The words that it takes to bias a text towards a chain or against it, and the most that each then gains or pays. */
const BIAS = { words: 8, towards: 9 * NAT, against: 6 * NAT };

/** Of two chains that do as well, the earlier wins. */
const RANK = 1;

/**
 * For each word, its chain: one of `chains`, or undefined where it is clean or garbled in a way that is not known.
 * `gaps[n]` is what stands before word n.
 */
export function segment(words: Word[], gaps: Uint8Array, chains: Chain[], costs: Costs): (Chain | undefined)[] {
  const first = cheapestPath(words, gaps, chains, costs, []);
  const biases = chains.map((chain) => biasOf(chain, words, first, costs));
  return biases.some((bias) => bias !== 0) ? cheapestPath(words, gaps, chains, costs, biases) : first;
}

/** A word that could go either way goes as most did: no odd line stays in a garbled file, or is spoilt in a clean one. */
function biasOf(chain: Chain, words: Word[], path: (Chain | undefined)[], costs: Costs): number {
  let [taken, passed] = [0, 0];
  for (const [at, { text }] of words.entries()) {
    if ((costs.undo(text, chain)?.text ?? text) === text) continue;
    if (path[at] === chain) taken++;
    else passed++;
  }
  if (taken === 0 || taken + passed < BIAS.words) return 0;
  const bias = 2 * Math.log((passed + 1) / (taken + 1)) * NAT;
  return Math.max(-BIAS.towards, Math.min(chain.endsInUtf8 ? 0 : BIAS.against, bias));
}

/** `biases` is, by chain, what each word pays that it changes. */
function cheapestPath(
  words: Word[],
  gaps: Uint8Array,
  chains: Chain[],
  costs: Costs,
  biases: number[],
): (Chain | undefined)[] {
  const [CLEAN, UNKNOWN] = [0, 1];
  const states = [undefined, undefined, ...chains];
  const costOf = ({ text }: Word, state: number): number => {
    if (state === CLEAN) return costs.scoreOf(text).cost;
    if (state === UNKNOWN) return costs.unknownCost(text);
    const chain = states[state] as Chain;
    const undone = costs.undo(text, chain);
    if (!undone) return OUT;
    // Neither valid UTF-8 nor a lone dash is garbled in some unknown way, however strange it is.
    const most = chain.endsInUtf8 || chain.endsInControls ? costs.unknownCost(text) : OUT;
    const bias = undone.text === text ? 0 : (biases[state - 2] ?? 0);
    return bias + undone.cost + Math.min(most, costs.scoreOf(undone.text).cost);
  };
  const sources = new Uint8Array(words.length * states.length);
  let totals = states.map((_, state) => (state === UNKNOWN ? OTHER_GARBLING : state * RANK));
  let own: number[] = [];
  for (const [at, word] of words.entries()) {
    const [before, lastCosts] = [totals, own];
    own = states.map((_, state) => costOf(word, state));
    totals = states.map((_, state) => {
      let [least, source] = [before[state], state];
      for (let other = 0; other < states.length && at > 0; other++) {
        const toOther = state === UNKNOWN || (state !== CLEAN && other !== CLEAN);
        const forced = (state === CLEAN && own[other] === OUT) || (other === CLEAN && lastCosts[state] === OUT);
        const change = Math.min(CHANGE[gaps[at]], forced ? FORCED_CHANGE : OUT);
        const total = before[other] + change + (toOther ? OTHER_GARBLING : 0) + state * RANK;
        if (total < least) [least, source] = [total, other];
      }
      sources[at * states.length + state] = source;
      return least + own[state];
    });
  }
  const path = new Array<Chain | undefined>(words.length);
  for (let at = words.length - 1, state = totals.indexOf(Math.min(...totals)); at >= 0; at--) {
    path[at] = states[state];
    state = sources[at * states.length + state];
  }
  return path;
}
