import { accessSync, constants, statSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { EncsenseError, ModelError, type Options } from "#core";
import type { Encoding } from "#core/internal";
import { MIN_CONFIDENCE, nothing, readsAs, resolveEncoding } from "#core/internal";
import { toJson } from "#view";
import { Content } from "../files/content.js";
import { identityOf, inputAt } from "../files/identity.js";
import { systemPath } from "../files/names.js";
import { standardStats } from "../files/standard.js";
import { type Entry, listedPaths, Walk } from "../files/walk.js";
import { type DetectionFlags, optionsOf, type TreeFlags } from "../flags.js";
import { isReportPage, ReviewPage } from "../page/writer.js";
import { examine } from "../report/examine.js";
import { categoryOf, type FileRecord, type Problem, problemOf, REPORT_VERSION, Tally } from "../report/record.js";
import { table } from "../table.js";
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
  const listed = await listedPaths(flags.filesFrom);
  const outputs = checkOutputs(paths, listed, flags);
  let records = "";
  const tally = new Tally();
  const problems: ScannedFile[] = [];
  const page = flags.html === undefined ? undefined : new ReviewPage();
  for (const entry of walk.files(paths, listed)) {
    if (await isOutput(entry, outputs)) continue;
    const file = await scanFile(entry, { options, flags, expected }, page);
    tally.add(file.record);
    if (file.problem) raiseStatus(Status.needsPerson);
    if (file.problem) problems.push(file);
    if (flags.json) records += `${toJson(file.record)}\n`;
    progress.show(`${tally.files} scanned  ${file.record.path}`);
    if (tally.files % BATCH !== 0) continue;
    await writeOut(records);
    records = "";
    await breathe();
  }
  await writeOut(records);

  if (!flags.json) await printAll(summary(tally, walk.omissions(), problems, expected));
  else if (expected) for (const { record, problem } of problems) note(`${record.path}: ${problem?.detail}`);
  if (flags.html === undefined) return;
  await page?.save(flags.html);
  note(`Wrote ${flags.html}`);
}

interface Outputs {
  standard: string | undefined;
  page: string | undefined;
}

/** A file that is named as an input is never written to. An empty one has just been made for the output. */
function checkOutputs(paths: string[], listed: string[], { html, filesFrom }: Flags): Outputs {
  const page = html === undefined ? undefined : inputAt(html, [...paths, filesFrom]);
  const standard = standardStats(1).size > 0 ? inputAt(process.stdout.fd, [...paths, ...listed, filesFrom]) : undefined;
  const input = page ?? standard;
  if (input !== undefined) throw new EncsenseError(`${input} is both an input and the output`);
  return { standard: identityOf(process.stdout.fd), page: html === undefined ? undefined : identityOf(html) };
}

/** The report, or the page of an earlier scan, may be inside the tree. Any other file there is an input. */
async function isOutput({ path }: Entry, { standard, page }: Outputs): Promise<boolean> {
  const identity = standard || page ? identityOf(path) : undefined;
  if (identity === undefined || (identity !== standard && identity !== page)) return false;
  if (identity === standard) return true;
  const content = Content.open(path);
  try {
    for await (const chunk of content.chunks()) {
      if (chunk.length === 0 || isReportPage(chunk)) return true;
      break;
    }
  } finally {
    content.close();
  }
  throw new EncsenseError(`${path} is both an input and the output`);
}

interface ScannedFile {
  record: FileRecord;
  problem: Problem | undefined;
}

interface Scan {
  options: Options;
  flags: Flags;
  expected: Encoding | undefined;
}

async function scanFile(entry: Entry, { options, flags, expected }: Scan, page?: ReviewPage): Promise<ScannedFile> {
  const { minConfidence = MIN_CONFIDENCE } = flags;
  const identity = { version: REPORT_VERSION, path: entry.path, relative: entry.relative, minConfidence } as const;
  let content: Content | undefined;
  try {
    if (entry.error) throw entry.error;
    content = Content.open(entry.path);
    const record: FileRecord = { ...identity, ...(await examine(content, options, entry.path)) };
    // A gate asks what a file is in, and not whether it could be converted.
    const problem = expected
      ? (problemOf({ ...record, held: undefined }) ?? unexpected(record, expected))
      : problemOf(record);
    await page?.add(record, problem, content);
    return { record, problem };
  } catch (error) {
    if (error instanceof ModelError) throw error;
    const record: FileRecord = { ...identity, ...nothing("none"), size: 0, sha256: null, error: reasonOf(error) };
    await page?.add(record, problemOf(record), undefined);
    return { record, problem: problemOf(record) };
  } finally {
    content?.close();
  }
}

function unexpected(record: FileRecord, expected: Encoding): Problem | undefined {
  if (record.method === "binary" || record.size === 0 || readsAs(record, expected)) return undefined;
  return { kind: "unexpected", detail: `${categoryOf(record)}, not ${expected.name}` };
}

function summary(tally: Tally, omissions: string, problems: ScannedFile[], expected: Encoding | undefined): string[] {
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
