/** The same samples through encsense and its peers. Usage: pnpm bench:accuracy [--samples DIR] [--out DIR] */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { detect } from "encsense";
import { MIN_CONFIDENCE } from "#core/internal";
import { BUCKETS, judge, measure, readsRight } from "#train";
import { loadSamples } from "./inputs.js";
import { markdownTable } from "./markdown.js";
import { generousNames, PEERS } from "./peers.js";
import { linePlot } from "./plot.js";

const options = { samples: { type: "string" }, out: { type: "string", default: "bench/results" } };
const { values: flags } = parseArgs({ options });
const sets = await loadSamples(flags.samples);

/** A bin with fewer answers says nothing about calibration. */
const FEWEST_PLOTTED = 30;

function askPeer({ run, read }, sample) {
  const [answer, confidence] = read(run(Buffer.from(sample.bytes)));
  // A peer gives one answer, so for bytes that are UTF-8 by accident either reading counts.
  const truths = sample.alsoUtf8 ? [sample, { ...sample, encoding: "UTF-8" }] : [sample];
  const right = generousNames(answer).some((name) => truths.some((truth) => readsRight(truth, name)));
  return {
    sample,
    answer,
    confidence: confidence ?? 0,
    right,
    // The peers are held to the confidence at which `convert` acts.
    sure: confidence >= MIN_CONFIDENCE,
    stated: confidence !== undefined,
  };
}

const contestants = [
  { name: "encsense", ask: (sample) => ({ ...judge(sample, detect(sample.bytes)), stated: true }) },
  ...PEERS.map((peer) => ({ name: peer.name, ask: (sample) => askPeer(peer, sample) })),
].map(({ name, ask }) => {
  const outcomes = sets.short.map(ask);
  const five = outcomes.filter(({ sample }) => sample.group === "five");
  return {
    name,
    stated: outcomes[0].stated,
    short: measure(outcomes),
    tiny: measure(five.filter(({ sample }) => sample.bytes.length <= 4)),
    longer: measure(five.filter(({ sample }) => sample.bytes.length > 8)),
    files: measure(sets.files.map(ask)),
    cases: measure(sets.cases.map(ask)),
    wild: measure(sets.wild.map(ask)),
    suites: measure(sets.suites.map(ask)),
    "rare pages": measure(sets.rare.filter(({ bucket }) => bucket === "page").map(ask)),
    "rare lines": measure(sets.rare.filter(({ bucket }) => bucket === "line").map(ask)),
  };
});

const percent = (tally) => (tally?.samples ? `${((100 * tally.right) / tally.samples).toFixed(2)}%` : "-");
const outOf = ({ right, samples }) => (samples ? `${right} of ${samples}` : "-");
const ifStated = (cell) => (contestant) => (contestant.stated ? cell(contestant.short) : "-");
const ROWS = {
  "Short, `five`": ({ short }) => percent(short.byGroup.five),
  "`five`, up to 4 bytes": ({ tiny }) => percent(tiny),
  "`five`, over 8 bytes": ({ longer }) => percent(longer),
  "Short, `web`": ({ short }) => percent(short.byGroup.web),
  "Short, `tail`": ({ short }) => percent(short.byGroup.tail),
  Files: ({ files }) => outOf(files),
  Cases: ({ cases }) => outOf(cases),
  "Files in the wild": ({ wild }) => percent(wild),
  "Of all those, sure and right": ({ wild, stated }) => (stated ? percent({ ...wild, right: wild.sureAndRight }) : "-"),
  "Detectors' test suites": ({ suites }) => outOf(suites),
  "Rare encodings, pages": (contestant) => percent(contestant["rare pages"]),
  "Rare encodings, lines": (contestant) => percent(contestant["rare lines"]),
  ...Object.fromEntries(
    ["short", "files", "cases", "wild", "suites", "rare pages", "rare lines"].map((set) => [
      `Sure and wrong, ${set}`,
      (contestant) => (contestant.stated ? outOf({ ...contestant[set], right: contestant[set].sureAndWrong }) : "-"),
    ]),
  ),
  "Calibration error, points": ifStated(({ calibration }) => (100 * calibration.error).toFixed(2)),
  "Short answers at 0.99 or more": ifStated(({ calibration, samples }) =>
    percent({ right: calibration.sure.samples, samples }),
  ),
  "Of those, right": ifStated(({ calibration }) => percent(calibration.sure)),
};
const table = markdownTable(
  ["", ...contestants.map(({ name }) => name)],
  Object.entries(ROWS).map(([title, cell]) => [title, ...contestants.map(cell)]),
);

const along = (index) => index / (BUCKETS.length - 1);
const byLength = linePlot({
  title: "Accuracy on short legacy text",
  xLabel: "Length, up to bytes",
  yLabel: "Right",
  ticks: BUCKETS.map((bucket, index) => [along(index), bucket]),
  series: contestants.map(({ name, short }) => ({
    name,
    points: BUCKETS.map((bucket, index) => [
      along(index),
      short.byLength[bucket].right / short.byLength[bucket].samples,
    ]),
  })),
});
const calibration = linePlot({
  title: "Stated against actual confidence",
  xLabel: "Stated confidence (an honest detector follows the dashed line)",
  yLabel: "Right",
  ticks: [0, 0.2, 0.4, 0.6, 0.8, 1].map((level) => [level, level]),
  diagonal: true,
  series: contestants
    .filter(({ stated }) => stated)
    .map(({ name, short }) => ({
      name,
      points: short.calibration.bins
        .filter(({ samples }) => samples >= FEWEST_PLOTTED)
        .map((bin) => [bin.confidence, bin.right / bin.samples]),
    })),
});

mkdirSync(flags.out, { recursive: true });
writeFileSync(join(flags.out, "accuracy-by-length.svg"), byLength);
writeFileSync(join(flags.out, "calibration.svg"), calibration);
console.log(`${table}\n\nThe plots are in ${flags.out}.`);
