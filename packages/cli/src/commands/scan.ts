import { accessSync, constants, statSync } from "node:fs";
import { dirname } from "node:path";
import { EncsenseError } from "#core";
import { MIN_CONFIDENCE, resolveEncoding } from "#core/internal";
import { toJson, visible } from "#view";
import { Content } from "../files/content.js";
import { identityOf, inputAt } from "../files/identity.js";
import { systemPath } from "../files/names.js";
import { standardStats } from "../files/standard.js";
import { type Entry, listedPaths, Walk } from "../files/walk.js";
import { type DetectionFlags, optionsOf, type TreeFlags } from "../flags.js";
import { isReportPage, ReviewPage } from "../page/writer.js";
import { type FileRecord, type Problem, problemOf } from "../report/record.js";
import { Summary } from "../report/summary.js";
import { Survey } from "../report/survey.js";
import { BufferedOutput, finishWithoutReader, note, raiseStatus, Status } from "../terminal.js";

interface Flags extends DetectionFlags, TreeFlags {
  json?: boolean;
  html?: string;
  expect?: string;
  includeGit?: boolean;
}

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
  const output = new BufferedOutput();
  const summary = new Summary(expected);
  const page = flags.html === undefined ? undefined : new ReviewPage();
  const survey = new Survey(options, flags.minConfidence ?? MIN_CONFIDENCE, async (record) => {
    const problem = summary.add(record);
    if (summary.problems.length > 0) raiseStatus(Status.needsPerson);
    if (flags.json) await output.write(`${toJson(record)}\n`);
    if (page) await addToPage(page, record, problem ?? (record.name && problemOf(record)));
  });
  for (const entry of walk.entries(paths, listed)) {
    if (entry.kind) walk.passOver(entry);
    if (entry.kind || !(await isOutput(entry, outputs))) await survey.add(entry);
  }
  for (const [path, name] of await survey.finish()) summary.addName(path, name);
  if (summary.problems.length > 0) raiseStatus(Status.needsPerson);

  if (!flags.json) for (const line of summary.lines(walk.omissions())) await output.write(`${visible(line)}\n`);
  await output.flush();
  if (flags.json && expected) for (const { path, detail } of summary.problems.drain()) note(`${path}: ${detail}`);
  if (flags.html === undefined) return;
  await page?.save(flags.html);
  note(`Wrote ${flags.html}`);
}

async function addToPage(page: ReviewPage, record: FileRecord, problem: Problem | undefined): Promise<void> {
  let content: Content | undefined;
  try {
    if (record.error === undefined) content = Content.open(record.path);
  } catch {
    // It has gone since it was read. The page then has its record, and no text.
  }
  await page.add(record, problem, content).finally(() => content?.close());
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
