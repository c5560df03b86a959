/** Writing so that a file is at every moment whole: the new content goes to a neighbour, which is then renamed. */
import { randomBytes } from "node:crypto";
import { accessSync, constants, lstatSync, mkdirSync, rmSync, type Stats, statSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { constants as os } from "node:os";
import { dirname, isAbsolute, join, normalize, sep } from "node:path";
import { EncsenseError } from "#core";
import { isSystemError, reasonOf } from "../terminal.js";
import { realPath, systemPath } from "./names.js";

/** A file is left as it is, for a reason that a person can deal with. */
export class Refusal extends EncsenseError {}

export type Chunks = AsyncIterable<Uint8Array>;

/** Where a converted file goes. */
export interface Destination {
  write(chunks: Chunks): Promise<void>;
}

export const isTemporary = (name: string): boolean => /^\.encsense-[0-9a-f]{12}\.tmp$/.test(name);

export function isSameFile(a: Stats, b: Stats | undefined): boolean {
  return a.dev === b?.dev && a.ino === b.ino;
}

const unfinished = new Set<string>();
let guarded = false;

function removeUnfinishedOnExit(): void {
  if (guarded) return;
  guarded = true;
  process.on("exit", () => {
    for (const path of unfinished) rmSync(systemPath(path), { force: true });
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => process.exit(128 + os.signals[signal]));
}

async function writeAndRename(
  path: string,
  chunks: Chunks,
  like: Stats,
  keepOwner: boolean,
  beforeRename: () => void,
): Promise<void> {
  removeUnfinishedOnExit();
  const temporary = join(dirname(path), `.encsense-${randomBytes(6).toString("hex")}.tmp`);
  unfinished.add(temporary);
  try {
    const file = await open(systemPath(temporary), "wx", 0o600);
    try {
      for await (const chunk of chunks) await file.writeFile(chunk);
      const { uid, gid } = await file.stat();
      if (keepOwner && (uid !== like.uid || gid !== like.gid)) {
        await file.chown(like.uid, like.gid).catch(() => {
          throw new Refusal("its owner or group could not be kept");
        });
      }
      // After the owner, since changing that clears the set-user-ID bit.
      await file.chmod(like.mode & (keepOwner ? 0o7777 : 0o777));
      // The original is about to go, so the new content must survive a power cut.
      if (keepOwner) await file.sync();
    } finally {
      await file.close();
    }
    beforeRename();
    await rename(systemPath(temporary), systemPath(path));
  } catch (error) {
    rmSync(systemPath(temporary), { force: true });
    throw error;
  } finally {
    unfinished.delete(temporary);
  }
}

/** The file itself, or what it links to. `stats` are from when it was read. */
export function inPlace(path: string, stats: Stats): Destination {
  const real = realPath(path);
  if (stats.nlink > 1)
    throw new Refusal(`hard-linked: replacing it would part it from its other ${stats.nlink - 1} name(s)`);
  if ((stats.mode & 0o200) === 0 || !isWritable(real)) throw new Refusal("read-only");
  if (!isWritable(dirname(real))) throw new Refusal("its folder is read-only");
  const checkUnchanged = (): void => {
    const now = statSync(systemPath(real));
    if (!isSameFile(stats, now) || now.size !== stats.size || now.mtimeMs !== stats.mtimeMs) {
      throw new Refusal("changed while it was being converted");
    }
  };
  return { write: (chunks) => writeAndRename(real, chunks, stats, true, checkUnchanged) };
}

function isWritable(path: string): boolean {
  try {
    accessSync(systemPath(path), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

export class OutputFolder {
  private readonly taken = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly overwrite: boolean,
  ) {
    if (statSync(systemPath(folder), { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new EncsenseError(`--out-dir ${folder} is not a folder`);
    }
  }

  /** `relative` may come from a report, which anyone may have edited. */
  destination(relative: string, source: Stats): Destination {
    const steps = normalize(relative).split(sep);
    if (isAbsolute(relative) || steps.includes("..") || (sep === "\\" && relative.includes(":"))) {
      throw new Refusal(`its place, ${relative}, would be outside --out-dir`);
    }
    let path = this.folder;
    for (const step of steps) {
      path = join(path, step);
      if (lstatSync(systemPath(path), { throwIfNoEntry: false })?.isSymbolicLink()) {
        throw new Refusal(`${path} is a symbolic link, which could lead outside --out-dir`);
      }
    }
    const checkFree = (): void => {
      const present = lstatSync(systemPath(path), { throwIfNoEntry: false });
      if (isSameFile(source, present))
        throw new Refusal("--out-dir would overwrite the file itself; use --in-place for that");
      if (present && !this.overwrite) throw new Refusal(`${path} exists; --force overwrites it`);
    };
    if (this.taken.has(path)) throw new Refusal(`another file has already gone to ${path}`);
    checkFree();
    this.taken.add(path);
    return {
      async write(chunks): Promise<void> {
        try {
          mkdirSync(systemPath(dirname(path)), { recursive: true });
          await writeAndRename(path, chunks, source, false, checkFree);
        } catch (cause) {
          throw isSystemError(cause) ? new Error(`cannot write ${path}: ${reasonOf(cause)}`, { cause }) : cause;
        }
      },
    };
  }
}
