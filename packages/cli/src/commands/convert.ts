import { existsSync } from "node:fs";
import { EncsenseError } from "#core";
import { resolveEncoding, targetOf } from "#core/internal";
import { conversionOf, type Settings } from "../conversion.js";
import { STANDARD_INPUT } from "../files/content.js";
import { GitAttributes } from "../files/gitattributes.js";
import { systemPath } from "../files/names.js";
import { resolve } from "../files/path.js";
import { Refusal } from "../files/refusal.js";
import { type Entry, listedPaths, type Walk } from "../files/walk.js";
import { type DetectionFlags, optionsOf } from "../flags.js";
import { Neighbours } from "../neighbours.js";
import type { ReportedFile } from "../report/read.js";
import { isSingle, type Job, type RewriteFlags, type Rewriter, rewrite } from "../rewrite.js";

interface Flags extends DetectionFlags, RewriteFlags {
  to: string;
  from?: string;
  bom?: boolean;
  mixed?: boolean;
  keepDeclaration?: boolean;
  ignoreFormat?: boolean;
}

interface ConvertJob extends Job {
  /** Null: there is a report, and it lacks this file. */
  reported?: ReportedFile | null;
}

export async function run(paths: string[], flags: Flags): Promise<void> {
  const { to, from, bom, mixed, minConfidence, keepDeclaration, ignoreFormat } = flags;
  const detection = optionsOf(flags);
  const options = { ...detection, to, from, bom, mixed, minConfidence, keepDeclaration, ignoreFormat };
  const single = isSingle(paths, flags);
  // A report has the scan's answers, which a person may have seen; they are not decided again.
  const neighbours = single || from !== undefined || flags.report !== undefined ? undefined : new Neighbours(detection);
  const inPlace = flags.inPlace === true;
  const attributes = inPlace ? new GitAttributes() : undefined;
  const settings: Settings = { options, inPlace, single, neighbours, attributes };
  if (from !== undefined) resolveEncoding(from);
  targetOf(options);
  const rewriter: Rewriter<ConvertJob> = {
    verb: "converted",
    jobs: (walk) => jobsOf(paths, flags, walk),
    plan(content, { path, reported }, last) {
      if (reported === null) throw new Refusal("not in the report; scan it again");
      return conversionOf(content, path === STANDARD_INPUT ? undefined : path, settings, reported, last);
    },
  };
  await rewrite(paths, flags, rewriter);
}

const withRecord = (entry: Entry, reported: ReportedFile | null): ConvertJob => ({
  ...entry,
  reported,
  skip: reported?.skip,
  resumes: true,
});

async function jobsOf(paths: string[], flags: Flags, walk: Walk): Promise<ConvertJob[]> {
  const report =
    flags.report === undefined ? undefined : await (await import("../report/read.js")).readReport(flags.report);
  if (report && paths.length === 0 && flags.filesFrom === undefined) {
    if (report.length > 0 && !report.some(({ path }) => existsSync(systemPath(path)))) {
      throw new EncsenseError(
        `none of the report's files is here, such as ${report[0].path}; run this where the scan ran`,
      );
    }
    return report
      .map((reported) => withRecord({ path: reported.path, relative: reported.relative ?? reported.path }, reported))
      .filter((job) => walk.takes(job));
  }
  const entries = [...walk.files(paths, await listedPaths(flags.filesFrom))];
  if (!report) return entries;
  const byPath = new Map(report.map((reported) => [resolve(reported.path), reported]));
  return entries.map((entry) => withRecord(entry, byPath.get(resolve(entry.path)) ?? null));
}
