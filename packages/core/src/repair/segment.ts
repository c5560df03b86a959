/** Which words of a text were garbled in which way: the cheapest path through them, by Viterbi's algorithm. */
import { OUT } from "../model/cost.js";
import { NAT } from "../model/format.js";
import type { Chain, Costs } from "./costs.js";
import type { Word } from "./words.js";

/** By `Gap`: the cost of a change between clean and garbled text there. */
const CHANGE = [14 * NAT, 6 * NAT, 2 * NAT];

/** The most that it costs beside a word which cannot have been garbled in that way. */
const FORCED_CHANGE = 4 * NAT;

/** What a change from one garbling to another costs beyond that, so that two which read nearly alike do not take turns. */
const OTHER_GARBLING = 6 * NAT;

/** Of two chains that do as well, the earlier wins. */
const RANK = 1;

/**
 * For each word, its chain: one of `chains`, or undefined where it is clean or garbled in a way that is not known.
 * `gaps[n]` is what stands before word n.
 */
export function segment(words: Word[], gaps: Uint8Array, chains: Chain[], costs: Costs): (Chain | undefined)[] {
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
    return undone.cost + Math.min(most, costs.scoreOf(undone.text).cost);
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
