/** What a true and a false label do, as `declared`. Usage: node bench/declared.js [--samples DIR] */
import { isUtf8 } from "node:buffer";
import { parseArgs } from "node:util";
import { detect } from "encsense";
import iconv from "iconv-lite";
import { judge, measure, readSamples } from "#train";
import { markdownTable } from "./markdown.js";
import { percent, shortStrings, shuffled } from "./strings.js";

const { values: flags } = parseArgs({ options: { samples: { type: "string" } } });
const strings = shuffled(shortStrings(flags.samples));
const asUtf8 = ({ bytes, encoding }) => ({
  bytes: Buffer.from(iconv.decode(bytes, encoding)),
  encoding: "UTF-8",
  legacy: encoding,
});
const some = strings.slice(0, 6000);

/** Pairs of hanzi from the samples whose GBK bytes are valid UTF-8 too. */
const hanzi = strings.filter(({ encoding }) => encoding === "GBK").map(({ bytes }) => iconv.decode(bytes, "GBK"));
const pairs = new Set(hanzi.flatMap((text) => text.match(/\p{Script=Han}{2}/gu) ?? []));
const byChance = [...pairs]
  .map((pair) => ({ bytes: iconv.encode(pair, "GBK"), encoding: "GBK" }))
  .filter(({ bytes }) => isUtf8(bytes));

const SETS = {
  "Up to 8 bytes": some.filter(({ bytes }) => bytes.length <= 8),
  "9 to 64 bytes": some.filter(({ bytes }) => bytes.length > 8),
  ...(flags.samples && { Files: await readSamples(`${flags.samples}/wild.jsonl.gz`) }),
  "The strings in UTF-8": some.map(asUtf8),
  "GBK that is valid UTF-8": byChance,
};

/** A server's default, or what another site would say. Where that happens to be true, the sample is left out. */
const LABELS = {
  none: () => null,
  true: ({ encoding }) => encoding,
  "false: utf-8": () => "UTF-8",
  "false: iso-8859-1": () => "windows-1252",
  "false: another's, or its own before it was converted": ({ legacy }, at) => legacy ?? strings.at(-1 - at).encoding,
};

const rows = Object.entries(SETS).map(([name, samples]) => [
  `${name} (${samples.length})`,
  ...Object.entries(LABELS).map(([kind, labelOf]) => {
    const labelled = samples.map((sample, at) => ({ sample, declared: labelOf(sample, at) }));
    const kept = labelled.filter(({ sample, declared }) => kind === "true" || declared !== sample.encoding);
    if (kept.length === 0) return "";
    const { right, sureAndWrong } = measure(
      kept.map(({ sample, declared }) => judge(sample, detect(sample.bytes, { declared }))),
    );
    return `${percent(right, kept.length)} (${percent(sureAndWrong, kept.length)})`;
  }),
]);
console.log(`Right (and sure but wrong), by label:\n\n${markdownTable(["Input", ...Object.keys(LABELS)], rows)}`);
