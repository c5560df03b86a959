import { accessSync, constants, fstatSync, type Stats, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { pMapIterable } from "p-map";
import { EncsenseError, ModelError, type Options } from "#core";
import type { Encoding } from "#core/internal";
import { findReadings, nothing, readsAs, resolveEncoding } from "#core/internal";
import { toJson } from "#view";
import { Content } from "../files/content.js";
import { systemPath } from "../files/names.js";
import { type Entry, listedPaths, Walk } from "../files/walk.js";
import { isSameFile } from "../files/write.js";
import { type DetectionFlags, optionsOf, type TreeFlags } from "../flags.js";
import { type ReviewedFile, reportPage } from "../page/report.js";
import { examine } from "../report/examine.js";
import { categoryOf, type FileRecord, type Problem, problemOf, REPORT_VERSION, Tally } from "../report/record.js";
import {
  count,
  finishWithoutReader,
  note,
  printAll,
  progress,
  raiseStatus,
  reasonOf,
  Status,
  writeOut,
} from "../terminal.js";

interface Flags extends DetectionFlags, TreeFlags {
  json?: boolean;
  html?: string;
  expect?: string;
  includeGit?: boolean;
}

/** Small files are read synchronously, which is fastest. This many large ones are open at once. */
const CONCURRENCY = 4;
/** After so many files their records are written, and the event loop gets a turn, to notice a closed pipe. */
const BATCH = 256;

export async function run(paths: string[], flags: Flags): Promise<void> {
  if (paths.length === 0 && flags.filesFrom === undefined)
    throw new EncsenseError('give a file or a folder to scan, such as "."');
  const options = optionsOf(flags);
  const expected = flags.expect === undefined ? undefined : resolveEncoding(flags.expect);
  for (const path of paths) statSync(systemPath(path));
  if (flags.html !== undefined) accessSync(systemPath(dirname(flags.html)), constants.W_OK);
  if (flags.html !== undefined || expected) finishWithoutReader();

  const walk = new Walk(flags);
  const entries = walk.entries(paths, await listedPaths(flags.filesFrom));
  const output = fstatSync(process.stdout.fd);
  let records = "";
  const tally = new Tally();
  const kept: ReviewedFile[] = [];
  const scanned = pMapIterable(entries, (entry) => scanFile(entry, { options, flags, expected, output }), {
    concurrency: CONCURRENCY,
  });
  for await (const file of scanned) {
    if (!file) continue;
    tally.add(file.record);
    if (file.problem) raiseStatus(Status.needsPerson);
    if (file.problem || flags.html !== undefined) kept.push(file);
    if (flags.json) records += `${toJson(file.record)}\n`;
    progress.show(`${tally.files} scanned  ${file.record.path}`);
    if (tally.files % BATCH !== 0) continue;
    await writeOut(records);
    records = "";
    await breathe();
  }
  await writeOut(records);

  const problems = kept.filter(({ problem }) => problem);
  if (!flags.json) await printAll(await summary(tally, walk.omissions(), problems, expected));
  else if (expected) for (const { record, problem } of problems) note(`${record.path}: ${problem?.detail}`);
  if (flags.html === undefined) return;
  await writeFile(systemPath(flags.html), reportPage(kept, tally));
  note(`Wrote ${flags.html}`);
}

interface Scan {
  options: Options;
  flags: Flags;
  expected: Encoding | undefined;
  /** Standard output, which may be a file inside the tree. */
  output: Stats;
}

async function scanFile(entry: Entry, { options, flags, expected, output }: Scan): Promise<ReviewedFile | undefined> {
  const identity = { version: REPORT_VERSION, path: entry.path, relative: entry.relative } as const;
  let content: Content | undefined;
  try {
    if (entry.error) throw entry.error;
    content = Content.open(entry.path);
    if (isSameFile(output, content.stats)) return undefined;
    const record: FileRecord = { ...identity, ...(await examine(content, options)) };
    const problem = problemOf(record, flags.minConfidence) ?? (expected && unexpected(record, expected));
    const { candidates, confidence } = record.mixed ?? record;
    const open =
      flags.html !== undefined && problem && confidence < flags.minConfidence && (record.mixed || !record.malformed);
    return {
      record,
      problem,
      readings: open ? await content.run(findReadings(candidates, Boolean(record.mixed))) : [],
    };
  } catch (error) {
    if (error instanceof ModelError) throw error;
    const record: FileRecord = { ...identity, ...nothing("none"), size: 0, sha256: null, error: reasonOf(error) };
    return { record, problem: problemOf(record, 0), readings: [] };
  } finally {
    content?.close();
  }
}

function unexpected(record: FileRecord, expected: Encoding): Problem | undefined {
  if (record.method === "binary" || record.size === 0 || readsAs(record, expected)) return undefined;
  return { kind: "unexpected", detail: `${categoryOf(record)}, not ${expected.name}` };
}

async function summary(
  tally: Tally,
  omissions: string,
  problems: ReviewedFile[],
  expected: Encoding | undefined,
): Promise<string[]> {
  const { table } = await import("../table.js");
  const rows = tally
    .rows()
    .map(({ category, plain, marked }) => [category, ...[plain + marked, plain, marked].map(String)]);
  const lines =
    tally.files > 0 ? [...table([["Encoding", "Files", "Without BOM", "With BOM"], ...rows], "lrrr"), ""] : [];
  const verdict =
    problems.length > 0
      ? `${problems.length} ${problems.length === 1 ? "needs" : "need"} a person:`
      : expected
        ? `all text is ${expected.name}.`
        : "none needs a person.";
  return [
    ...lines,
    `${count(tally.files, "file")}${omissions}; ${verdict}`,
    ...problems.map(({ record, problem }) => `  ${problem?.kind.padEnd(10)}  ${record.path}: ${problem?.detail}`),
  ];
}
