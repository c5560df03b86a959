/** The files under some paths, in a stable order. */
import { type Dirent, existsSync, lstatSync, readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import ignore, { type Ignore } from "ignore";
import { streamOf } from "./content.js";
import { nameFromBytes, realPath, splitNames, systemPath } from "./names.js";
import { isSameFile, isTemporary } from "./write.js";

export interface Entry {
  path: string;
  /** Below the folder that was given; for a file that was given, its name. This is its place in `--out-dir`. */
  relative: string;
  /** Set where the path cannot be listed. */
  error?: unknown;
}

export interface WalkOptions {
  ignore: boolean;
  includeGit?: boolean;
  /** A folder not to enter. */
  except?: string;
  /** Called for each link, pipe, socket and device inside a folder. None is followed or opened. */
  onSkip?: (path: string) => void;
}

/** One .gitignore, and the way from its folder to the one being walked. */
interface Rule {
  patterns: Ignore;
  prefix: string;
}

export async function listedPaths(file: string | undefined): Promise<string[]> {
  if (file === undefined) return [];
  const list = await buffer(streamOf(file));
  return splitNames(list, list.includes(0) ? "\0" : /^\ufeff|\r?\n/).filter(Boolean);
}

/** `listed` paths come from `--files-from`: a file among them keeps its folders under `--out-dir`. */
export function* walk(paths: string[], listed: string[], options: WalkOptions): Iterable<Entry> {
  const except =
    options.except === undefined ? undefined : statSync(systemPath(options.except), { throwIfNoEntry: false });
  const seen = new Set<string>();
  const roots = [...paths, ...listed];
  for (const [index, path] of roots.entries()) {
    for (const entry of walkRoot(path, index < paths.length ? basename(path) : path, options, except)) {
      if (roots.length > 1 && seen.has(join(entry.path))) continue;
      if (roots.length > 1) seen.add(join(entry.path));
      yield entry;
    }
  }
}

function* walkRoot(path: string, name: string, options: WalkOptions, except: Stats | undefined): Iterable<Entry> {
  try {
    if (!statSync(systemPath(path)).isDirectory()) yield { path, relative: name };
    else yield* walkFolder(path, "", options.ignore ? inheritedRules(path) : [], options, except);
  } catch (error) {
    yield { path, relative: name, error };
  }
}

function* walkFolder(
  folder: string,
  below: string,
  inherited: Rule[],
  options: WalkOptions,
  except: Stats | undefined,
): Iterable<Entry> {
  let children: Dirent<Buffer>[];
  let rules = inherited;
  try {
    children = readdirSync(systemPath(folder), { withFileTypes: true, encoding: "buffer" });
    if (options.ignore) rules = [...inherited, ...rulesIn(folder, "")];
  } catch (error) {
    return yield { path: folder, relative: below, error };
  }
  for (const child of children.sort((a, b) => Buffer.compare(a.name, b.name))) {
    const name = nameFromBytes(child.name);
    // Joining would fold "link/.." into a different place.
    const path = folder === "." ? name : folder.endsWith(sep) ? folder + name : folder + sep + name;
    if ((name === ".git" && !options.includeGit) || isTemporary(name)) continue;
    if (isIgnored(rules, child.isDirectory() ? `${name}/` : name)) continue;
    const place = below === "" ? name : `${below}/${name}`;
    if (child.isFile()) yield { path, relative: place };
    else if (!child.isDirectory()) options.onSkip?.(path);
    else if (!except || !isSameFile(except, statSync(systemPath(path), { throwIfNoEntry: false }))) {
      const inner = rules.map(({ patterns, prefix }) => ({ patterns, prefix: `${prefix}${name}/` }));
      yield* walkFolder(path, place, inner, options, except);
    }
  }
}

function rulesIn(folder: string, prefix: string): Rule[] {
  const file = systemPath(`${folder}${sep}.gitignore`);
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return [];
  const patterns = ignore({ ignorecase: false, allowRelativePaths: true }).add(nameFromBytes(readFileSync(file)));
  // A folder that was asked for by name is wanted, whatever a .gitignore above it says of it.
  return prefix !== "" && patterns.ignores(prefix) ? [] : [{ patterns, prefix }];
}

/** The .gitignore files above a folder, up to the top of its repository. Outside a repository there are none. */
function inheritedRules(folder: string): Rule[] {
  const start = realPath(folder);
  const above: string[] = [];
  for (let at = start; !existsSync(systemPath(join(at, ".git"))); at = dirname(at)) {
    if (dirname(at) === at) return [];
    above.unshift(dirname(at));
  }
  return above.flatMap((parent) => rulesIn(parent, `${relative(parent, start).replaceAll(sep, "/")}/`));
}

/** The nearest .gitignore that has a say decides. */
function isIgnored(rules: Rule[], name: string): boolean {
  for (const { patterns, prefix } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(prefix + name);
    if (ignored || unignored) return ignored;
  }
  return false;
}
