/** The files under some paths, in a stable order. */
import { type Dirent, readdirSync, type Stats, statSync } from "node:fs";
import { basename, isAbsolute, join, parse, relative, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { streamOf } from "./content.js";
import { Ignores } from "./gitignore.js";
import { nameFromBytes, splitNames, systemPath } from "./names.js";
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
  outDir?: string;
}

export async function listedPaths(file: string | undefined): Promise<string[]> {
  if (file === undefined) return [];
  const list = await buffer(streamOf(file));
  return splitNames(list, list.includes(0) ? "\0" : /^\ufeff|\r?\n/).filter(Boolean);
}

/** A listed file keeps its folders: those below the working folder if it is there, or else all of them. */
function placeOfListed(path: string): string {
  const below = relative(".", path);
  return below.split(sep)[0] !== ".." && !isAbsolute(below) ? below : path.slice(parse(path).root.length);
}

export class Walk {
  private ignored = 0;
  /** Links, pipes, sockets and devices inside folders. None is followed or opened. */
  private special = 0;
  private readonly except: Stats | undefined;

  constructor(private readonly options: WalkOptions) {
    const { outDir } = options;
    this.except = outDir === undefined ? undefined : statSync(systemPath(outDir), { throwIfNoEntry: false });
  }

  /** `listed` paths come from `--files-from`. */
  *entries(paths: string[], listed: string[]): Iterable<Entry> {
    const seen = new Set<string>();
    const roots = [...paths, ...listed];
    for (const [index, path] of roots.entries()) {
      for (const entry of this.root(path, index < paths.length ? basename(path) : placeOfListed(path))) {
        if (roots.length > 1 && seen.has(join(entry.path))) continue;
        if (roots.length > 1) seen.add(join(entry.path));
        yield entry;
      }
    }
  }

  /** What was passed over, in brackets; or nothing. */
  omissions(): string {
    const parts = [
      ...(this.ignored > 0 ? [`${this.ignored} in .gitignore`] : []),
      ...(this.special > 0 ? [`${this.special} not regular files`] : []),
    ];
    return parts.length > 0 ? ` (skipped: ${parts.join(", ")})` : "";
  }

  private *root(path: string, name: string): Iterable<Entry> {
    try {
      if (!statSync(systemPath(path)).isDirectory()) yield { path, relative: name };
      else yield* this.folder(path, "", this.options.ignore ? Ignores.at(path) : undefined);
    } catch (error) {
      yield { path, relative: name, error };
    }
  }

  private *folder(folder: string, below: string, ignores: Ignores | undefined): Iterable<Entry> {
    let children: Dirent<Buffer>[];
    try {
      children = readdirSync(systemPath(folder), { withFileTypes: true, encoding: "buffer" });
    } catch (error) {
      return yield { path: folder, relative: below, error };
    }
    for (const child of children.sort((a, b) => Buffer.compare(a.name, b.name))) {
      const name = nameFromBytes(child.name);
      if ((name === ".git" && !this.options.includeGit) || isTemporary(name)) continue;
      // Joining would fold "link/.." into a different place.
      const path = folder === "." ? name : folder.endsWith(sep) ? folder + name : folder + sep + name;
      const place = below === "" ? name : `${below}/${name}`;
      if (ignores?.has(name, child.isDirectory())) this.ignored++;
      else if (child.isFile()) yield { path, relative: place };
      else if (!child.isDirectory()) this.special++;
      else if (!this.except || !isSameFile(this.except, statSync(systemPath(path), { throwIfNoEntry: false }))) {
        yield* this.folder(path, place, ignores?.inside(name, path));
      }
    }
  }
}
