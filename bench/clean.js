/**
 * How much clean text `repair` and `rename` change. Each line and each cell is given alone, with no text around it to
 * speak for it; names are given in folders of five.
 * Usage: node bench/clean.js [--part sealed|fit] [--every N [--from K]] [--only names|lines] [--list]
 * --every takes only each Nth, from the Kth on, so that runs can share the work. The lines take minutes; --only names takes the cells and the names of files.
 * --list shows the changes in the fit part; those in the sealed part stay unseen.
 */
import { parseArgs } from "node:util";
import { repair } from "#core";
import { garbledNames } from "../dist/cli/src/rename/garbled.js";
import { cleanText } from "./clean-text.js";
import { markdownTable } from "./markdown.js";
import { shuffled } from "./strings.js";

const { values: flags } = parseArgs({
  options: {
    part: { type: "string", default: "sealed" },
    every: { type: "string", default: "1" },
    from: { type: "string", default: "0" },
    only: { type: "string" },
    list: { type: "boolean" },
  },
});
if (!["fit", "sealed"].includes(flags.part)) throw new Error("--part must be fit or sealed");
if (flags.list && flags.part === "sealed") throw new Error("the errors of the sealed part are never listed");

const { code, maths, names, rows: tables, hyphenated, strings } = await cleanText(flags.part);
const some = (items) => items.filter((_, at) => at % Number(flags.every) === Number(flags.from));
const rows = [];

function record(title, count, changes) {
  rows.push([title, count, changes.length]);
  console.error(rows.at(-1).join(" "));
  for (const change of flags.list ? changes : []) console.log(title, JSON.stringify(change));
}

function measure(title, all) {
  const texts = some(all);
  const changes = texts.flatMap((text) => {
    const result = repair(text).text;
    return result === text ? [] : [[text.slice(0, 200), result.slice(0, 200)]];
  });
  record(title, texts.length, changes);
}

const short = (items) => (flags.only === "lines" ? [] : items);
measure("Single cells and names", short([...strings.slice(0, 10_000), ...names.slice(0, 10_000)]));

// Sorted, so that the names of a folder are mostly of one script.
const stems = shuffled([...names, ...strings].filter((name) => !name.includes("/"))).slice(0, 100_000);
const paths = short(some(stems.sort())).map((stem, at) => `${Math.floor(at / 5)}/${stem}.txt`);
const renamed = [...garbledNames(paths, {})].filter(([, { sure }]) => sure);
record("Names of files", paths.length, renamed);

const first = rows.length;
for (const [title, lines] of Object.entries({
  code,
  maths,
  names,
  "names in tables": tables,
  "hyphenated prose": hyphenated,
}))
  measure(`Lines of ${title}`, flags.only === "names" ? [] : lines);
const total = (column) => rows.slice(first).reduce((sum, row) => sum + row[column], 0);
console.log(
  markdownTable([`The ${flags.part} part`, "Count", "Changed"], [...rows, ["All lines", total(1), total(2)]]),
);
