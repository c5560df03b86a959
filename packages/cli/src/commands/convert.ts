import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { EncsenseError, ModelError } from "#core";
import { formatConfidence, resolveEncoding, targetOf } from "#core/internal";
import { type Conversion, conversionOf, Doubt, type Settings } from "../conversion.js";
import { Content, openInput, STANDARD_INPUT } from "../files/content.js";
import { identityOf, inputAt } from "../files/identity.js";
import { inPlace } from "../files/in-place.js";
import { realPath, systemPath } from "../files/names.js";
import { OutputFolder } from "../files/output-folder.js";
import { Refusal } from "../files/refusal.js";
import { standardStats } from "../files/standard.js";
import { type Entry, listedPaths, Walk } from "../files/walk.js";
import { type DetectionFlags, optionsOf, type TreeFlags } from "../flags.js";
import type { ReportedFile } from "../report/read.js";
import { clip, table } from "../table.js";
import {
  count,
  finishWithoutReader,
  note,
  print,
  progress,
  raiseStatus,
  reasonOf,
  Status,
  writeOut,
} from "../terminal.js";

interface Flags extends DetectionFlags, TreeFlags {
  to: string;
  from?: string;
  bom?: boolean;
  inPlace?: boolean;
  outDir?: string;
  force?: boolean;
  report?: string;
  mixed?: boolean;
  keepDeclaration?: boolean;
  ignoreFormat?: boolean;
  dryRun?: boolean;
}

interface Job extends Entry {
  /** Null: there is a report, and it lacks this file. */
  reported?: ReportedFile | null;
}

type Outcome = Conversion["outcome"] | "refused" | "failed";
type Say = (line: string) => void | Promise<void>;

export async function run(paths: string[], flags: Flags): Promise<void> {
  const named = paths.filter((path) => path !== STANDARD_INPUT);
  const folders = named.filter((path) => statSync(systemPath(path)).isDirectory());
  const listing = flags.filesFrom !== undefined || (flags.report !== undefined && paths.length === 0);
  const standardInput = named.length < paths.length || (paths.length === 0 && !listing);
  const single = paths.length <= 1 && folders.length === 0 && !listing;
  const { to, from, bom, mixed, minConfidence, keepDeclaration, ignoreFormat } = flags;
  const options = { ...optionsOf(flags), to, from, bom, mixed, minConfidence, keepDeclaration, ignoreFormat };
  const settings: Settings = { options, inPlace: flags.inPlace === true, single };
  if (from !== undefined) resolveEncoding(from);
  targetOf(options);
  const input = inputAt(process.stdout.fd, [
    ...(standardInput ? [STANDARD_INPUT] : named),
    flags.report,
    flags.filesFrom,
  ]);
  if (input !== undefined)
    throw new EncsenseError(`${input} is both an input and the output; --in-place replaces a file`);
  if (flags.outDir === "") throw new EncsenseError("--out-dir needs the name of a folder");
  const walk = new Walk(flags);

  if (flags.inPlace || flags.outDir !== undefined || (flags.dryRun && !standardInput)) {
    if (standardInput) throw new EncsenseError("--in-place and --out-dir need files or folders, not standard input");
    return convertTree(withoutOutput(await jobsOf(paths, flags, walk)), walk.omissions(), settings, flags);
  }
  if (!single)
    throw new EncsenseError("more than one file needs --in-place or --out-dir; --dry-run shows what would be done");
  const [job] = standardInput ? [{ path: STANDARD_INPUT, relative: "" }] : await jobsOf(paths, flags, walk);
  const piped = standardInput ? await openInput(STANDARD_INPUT) : undefined;
  if (job)
    await attempt(job, note, async () => convertToOutput(piped ?? (await openInput(job.path)), job, settings, flags));
}

async function jobsOf(paths: string[], flags: Flags, walk: Walk): Promise<Job[]> {
  const report =
    flags.report === undefined ? undefined : await (await import("../report/read.js")).readReport(flags.report);
  if (report && paths.length === 0 && flags.filesFrom === undefined) {
    if (report.length > 0 && !report.some(({ path }) => existsSync(systemPath(path)))) {
      throw new EncsenseError(
        `none of the report's files is here, such as ${report[0].path}; run this where the scan ran`,
      );
    }
    return report
      .map((reported) => ({ path: reported.path, relative: reported.relative ?? reported.path, reported }))
      .filter((job) => walk.takes(job));
  }
  const entries = [...walk.entries(paths, await listedPaths(flags.filesFrom))];
  if (!report) return entries;
  const byPath = new Map(report.map((reported) => [resolve(reported.path), reported]));
  return entries.map((entry) => ({ ...entry, reported: byPath.get(resolve(entry.path)) ?? null }));
}

function plan(content: Content, job: Job, settings: Settings): Promise<Conversion> {
  if (job.reported === null) throw new Refusal("not in the report; scan it again");
  return conversionOf(content, job.path === STANDARD_INPUT ? undefined : job.path, settings, job.reported);
}

async function convertToOutput(content: Content, job: Job, settings: Settings, { dryRun }: Flags): Promise<Outcome> {
  // The planner has checked everything, so a refusal never leaves half a file in a pipe.
  const { outcome, remarks, chunks } = await plan(content, job, settings);
  if (!dryRun) for await (const chunk of chunks()) await writeOut(chunk);
  for (const remark of outcome === "binary" ? ["binary, passed through as it is"] : remarks)
    note(`${job.path}: ${remark}`);
  return outcome;
}

/** A log of the run that has just been made in the tree is no input. Any other file there is not written to. */
function withoutOutput(jobs: Job[]): Job[] {
  const output = identityOf(process.stdout.fd);
  const own = output === undefined ? [] : jobs.filter(({ path }) => identityOf(path) === output);
  if (own.length > 0 && standardStats(1).size > 0)
    throw new EncsenseError(`${own[0].path} is both an input and the output`);
  return jobs.filter((job) => !own.includes(job));
}

async function convertTree(jobs: Job[], omissions: string, settings: Settings, flags: Flags): Promise<void> {
  finishWithoutReader();
  const inputs = [...jobs.map(({ path }) => path), flags.report, flags.filesFrom].filter((path) => path !== undefined);
  const folder = flags.outDir === undefined ? undefined : new OutputFolder(flags.outDir, flags.force === true, inputs);
  const counts: Record<Outcome, number> = { converted: 0, unchanged: 0, binary: 0, refused: 0, failed: 0 };
  const replaced = new Set<string>();

  const convertFile = async (job: Job): Promise<Outcome> => {
    if (job.error) throw job.error;
    // A file can be reached twice, by a link and by its own name.
    if (flags.inPlace && replaced.has(realPath(job.path))) return "unchanged";
    const content = Content.open(job.path);
    try {
      const { outcome, route, remarks, chunks } = await plan(content, job, settings);
      const converting = outcome === "converted";
      if (job.reported && (await folder?.has(job.relative, chunks()))) return converting ? "unchanged" : outcome;
      const destination =
        flags.inPlace && converting ? inPlace(job.path, content) : folder?.destination(job.relative, job.path);
      if (!flags.dryRun) await destination?.write(chunks());
      if (flags.inPlace && converting) replaced.add(realPath(job.path));

      const details = converting ? [route, ...remarks] : remarks;
      if (details.length > 0) await print(line(outcome, job.path, details.join("; ")));
      return outcome;
    } finally {
      content.close();
    }
  };
  for (const [done, job] of jobs.entries()) {
    progress.show(`${done} of ${jobs.length}  ${job.path}`);
    counts[await attempt(job, print, () => convertFile(job))]++;
    // Small files never wait, and a signal is only seen between turns of the event loop.
    await breathe();
  }
  const { converted, unchanged, binary, refused, failed } = counts;
  const summary = `${converted} converted, ${unchanged} unchanged, ${binary} binary, ${refused} refused, ${failed} failed`;
  await print(
    `${count(jobs.length, "file")}${omissions}: ${summary}.${flags.dryRun ? " This was a dry run: nothing was written." : ""}`,
  );
}

const line = (outcome: Outcome, path: string, detail: string): string => `${outcome.padEnd(9)}  ${path}: ${detail}`;

/** One file's trouble is reported, and does not stop the others. */
async function attempt(job: Job, say: Say, work: () => Promise<Outcome>): Promise<Outcome> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ModelError) throw error;
    const outcome = error instanceof EncsenseError ? "refused" : "failed";
    raiseStatus(outcome === "refused" ? Status.needsPerson : Status.failed);
    await say(line(outcome, job.path, reasonOf(error)));
    const readings = error instanceof Doubt ? error.readings : [];
    const rows = readings.map(({ encoding, confidence, text }) => [
      " ".repeat(11),
      encoding,
      formatConfidence(confidence),
      clip(text, 48),
    ]);
    for (const row of table(rows)) await say(row);
    return outcome;
  }
}
