import { lstatSync, renameSync } from "node:fs";
import { EncsenseError, ModelError } from "#core";
import { resolveEncoding } from "#core/internal";
import { listing, pathIn } from "../files/listing.js";
import { hasRawBytes, systemPath } from "../files/names.js";
import { basename, dirname, join } from "../files/path.js";
import { Refusal } from "../files/refusal.js";
import { Walk } from "../files/walk.js";
import { type DetectionFlags, optionsOf, type TreeFlags } from "../flags.js";
import { Links } from "../rename/links.js";
import { planRenamings, type Renaming } from "../rename/plan.js";
import { chanceNames, writesNames } from "../rename/readings.js";
import type { Name } from "../report/record.js";
import {
  count,
  finishWithoutReader,
  outcomeLines,
  print,
  printAll,
  raiseStatus,
  reasonOf,
  Status,
} from "../terminal.js";

interface Flags extends DetectionFlags, TreeFlags {
  from?: string;
  dryRun?: boolean;
}

export async function run(paths: string[], flags: Flags): Promise<void> {
  const { from, minConfidence, dryRun } = flags;
  const options = optionsOf(flags);
  const settings = { ...options, from, minConfidence };
  if (from !== undefined && !writesNames(resolveEncoding(from)))
    throw new EncsenseError(`names cannot be renamed from ${from}; --from takes a code page or a multi-byte encoding`);
  for (const path of paths) lstatSync(systemPath(path));
  finishWithoutReader();

  const counts = { renamed: 0, held: 0, failed: 0 };
  const trouble = (path: string, error: unknown): Promise<void> => {
    if (error instanceof ModelError) throw error;
    const outcome = error instanceof EncsenseError ? "held" : "failed";
    counts[outcome]++;
    raiseStatus(outcome === "held" ? Status.needsPerson : Status.failed);
    return printAll(outcomeLines(outcome, path, reasonOf(error), error instanceof Refusal ? error.shown : []));
  };
  const walk = new Walk({ ...flags, inPlace: true });
  const found: string[] = [];
  const valid: string[] = [];
  for (const { path, error } of walk.entries(paths, [])) {
    if (hasRawBytes(basename(path))) found.push(path);
    else if (/[^\0-\x7f]/.test(basename(path))) valid.push(path);
    // A link that leads nowhere cannot be entered, but it has a name.
    if (error && !isLink(path)) await trouble(path, error);
  }
  const byChance = found.length > 0 ? chanceNames(valid, found, options) : new Map<string, Name>();
  const renamings = found.length > 0 ? planRenamings(found, linksNear(paths), settings) : [];
  for (const { path, place, result, error } of renamings) {
    try {
      if (!result) throw error;
      if (!dryRun) move(place, result);
      counts.renamed++;
      await printAll(outcomeLines("renamed", path, `${result.name}, from ${result.encoding}`));
    } catch (error) {
      await trouble(path, error);
    }
  }
  for (const [path, { text, encoding }] of byChance) {
    await trouble(
      path,
      new Refusal(`valid UTF-8, so it stays; but it looks like ${text} in ${encoding}, to be renamed by hand`),
    );
  }
  const summary = Object.entries(counts).map(([outcome, number]) => `${number} ${outcome}`);
  const dry = dryRun ? " This was a dry run: nothing was renamed." : "";
  await print(
    `${count(renamings.length + byChance.size, "name")} to mend${walk.omissions()}: ${summary.join(", ")}.${dry}`,
  );
}

const isLink = (path: string): boolean => {
  try {
    return lstatSync(systemPath(path)).isSymbolicLink();
  } catch {
    return false;
  }
};

/** Those under the paths, skipped and ignored ones too; and those beside a path whose own name may change. */
function linksNear(paths: string[]): Links {
  const links = new Links();
  for (const { path, kind } of new Walk({ ignore: false }).entries(paths, [])) if (kind === "link") links.add(path);
  for (const folder of new Set(paths.filter((path) => hasRawBytes(basename(path))).map((path) => dirname(path)))) {
    for (const { name, kind } of listing(folder)) if (kind === "link") links.add(pathIn(folder, name));
  }
  for (const path of paths.filter(isLink)) links.add(path);
  return links;
}

/** Node has no rename that refuses to overwrite, so the place is looked at once more, just before. */
function move(place: string, { name }: NonNullable<Renaming["result"]>): void {
  const target = systemPath(join(dirname(place), name));
  if (lstatSync(target, { throwIfNoEntry: false })) throw new Refusal(`${name} exists`);
  renameSync(systemPath(place), target);
}
