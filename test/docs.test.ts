/**
 * Runs the manual. In a `js` block, a comment that starts with `→` is what that line prints. In a `console` block,
 * the lines after a `$ encsense` command are what it prints, where `...` stands for any lines and a figure may drift
 * as the models change. A page's blocks share a copy of examples/. `sh` blocks need a network or a checkout.
 */
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, folderWith, POSIX, ROOT, run } from "./support.js";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function patternOf(lines: string[]): RegExp {
  const literal = (line: string) =>
    line
      .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
      .replace(/\b[01]\\\.\d{3}\b/g, "[01]\\.\\d{3}")
      .replace(/[█░]+/g, "[█░]+");
  return new RegExp(`^${lines.map((line) => (line === "..." ? "(?:.*\\n)*" : `${literal(line)}\\r?\\n`)).join("")}$`);
}

describe.each(PAGES)("%s", (name) => {
  const page = readFileSync(join(ROOT, name), "utf8");
  const blocks = [...page.matchAll(/^```(js|console)\n(.*?)^```/gms)];

  test("links to files that exist", () => {
    const targets = Array.from(page.matchAll(/]\((?!http|#)([^)#]+)/g), (match) => match[1]);
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(name), target)))).toEqual([]);
  });

  if (blocks.length === 0) return;
  test.runIf(POSIX)("has examples that work", () => {
    const cwd = folderWith();
    for (const folder of ["examples", "models"]) cpSync(join(ROOT, folder), join(cwd, folder), { recursive: true });
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(ROOT, join(cwd, "node_modules/encsense"));
    symlinkSync(join(ROOT, "node_modules/yauzl"), join(cwd, "node_modules/yauzl"));
    for (const [, kind, code] of blocks) {
      if (kind === "js") {
        writeFileSync(join(cwd, "example.mjs"), code);
        const { out, err } = run(process.execPath, ["example.mjs"], { cwd });
        expect(out + err).toBe(Array.from(code.matchAll(/\/\/ → (.*)/g), (match) => `${match[1]}\n`).join(""));
        continue;
      }
      for (const step of code.split(/^\$ /m).slice(1)) {
        const [command, ...expected] = step.trimEnd().split("\n");
        const script = `encsense() { "$NODE" "$CLI" "$@"; }; { ${command}; } 2>&1`;
        expect(run("sh", ["-c", script], { cwd, env: { ...process.env, NODE: process.execPath, CLI } }).out).toMatch(
          patternOf(expected),
        );
      }
    }
  });
});
