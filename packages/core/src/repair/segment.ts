/** Which words of a text were garbled in which way: the cheapest path through them, by Viterbi's algorithm. */
import { LATER_EDIT_NATS, SWITCH_BETWEEN_FIELDS_NATS, SWITCH_WITHIN_PHRASE_NATS } from "../model/parameters.js";
import { priceOf, sortsOf } from "./accident.js";
import type { Chain } from "./chain.js";
import type { Costs } from "./costs.js";
import { Gap, type Word } from "./words.js";

/** For each word, one of `chains`, of which the first is the empty one. `gaps[n]` is what stands before word n. */
export function segment(words: Word[], gaps: Uint8Array, chains: Chain[], costs: Costs): Chain[] {
  const first = cheapestPath(words, gaps, chains, costs, []);
  // A word that could go either way goes as most did, so no odd line stays in a garbled file, or changes in a clean one.
  const bonuses = chains.map((chain) => (first.includes(chain) && chain.before ? logOddsOf(chain, words, first) : 0));
  return bonuses.some((bonus) => bonus !== 0) ? cheapestPath(words, gaps, chains, costs, bonuses) : first;
}

/** The odds that a word which a chain would change is given to it. */
export function logOddsOf(chain: Chain, words: Word[], path: Chain[]): number {
  let [taken, passed] = [0, 0];
  for (const [at, { text }] of words.entries()) {
    if (chain.textOf(text) === text) continue;
    if (path[at] === chain) taken++;
    else if (!path[at].before && chain.undo(text)?.cost === 0) passed++;
  }
  return Math.log(taken / (passed + 1));
}

function cheapestPath(words: Word[], gaps: Uint8Array, chains: Chain[], costs: Costs, bonuses: number[]): Chain[] {
  const sources = new Uint8Array(words.length * chains.length);
  let totals = chains.map(() => 0);
  let fitted: boolean[] = [];
  for (const [at, { text }] of words.entries()) {
    const undone = chains.map((chain) => chain.undo(text));
    const [before, fittedBefore] = [totals, fitted];
    fitted = undone.map((one) => one !== undefined && one.cost <= LATER_EDIT_NATS);
    // Only a word that can have come from a chain is worth pricing as it stands.
    const isContested = undone.some((one) => one && one.text !== text);
    totals = undone.map((one, state) => {
      let [least, source] = [before[state], state];
      for (let other = 0; other < chains.length && at > 0; other++) {
        // A garbled stretch must end where a word cannot be part of it. From one chain to another is two changes.
        const isCheap = gaps[at] !== Gap.space || !fitted[other] || !fittedBefore[state];
        const changes = Math.sign(state) + Math.sign(other);
        const total = before[other] + changes * (isCheap ? SWITCH_BETWEEN_FIELDS_NATS : SWITCH_WITHIN_PHRASE_NATS);
        if (total < least) [least, source] = [total, other];
      }
      sources[at * chains.length + state] = source;
      if (!one) return Number.POSITIVE_INFINITY;
      const bonus =
        one.text !== text && one.cost === 0 ? (bonuses[state] ?? 0) + (chains[state].support.get(text) ?? 0) : 0;
      const oddness = one.text === text ? 0 : costs.inLanguage(one.text) - costs.costOf(one.text);
      const price = oddness && priceOf([["odd words", oddness]], sortsOf(chains[state]), costs);
      return least + one.cost + (isContested ? costs.costOf(one.text) : 0) + price - bonus;
    });
  }
  const path = new Array<Chain>(words.length);
  for (let at = words.length - 1, state = totals.indexOf(Math.min(...totals)); at >= 0; at--) {
    path[at] = chains[state];
    state = sources[at * chains.length + state];
  }
  return path;
}
