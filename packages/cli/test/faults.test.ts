import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  chmodSync,
  chownSync,
  linkSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { CLI, encode, encsense, folderWith, POSIX, run, SENTENCES } from "../../../test/support.js";

const LINE = `${SENTENCES.zh}\n`;
const gbk = encode(LINE, "GBK");
const repeated = (megabytes: number) => Buffer.alloc(gbk.length * Math.round((megabytes * 2 ** 20) / gbk.length), gbk);
const ROOT_USER = process.getuid?.() === 0;

describe.runIf(POSIX)("in place", () => {
  test("mode and owner are kept, and a link stays a link", () => {
    const cwd = folderWith({ "real/a": gbk });
    const file = join(cwd, "real/a");
    if (ROOT_USER) chownSync(file, 1234, 5678);
    chmodSync(file, 0o4750);
    symlinkSync("real/a", join(cwd, "link"));
    const { mode, uid, gid } = statSync(file);
    expect(encsense(["convert", "--in-place", "link", "real/a"], { cwd }).out).toMatch("1 converted, 1 unchanged");
    expect(lstatSync(join(cwd, "link")).isSymbolicLink()).toBe(true);
    expect(statSync(file)).toMatchObject({ mode, uid, gid });
    expect(readFileSync(file, "utf8")).toBe(LINE);
  });

  test("a hard-linked or read-only file is refused with the reason", () => {
    const cwd = folderWith({ linked: gbk, locked: gbk });
    linkSync(join(cwd, "linked"), join(cwd, "other"));
    chmodSync(join(cwd, "locked"), 0o444);
    const { status, out } = encsense(["convert", "--in-place", "linked", "locked"], { cwd });
    expect(out).toMatch(/linked: hard-linked.*\n.*locked: read-only/);
    expect([status, readFileSync(join(cwd, "linked")), readFileSync(join(cwd, "locked"))]).toEqual([1, gbk, gbk]);
  });

  /** Starts a conversion, and returns once it is writing. */
  async function midway() {
    const original = repeated(40);
    const cwd = folderWith({ big: original });
    const child = spawn(process.execPath, [CLI, "convert", "--in-place", "."], { cwd, stdio: "ignore" });
    const exited = once(child, "exit");
    while (readdirSync(cwd).length === 1 && child.exitCode === null) await sleep(2);
    return { cwd, child, exited, original, now: () => readFileSync(join(cwd, "big")) };
  }

  test("after kill -9 the file is whole, and the next run finishes the job", async () => {
    const { cwd, child, exited, original, now } = await midway();
    child.kill("SIGKILL");
    expect(await exited).toEqual([null, "SIGKILL"]);
    expect(now().equals(original)).toBe(true);
    expect(encsense(["convert", "--in-place", "."], { cwd }).out).toMatch("1 file: 1 converted");
    expect(now().equals(Buffer.from(LINE.repeat(original.length / gbk.length)))).toBe(true);
  });

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ] as const)("after %s the file is whole, and nothing is left beside it", async (signal, status) => {
    const { cwd, child, exited, original, now } = await midway();
    child.kill(signal);
    expect(await exited).toEqual([status, null]);
    expect([now().equals(original), readdirSync(cwd)]).toEqual([true, ["big"]]);
  });

  test("a line that is appended meanwhile is not lost", async () => {
    const { cwd, exited, original, now } = await midway();
    appendFileSync(join(cwd, "big"), "late\n");
    expect(await exited).toEqual([1, null]);
    expect([now().length, readdirSync(cwd)]).toEqual([original.length + 5, ["big"]]);
  });

  function expectSurvives(cwd: string, shell: string, reason: string) {
    const original = repeated(0.5);
    writeFileSync(join(cwd, "big"), original);
    writeFileSync(join(cwd, "small"), gbk);
    const { status, out } = run("sh", ["-c", `${shell} "$0" "$1" convert --in-place .`, process.execPath, CLI], {
      cwd,
    });
    expect(out).toMatch(new RegExp(`failed +big: ${reason}.*1 converted.*1 failed`, "s"));
    expect([status, readFileSync(join(cwd, "big")).equals(original), readdirSync(cwd)]).toEqual([
      2,
      true,
      ["big", "small"],
    ]);
  }

  test("a write that fails leaves the file whole, and the others are converted", () => {
    expectSurvives(folderWith(), "ulimit -f 100;", "file too large");
  });

  test("so does a full disk", ({ skip }) => {
    const cwd = folderWith();
    skip(
      run("mount", ["-t", "tmpfs", "-o", "size=768k", "tmpfs", cwd]).status !== 0,
      "a small disk cannot be mounted here",
    );
    onTestFinished(() => void run("umount", [cwd]));
    expectSurvives(cwd, "", "no space left");
  });
});

test.runIf(process.platform === "linux")("a full standard output is an I/O error", () => {
  const { status, err } = encsense(["convert"], { input: gbk, stdio: ["pipe", openSync("/dev/full", "w"), "pipe"] });
  expect([status, err]).toEqual([2, "encsense: standard output: no space left on device\n"]);
});

test("a file larger than the memory limit is scanned and converted within it", () => {
  const peak = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
  const cwd = folderWith();
  const megabyte = repeated(1);
  for (let count = 0; count < 220; count++) appendFileSync(join(cwd, "big"), megabyte);
  for (const args of [["scan"], ["convert", "--in-place"]]) {
    // Through a shell that stays, since a process inherits the peak of the one that it was forked from.
    const command = [process.execPath, "--import", peak, CLI, ...args, "big"];
    const { status, err } = POSIX
      ? run("sh", ["-c", '"$@"; exit $?', "sh", ...command], { cwd })
      : run(command[0], command.slice(1), { cwd });
    expect(status).toBe(0);
    expect(Number(err) / 1024).toBeLessThan(200);
  }
});
