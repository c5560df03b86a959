/** How right a detector is on some samples, and how honest. */

import type { Detection } from "#core";
import { decodeAs, findEncoding, MIN_CONFIDENCE } from "#core/internal";
import { BINARY, BUCKETS, type Sample } from "./samples.js";

export interface Outcome {
  sample: Sample;
  answer: string | null;
  confidence: number;
  right: boolean;
  /** Whether `convert` would act on it. */
  sure: boolean;
}

export interface Tally {
  samples: number;
  right: number;
  sureAndRight: number;
  /** `convert` would damage these. */
  sureAndWrong: number;
}

export interface Metrics extends Tally {
  byGroup: Record<string, Tally>;
  byEncoding: Record<string, Tally>;
  /** By the upper byte length, or "more". */
  byLength: Record<string, Tally>;
  confusions: { truth: string; answer: string | null; count: number }[];
  calibration: {
    /** The mean gap between stated confidence and accuracy over the bins, weighted by their size. */
    error: number;
    bins: (Tally & { from: number; confidence: number })[];
    /** The answers given at 0.99 or more. */
    sure: Tally;
  };
}

/** An answer is right when it gives the same text as the truth does. */
export function readsRight({ bytes, encoding }: Sample, answer: string | null): boolean {
  if (encoding === BINARY || answer === null) return encoding === BINARY && answer === null;
  return (
    answer === encoding || (findEncoding(answer) !== undefined && decodeAs(bytes, answer) === decodeAs(bytes, encoding))
  );
}

export function judge(sample: Sample, { encoding, confidence, candidates, malformed }: Detection): Outcome {
  const right = sample.alsoUtf8
    ? encoding === "UTF-8" && confidence < 0.8 && readsRight(sample, candidates[1]?.encoding ?? null)
    : readsRight(sample, encoding);
  return { sample, answer: encoding, confidence, right, sure: confidence >= MIN_CONFIDENCE && !malformed };
}

const tally = (outcomes: Outcome[]): Tally => ({
  samples: outcomes.length,
  right: outcomes.filter(({ right }) => right).length,
  sureAndRight: outcomes.filter(({ sure, right }) => sure && right).length,
  sureAndWrong: outcomes.filter(({ sure, right }) => sure && !right).length,
});

function groupBy(outcomes: Outcome[], keyOf: (outcome: Outcome) => string | undefined): [string, Outcome[]][] {
  const groups = new Map<string, Outcome[]>();
  for (const outcome of outcomes) {
    const key = keyOf(outcome);
    if (key !== undefined) groups.get(key)?.push(outcome) ?? groups.set(key, [outcome]);
  }
  return [...groups];
}

const BINS = 10;
const CONFUSIONS = 10;

export function measure(outcomes: Outcome[]): Metrics {
  const tallyBy = (keyOf: (sample: Sample) => string | undefined): Record<string, Tally> =>
    Object.fromEntries(groupBy(outcomes, ({ sample }) => keyOf(sample)).map(([key, group]) => [key, tally(group)]));
  const bins = groupBy(outcomes, ({ confidence }) => String(Math.min(BINS - 1, Math.floor(confidence * BINS))))
    .map(([bin, group]) => ({
      from: Number(bin) / BINS,
      confidence: group.reduce((sum, { confidence }) => sum + confidence, 0) / group.length,
      ...tally(group),
    }))
    .sort((a, b) => a.from - b.from);
  const gaps = bins.reduce((sum, { samples, right, confidence }) => sum + Math.abs(samples * confidence - right), 0);
  return {
    ...tally(outcomes),
    byGroup: tallyBy(({ group }) => group),
    byEncoding: tallyBy(({ encoding }) => encoding),
    byLength: tallyBy(({ bytes }) => String(BUCKETS.find((bucket) => bytes.length <= bucket) ?? "more")),
    confusions: groupBy(outcomes, ({ right, sample, answer }) => (right ? undefined : `${sample.encoding} ${answer}`))
      .map(([, group]) => ({ truth: group[0].sample.encoding, answer: group[0].answer, count: group.length }))
      .sort((a, b) => b.count - a.count)
      .slice(0, CONFUSIONS),
    calibration: {
      error: gaps / outcomes.length,
      bins,
      sure: tally(outcomes.filter(({ confidence }) => confidence >= 0.99)),
    },
  };
}
