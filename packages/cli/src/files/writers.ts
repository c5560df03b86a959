/** Who else has a file open for writing. What such a process writes after a rename goes to a file that is gone. */
import { lstatSync, readdirSync, readlinkSync } from "node:fs";
import { nameFromBytes } from "./names.js";

/** Going through every process is slow, so a listing serves for this many times as long as it took. */
const LIFETIME = 10;

let listing: { writers: Map<string, string>; until: number } | undefined;

/** The id of such a process, where Linux shows it. Windows refuses the rename by itself. */
export function writerOf(realPath: string): string | undefined {
  if (process.platform !== "linux") return undefined;
  const now = performance.now();
  if (!listing || now > listing.until) {
    const writers = listWriters();
    listing = { writers, until: now + (1 + LIFETIME) * (performance.now() - now) };
  }
  return listing.writers.get(realPath);
}

function listWriters(): Map<string, string> {
  const writers = new Map<string, string>();
  const others = orNothing(() => readdirSync("/proc"))?.filter((id) => /^\d+$/.test(id) && Number(id) !== process.pid);
  for (const id of others ?? []) {
    for (const descriptor of orNothing(() => readdirSync(`/proc/${id}/fd`)) ?? []) {
      const link = `/proc/${id}/fd/${descriptor}`;
      // The mode of the link is the one that the file was opened with.
      const path = orNothing(() => (lstatSync(link).mode & 0o200 ? readlinkSync(link, "buffer") : undefined));
      if (path) writers.set(nameFromBytes(path), id);
    }
  }
  return writers;
}

/** Processes end meanwhile, and other users' are closed to us. */
function orNothing<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
