import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import spawn from "cross-spawn";
import { Parser } from "tar";
import { UnreachableError } from "../errors.js";

/** A package's tarball, through the user's own npm and so with their registry, proxy and credentials. */
export async function packFromNpm(spec: string): Promise<Uint8Array> {
  const directory = await mkdtemp(join(tmpdir(), "encsense-npm-"));
  try {
    const options = ["--pack-destination", directory, "--ignore-scripts", "--prefer-offline", "--loglevel=error"];
    // It runs in the user's project, for its .npmrc. --force gets it past a devEngines that names another tool.
    const npm = spawn("npm", ["pack", spec, "--force", ...options], { stdio: ["ignore", "ignore", "pipe"] });
    const [messages, [status]] = await Promise.all([npm.stderr ? text(npm.stderr) : "", once(npm, "close")]);
    if (status !== 0) throw new Error(/^npm (?:error|ERR!) (.*)/m.exec(messages)?.[1] ?? `exit status ${status}`);
    const [tarball] = await readdir(directory);
    return await readFile(join(directory, tarball));
  } catch (cause) {
    throw new UnreachableError(`npm pack: ${(cause as Error).message}`, { cause });
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

/** The wanted files of a tarball, by their paths within the package. */
export async function unpackFiles(
  tarball: Uint8Array,
  wanted: (path: string) => boolean,
): Promise<Map<string, Uint8Array>> {
  const inPackage = (path: string): string => path.slice(path.indexOf("/") + 1);
  const files: Promise<[string, Uint8Array]>[] = [];
  const parser = new Parser({
    strict: true,
    filter: (path) => wanted(inPackage(path)),
    onReadEntry: (entry) => files.push(entry.concat().then((bytes) => [inPackage(entry.path), bytes])),
  });
  const ended = once(parser, "end");
  parser.end(Buffer.from(tarball.buffer, tarball.byteOffset, tarball.length));
  await ended;
  return new Map(await Promise.all(files));
}
