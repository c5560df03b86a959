/** "Two encodings in one input": the words that the best hypothesis explains worse than chance get a search of their own. */
import { choiceCost, OUT } from "../model/cost.js";
import { NAT } from "../model/format.js";
import type { Evidence, Guide } from "./evidence.js";
import type { Pruning } from "./pruning.js";
import type { Search } from "./search.js";

/** With its priors, the hypothesis is at least this far behind before it gains anything. */
const LEAST_WORTHWHILE = 16 * NAT;

export function scoreTwoEncodings(
  search: Search,
  second: () => Search,
  guide: Guide,
  pruning: Pruning,
): Evidence["mixed"] {
  const { leader, leaderCosts, sample } = search;
  const { unknown } = search.kernel.baseline;
  if (!leader || sample.words < 2) return undefined;
  // The second encoding can hardly do better than half of chance.
  let most = 0;
  for (let word = 0; word < sample.words; word++)
    if (leaderCosts[word] > unknown[word]) most += leaderCosts[word] - unknown[word] / 2;
  if (most + search.margin < LEAST_WORTHWHILE) return undefined;
  let other: Search | undefined;
  let cost = leader.score.cost;
  for (let word = 0, before = false; word < sample.words; word++) {
    const misfit = leaderCosts[word] > unknown[word];
    if (misfit) {
      if (!other) {
        other = second();
        other.sample.reset();
      }
      if (other.sample.copy(sample, word)) cost -= leaderCosts[word];
    }
    // Each change of encoding has to say where it is.
    if (word > 0 && misfit !== before) cost += choiceCost(sample.words);
    before = misfit;
  }
  if (!other || other.sample.words === sample.words) return undefined;

  const scores = other.run(guide, pruning, () => ({}));
  const { pages } = leader.reading;
  // Where the leader's own page reads those words best, the text has only changed its language.
  if (other.leader?.reading.pages.some((page) => pages.includes(page))) return undefined;
  // Where no encoding reads them better than chance, they are a list of rare characters, or noise.
  if (Math.min(other.leader?.score.cost ?? OUT, scores.utf8?.cost ?? OUT) >= scores.unknown) return undefined;
  const readings = scores.readings.filter((reading) => !reading.pages.some((page) => pages.includes(page)));
  return {
    first: { ...leader.reading, scores: [{ language: leader.score.language, cost }] },
    second: { ...scores, readings },
  };
}
