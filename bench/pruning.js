/** How far the pruned search is from one that scores every hypothesis. Usage: node bench/pruning.js [--samples DIR] */
import { parseArgs } from "node:util";
import { detect } from "encsense";
import { detectUnder, EXHAUSTIVE, rulesFor } from "#core/internal";
import { loadSamples } from "./inputs.js";
import { markdownTable } from "./markdown.js";

const { values: flags } = parseArgs({ options: { samples: { type: "string" } } });

const shareIn = ({ candidates }, name) =>
  candidates.find(({ encoding, sameAs }) => encoding === name || sameAs.includes(name))?.confidence ?? 0;

function compare({ bytes }) {
  const [pruned, full] = [detect(bytes), detectUnder(bytes, rulesFor(undefined), EXHAUSTIVE)];
  const deserved = shareIn(full, pruned.encoding);
  return {
    gap: Math.max(Math.abs(pruned.confidence - deserved), Math.abs(full.confidence - shareIn(pruned, full.encoding))),
    falselySure: pruned.confidence >= 0.95 && deserved < 0.9,
  };
}

const rows = Object.entries(await loadSamples(flags.samples)).flatMap(([name, samples]) => {
  const results = samples.map(compare);
  const count = (test) => String(results.filter(test).length);
  const widest = results.reduce((most, { gap }) => Math.max(most, gap), 0);
  const row = [
    name,
    count(() => true),
    count(({ gap }) => gap > 0.02),
    widest.toFixed(3),
    count((one) => one.falselySure),
  ];
  return samples.length > 0 ? [row] : [];
});
console.log(
  markdownTable(["Set", "Samples", "Confidence off by over 0.02", "Most", "Sure, but under 0.9 in full"], rows),
);
