/** Runs commands in the test's own process, which saves starting Node and loading the models for each. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { vi } from "vitest";
import { CLI, folderWith, run } from "../../../test/support.js";
import { runProgram } from "../src/program.js";

/** As `encsense` of test/support.ts. Signals, limits and redirections need that one, or `shell`. */
export async function call(
  args: string[],
  { cwd = ".", input = "" }: { cwd?: string; input?: string | Uint8Array } = {},
) {
  const written = [process.stdout, process.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    const spy = vi.spyOn(stream, "write").mockImplementation((data, done) => {
      chunks.push(Buffer.from(data));
      if (typeof done === "function") (done as () => void)();
      return true;
    });
    return { chunks, spy };
  });
  const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)]) as never);
  const home = process.cwd();
  process.chdir(cwd);
  try {
    await runProgram(args);
    const [bytes, err] = written.map(({ chunks }) => Buffer.concat(chunks));
    return { status: Number(process.exitCode ?? 0), bytes, out: String(bytes), err: String(err) };
  } finally {
    process.exitCode = 0;
    process.chdir(home);
    for (const spy of [stdin, ...written.map(({ spy }) => spy)]) spy.mockRestore();
  }
}

/** A temporary folder with these files, and ways to run commands there and to look at it. */
export function tree(files: Record<string, Uint8Array | string>) {
  const cwd = folderWith(files);
  return {
    cwd,
    here: (...args: string[]) => call(args, { cwd }),
    convert: (...args: string[]) => call(["convert", ...args], { cwd }),
    shell: (script: string) =>
      run("sh", ["-c", `encsense() { "$0" "$CLI" "$@"; }; ${script}`, process.execPath], {
        cwd,
        env: { ...process.env, CLI },
      }),
    bytes: (name: string) => readFileSync(join(cwd, name)),
    text: (name: string) => readFileSync(join(cwd, name), "utf8"),
    mode: (name: string) => statSync(join(cwd, name)).mode & 0o777,
  };
}
