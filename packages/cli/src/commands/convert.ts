import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { EncsenseError, ModelError } from "#core";
import { checkBom, formatConfidence, resolveEncoding } from "#core/internal";
import { type Conversion, Doubt, planConversion, type Settings } from "../conversion.js";
import { Content, openInput, STANDARD_INPUT } from "../files/content.js";
import { realPath, systemPath } from "../files/names.js";
import { type Entry, listedPaths, Walk } from "../files/walk.js";
import { type Chunks, type Destination, inPlace, OutputFolder, Refusal } from "../files/write.js";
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
  const settings: Settings = { ...flags, options: optionsOf(flags), to: resolveEncoding(flags.to), single };
  if (flags.from !== undefined) resolveEncoding(flags.from);
  checkBom(settings.to, flags.bom);
  if (flags.outDir === "") throw new EncsenseError("--out-dir needs the name of a folder");
  const walk = new Walk(flags);

  if (flags.inPlace || flags.outDir !== undefined || (flags.dryRun && !standardInput)) {
    if (standardInput) throw new EncsenseError("--in-place and --out-dir need files or folders, not standard input");
    return convertTree(await jobsOf(paths, flags, walk), walk.omissions(), settings, flags);
  }
  if (!single)
    throw new EncsenseError("more than one file needs --in-place or --out-dir; --dry-run shows what would be done");
  const [job] = standardInput ? [{ path: STANDARD_INPUT, relative: "" }] : await jobsOf(paths, flags, walk);
  await attempt(job, note, () => convertToOutput(job, settings, flags));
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
    return report.map((reported) => ({ path: reported.path, relative: reported.relative ?? reported.path, reported }));
  }
  const entries = [...walk.entries(paths, await listedPaths(flags.filesFrom))];
  if (!report) return entries;
  const byPath = new Map(report.map((reported) => [resolve(reported.path), reported]));
  return entries.map((entry) => ({ ...entry, reported: byPath.get(resolve(entry.path)) ?? null }));
}

function plan(content: Content, job: Job, settings: Settings): Promise<Conversion> {
  if (job.reported === null) throw new Refusal("not in the report; scan it again");
  return planConversion(content, settings, job.reported);
}

async function discard(chunks: Chunks): Promise<void> {
  for await (const _ of chunks);
}

async function convertToOutput(job: Job, settings: Settings, { dryRun }: Flags): Promise<Outcome> {
  const conversion = await plan(await openInput(job.path), job, settings);
  // A trial run first, so that a refusal never leaves half a file in a pipe.
  await discard(conversion.chunks());
  if (!dryRun) for await (const chunk of conversion.chunks()) await writeOut(Buffer.from(chunk));
  const remarks = conversion.outcome === "binary" ? ["binary, passed through as it is"] : remarksOn(conversion);
  for (const remark of remarks) note(`${job.path}: ${remark}`);
  return conversion.outcome;
}

async function convertTree(jobs: Job[], omissions: string, settings: Settings, flags: Flags): Promise<void> {
  finishWithoutReader();
  const folder = flags.outDir === undefined ? undefined : new OutputFolder(flags.outDir, flags.force === true);
  const counts: Record<Outcome, number> = { converted: 0, unchanged: 0, binary: 0, refused: 0, failed: 0 };
  const replaced = new Set<string>();

  const convertFile = async (job: Job): Promise<Outcome> => {
    if (job.error) throw job.error;
    // A file can be reached twice, by a link and by its own name.
    if (flags.inPlace && replaced.has(realPath(job.path))) return "unchanged";
    const content = Content.open(job.path);
    try {
      const conversion = await plan(content, job, settings);
      const converting = conversion.outcome === "converted";
      let destination: Destination | undefined = folder?.destination(job.relative, content.stats);
      if (flags.inPlace && converting) destination = inPlace(job.path, content.stats);
      if (destination && !flags.dryRun) await destination.write(conversion.chunks());
      else if (converting) await discard(conversion.chunks());
      if (flags.inPlace && converting) replaced.add(realPath(job.path));

      const remarks = [
        ...(converting ? [`${conversion.origin} to ${settings.to.name}`] : []),
        ...remarksOn(conversion),
      ];
      if (remarks.length > 0) await print(line(conversion.outcome, job.path, remarks.join("; ")));
      return conversion.outcome;
    } finally {
      content.close();
    }
  };
  for (const [done, job] of jobs.entries()) {
    progress.show(`${done} of ${jobs.length}  ${job.path}`);
    counts[await attempt(job, print, () => convertFile(job))]++;
  }
  const { converted, unchanged, binary, refused, failed } = counts;
  const summary = `${converted} converted, ${unchanged} unchanged, ${binary} binary, ${refused} refused, ${failed} failed`;
  await print(
    `${count(jobs.length, "file")}${omissions}: ${summary}.${flags.dryRun ? " This was a dry run: nothing was written." : ""}`,
  );
}

function remarksOn({ declarations, remark }: Conversion): string[] {
  const updates = declarations.map(
    ({ syntax, from, to }) => `${syntax} charset declaration updated from ${from} to ${to}`,
  );
  return remark ? [remark, ...updates] : updates;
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
