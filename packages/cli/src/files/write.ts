/** Writing so that a file is at every moment whole: the new content goes to a neighbour, which is then renamed. */
import { randomBytes } from "node:crypto";
import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { constants as os } from "node:os";
import { systemPath } from "./names.js";
import { dirname, join } from "./path.js";
import type { Chunks } from "./refusal.js";

/** Where a converted file goes. */
export interface Destination {
  write(chunks: Chunks): Promise<void>;
}

export interface Replacement {
  /** Gives the neighbour its owner, mode and ACL. Until then only we can read it. */
  setAccess(descriptor: number, path: string): void;
  /** Whether the content must survive a power cut, as when the original is about to go. */
  durable: boolean;
  beforeRename(): void;
}

export const isTemporary = (name: string): boolean => /^\.encsense-[0-9a-f]{12}\.tmp$/.test(name);

const unfinished = new Set<string>();
let guarded = false;

function removeUnfinishedOnExit(): void {
  if (guarded) return;
  guarded = true;
  process.on("exit", () => {
    for (const path of unfinished) rmSync(systemPath(path), { force: true });
  });
  const signals: NodeJS.Signals[] = [
    "SIGINT",
    "SIGTERM",
    "SIGHUP",
    process.platform === "win32" ? "SIGBREAK" : "SIGQUIT",
  ];
  for (const signal of signals) process.on(signal, () => process.exit(128 + os.signals[signal]));
}

/** Every call here is synchronous: a file that another thread was still creating would outlive the clean-up. */
export async function writeAndRename(path: string, chunks: Chunks, replacement: Replacement): Promise<void> {
  removeUnfinishedOnExit();
  const temporary = join(dirname(path), `.encsense-${randomBytes(6).toString("hex")}.tmp`);
  const descriptor = openSync(systemPath(temporary), "wx", 0o600);
  unfinished.add(temporary);
  try {
    try {
      for await (const chunk of chunks) writeFileSync(descriptor, chunk);
      replacement.setAccess(descriptor, temporary);
      if (replacement.durable) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    replacement.beforeRename();
    renameSync(systemPath(temporary), systemPath(path));
  } catch (error) {
    rmSync(systemPath(temporary), { force: true });
    throw error;
  } finally {
    unfinished.delete(temporary);
  }
}
