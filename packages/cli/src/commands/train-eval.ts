import { formatConfidence } from "#core/internal";
import { type Change, type Evaluation, evaluate, type Metrics, type SampleOptions, type Tally } from "#train";
import { toJson } from "#view";
import { clip, percent, table } from "../table.js";
import { count, print, printAll } from "../terminal.js";
import { showProgress } from "./train-progress.js";

interface Flags extends SampleOptions {
  models?: string[];
  json?: boolean;
}

const CHANGES_SHOWN = 40;

export async function run(flags: Flags): Promise<void> {
  const evaluation = await evaluate(flags.models ?? [], { ...flags, onProgress: showProgress });
  if (flags.json) return print(toJson(evaluation));
  const { results, changes } = evaluation;
  const names = results.map(({ models }) => models);
  const accuracy = (title: string, tallies: (metrics: Metrics) => Record<string, Tally>): string[] => {
    const rows = Object.entries(tallies(results[0])).map(([key, { samples }]) => [
      key,
      String(samples),
      ...results.flatMap((result) => [percent(tallies(result)[key]), String(tallies(result)[key].sureAndWrong)]),
    ]);
    return rows.length > 0
      ? [...table([[title, "Samples", ...names.flatMap((name) => [name, "Sure and wrong"])], ...rows], "lrrrrr"), ""]
      : [];
  };
  await printAll([
    ...accuracy("Accuracy", (all) => ({ all })),
    ...accuracy("By group", ({ byGroup }) => byGroup),
    ...accuracy("By encoding", ({ byEncoding }) => byEncoding),
    ...accuracy("By length, up to bytes", ({ byLength }) => byLength),
    ...results.flatMap((result, index) => details(names[index], result)),
    ...(changes ? comparison(changes, names) : []),
  ]);
}

function details(name: string, { confusions, calibration, samples }: Evaluation["results"][number]): string[] {
  const { error, bins, sure } = calibration;
  const confused = confusions.map(({ truth, answer, count }) => [truth, answer ?? "none", String(count)]);
  const stated = bins.map((bin) => [
    `${bin.from.toFixed(1)}-${(bin.from + 0.1).toFixed(1)}`,
    String(bin.samples),
    `${(100 * bin.confidence).toFixed(2)}%`,
    percent(bin),
  ]);
  return [
    `Commonest confusions (${name})`,
    ...table([["Truth", "Answer", "Samples"], ...confused], "llr"),
    "",
    `Calibration (${name}): error ${(100 * error).toFixed(2)} points; ${percent({ samples, right: sure.samples })} of answers at 0.99 or more, ${percent(sure)} of them right`,
    ...table([["Confidence", "Samples", "Stated", "Right"], ...stated], "lrrr"),
    "",
  ];
}

function comparison(changes: Change[], names: string[]): string[] {
  const became = (right: boolean): number =>
    changes.filter(({ rankings: [a, b] }) => a.right !== right && b.right === right).length;
  const distinct = [...new Map(changes.map((change) => [change.hex + change.encoding, change])).values()];
  const rows = distinct.slice(0, CHANGES_SHOWN).map(({ text, encoding, rankings }) => [
    clip(text, 24),
    encoding,
    ...rankings.map(({ right, candidates }) => {
      const top = candidates
        .slice(0, 2)
        .map(({ encoding, confidence }) => `${encoding} ${formatConfidence(confidence)}`);
      return `${right ? "right" : "wrong"}: ${top.join(", ")}`;
    }),
  ]);
  return [
    `The ranking changed for ${count(changes.length, "sample")}: ${became(true)} became right, ${became(false)} became wrong.`,
    ...(rows.length > 0 ? table([["Text", "Truth", ...names], ...rows]) : []),
    ...(distinct.length > rows.length ? ["--json lists them all."] : []),
  ];
}
