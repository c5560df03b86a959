/**
 * How many files of a tree need a person, and how many would be damaged, alone and with their neighbours.
 * Usage: node bench/trees.js --samples DIR [--damaged], where DIR has wild.jsonl.gz.
 */
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import iconv from "iconv-lite";
import { readSamples } from "#train";
import { Walk } from "../dist/cli/src/files/walk.js";
import { contentProblemOf } from "../dist/cli/src/report/record.js";
import { Survey } from "../dist/cli/src/report/survey.js";
import { markdownTable } from "./markdown.js";

const { values: flags } = parseArgs({ options: { samples: { type: "string" }, damaged: { type: "boolean" } } });
if (!flags.samples) throw new Error("--samples must name the folder that has wild.jsonl.gz");
const samples = await readSamples(join(flags.samples, "wild.jsonl.gz"));

/** In an order that is the same on every run. */
function shuffled(items) {
  const keyed = items.map((item, at) => [createHash("sha256").update(`${items.length} ${at}`).digest("hex"), item]);
  return keyed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
}

/** In parts of about one size. */
function cut(items, size) {
  const count = Math.max(1, Math.round(items.length / size));
  return Array.from({ length: count }, (_, part) => items.filter((_, at) => at % count === part));
}

const indexes = shuffled([...samples.keys()]);
const encodings = [...new Set(samples.map(({ encoding }) => encoding))];
const folders = shuffled(
  encodings.flatMap((encoding) =>
    cut(
      indexes.filter((index) => samples[index].encoding === encoding),
      20,
    ),
  ),
);

/** A tree is a list of folders, and a folder a list of samples. Each kind uses every sample once. */
const KINDS = {
  "One encoding, about 20 files": folders.map((folder) => [folder]),
  "Three such folders": cut(folders, 3),
  "The same three in one folder": cut(folders, 3).map((tree) => [tree.flat()]),
  "One encoding and two strays": folders.map((folder, at) => [
    [...folder.slice(2), ...folders[(at + 1) % folders.length].slice(0, 2)],
  ]),
  "20 files at random": cut(indexes, 20).map((folder) => [folder]),
};

async function recordsOf(tree) {
  const root = mkdtempSync(join(tmpdir(), "encsense-trees-"));
  try {
    for (const [name, folder] of tree.entries()) {
      for (const index of folder) {
        const path = join(root, String(name), String(index));
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, samples[index].bytes);
      }
    }
    const records = [];
    const survey = new Survey({}, 0.95, async (record) => void records.push(record));
    for (const entry of new Walk({ ignore: false }).entries([root], [])) await survey.add(entry);
    await survey.finish();
    return records;
  } finally {
    rmSync(root, { recursive: true });
  }
}

function isDamaged(record) {
  const { bytes, encoding } = samples[basename(record.path)];
  return (
    !contentProblemOf(record) && iconv.decode(bytes, record.encoding ?? encoding) !== iconv.decode(bytes, encoding)
  );
}

const rows = [];
for (const [kind, trees] of Object.entries(KINDS)) {
  const records = [];
  for (const tree of trees) records.push(...(await recordsOf(tree)));
  const count = (test) => records.filter(test).length;
  // A file that is held for its format needs a person whatever its neighbours say.
  const open = (record) => contentProblemOf({ ...record, held: undefined });
  rows.push([
    kind,
    trees.length,
    count((record) => record.neighbours || open(record)),
    count(open),
    count((record) => !record.neighbours && isDamaged(record)),
    count(isDamaged),
    count(({ held }) => held),
  ]);
  if (flags.damaged) {
    for (const record of records.filter((one) => one.neighbours && isDamaged(one))) {
      const { encoding } = samples[basename(record.path)];
      console.error(
        kind,
        basename(record.path),
        encoding,
        "read as",
        record.encoding,
        record.confidence,
        "alone",
        record.neighbours,
      );
    }
  }
}
console.log(`${samples.length} files in ${encodings.length} encodings.\n`);
console.log(
  markdownTable(
    [
      "Trees",
      "Count",
      "Need a person, alone",
      "With neighbours",
      "Damaged, alone",
      "With neighbours",
      "Held for their format",
    ],
    rows,
  ),
);
