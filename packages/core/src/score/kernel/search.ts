/**
 * Finds the hypotheses that come near the best on a sample. Pages that give the same text are scored together, as
 * one reading. The readings are taken in the order of a quick estimate, and pruned as `Pruning` says.
 */
import { OUT } from "../../model/cost.js";
import { NAT } from "../../model/format.js";
import { ESTIMATE_ERROR_PER_BYTE, FEW_WORDS, REPEAT_ESTIMATE_NATS } from "../../model/parameters.js";
import { gatherPages } from "./agreement.js";
import { baseline, prepareBaseline } from "./baseline.js";
import { beam, prepareBeam } from "./beam.js";
import { context, gainOf, prepareContext } from "./context.js";
import type { Language } from "./layout.js";
import * as queue from "./queue.js";
import { leader, scoreReading } from "./reading.js";
import { endOf, Field, report } from "./report.js";
import { sample, size } from "./sample.js";
import { choiceCosts, prices, pruning, tables } from "./tables.js";
import { scoreUtf8 } from "./utf8.js";
import { unsampledCost } from "./validity.js";

/**
 * Fills the report. `rival` is the cost of an explanation that the caller has, or `OUT`. With one, what is no
 * better than chance is of no interest either.
 */
export function search(withUtf8: boolean, rival: number): void {
  const { words, seen, seenCount } = sample;
  leader.cost = rival;
  leader.language = null;
  leader.page = null;
  report[Field.leader] = 0;
  prepareBaseline();
  prepareContext();
  prepareBeam(
    words > FEW_WORDS ? prices.rareOutlier : OUT,
    words > FEW_WORDS ? prices.manyOutliers : OUT,
    rival !== OUT,
  );
  // Until there is a leader, nothing says where it has outliers, on which a language that is behind may catch up.
  if (rival === OUT) beam.width += pruning.beam;
  queue.fill();
  report[Field.end] = scoreReadings();
  report[Field.utf8] = withUtf8 ? utf8Cost() : OUT;
  report[Field.unknown] = unknownCost();
  report[Field.best] = leader.cost;
  report[Field.words] = words;
  report[Field.hasC1] = 0;
  for (let index = 0; index < seenCount; index++) if (seen[index] < 0xa0) report[Field.hasC1] = 1;
}

/** Returns where their entries end. */
function scoreReadings(): number {
  let hopeless = leader.cost + slack();
  let entry: number = Field.entries;
  for (let page = queue.next(); page >= 0 && queue.estimateOf(page) <= hopeless; page = queue.next()) {
    const estimate = queue.estimateOf(page);
    const before = leader.cost;
    gatherPages(tables.pages[page], entry);
    if (scoreReading(entry)) entry = endOf(entry);
    // A leader that turned out worse than its estimate is measured by what it really paid.
    if (leader.cost !== before) hopeless = Math.max(estimate, leader.cost) + slack();
  }
  return entry;
}

/**
 * How far behind the leader a page's estimate may be. A text pays little for a rare character that it repeats, but such
 * a text can win only over a leader that is hardly better than chance.
 */
function slack(): number {
  const { highBytes, seenCount } = sample;
  const isWeak = leader.cost + pruning.margin > Math.min(baseline.unknownScript, baseline.unknownLatin);
  const repeats = isWeak ? Math.max(0, highBytes - seenCount) : 0;
  return pruning.estimate + highBytes * ESTIMATE_ERROR_PER_BYTE + repeats * REPEAT_ESTIMATE_NATS * NAT;
}

/** What the context gains for an encoding that can write any language: as English, or as the leader's language. */
function gainInAnyLanguage(): number {
  return Math.max(gainOf(tables.english), leader.language ? gainOf(leader.language as Language) : 0);
}

function utf8Cost(): number {
  const sampled = scoreUtf8(leader.cost + pruning.margin + context.mostGain);
  const unsampled = sampled === OUT ? OUT : unsampledCost(null);
  if (unsampled === OUT) return OUT;
  const cost = sampled + unsampled - gainInAnyLanguage();
  if (cost >= leader.cost) return cost;
  leader.cost = cost;
  leader.page = null;
  report[Field.leader] = 0;
  return cost;
}

/** The cost in a script or a Latin page that we lack, or as noise, where every byte and each word's end is by chance. */
function unknownCost(): number {
  const other = Math.min((size() - sample.words) * choiceCosts[0x100], baseline.unknownScript + context.notLatin);
  if (baseline.unknownLatin - context.mostGain >= other) return other;
  return Math.min(other, baseline.unknownLatin - gainInAnyLanguage());
}
