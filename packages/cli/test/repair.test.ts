import { linkSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { asciiLines, encode, jsonLines, SENTENCES } from "../../../test/support.js";
import { RunReader } from "../src/repair/runs.js";
import { call, tree } from "./call.js";

const garble = (text: string, was: string, readAs = "latin1") => iconv.decode(encode(text, was), readAs);
const french = garble(SENTENCES.fr, "UTF-8");

test("mends only the garbled lines, shows before and after, and changes nothing a second time", async () => {
  const lines = (fr: string, ru: string) => `\ufeffDéjà vu\r\n${fr}\r\n\r\n${ru}`;
  const { here, text } = tree({
    a: lines(french, garble(SENTENCES.ru, "cp1251")),
    clean: SENTENCES.ja,
    bin: new Uint8Array(99),
  });
  const dry = await here("repair", ".", "--dry-run");
  expect(text("a")).toContain(french);
  const { status, out } = await here("repair", ".", "--in-place");
  expect([status, text("a")]).toEqual([0, lines(SENTENCES.fr, SENTENCES.ru)]);
  expect(out).toMatch(
    /a: 2 lines; UTF-8 read as .*; windows-1251 read as .*\n +line 2 - Le thÃ©Ã¢tre.*\n +\+ Le théâtre.*\n +line 4 - /,
  );
  expect(dry.out).toMatch(out.trim());
  expect((await here("repair", ".", "--in-place")).out).toMatch("0 repaired, 2 unchanged, 1 binary");
});

test("is a filter, with its remarks on standard error, and counts lines through a large input", async () => {
  const filler = asciiLines(360_000);
  const { status, out, err } = await call(["repair"], { input: `${filler}${french}\n${filler}` });
  expect([status, out === `${filler}${SENTENCES.fr}\n${filler}`]).toEqual([0, true]);
  expect(err).toMatch("line 10001 - ");
});

test("says where bytes were lost, and invents nothing", async () => {
  const { here, text } = tree({ a: `${french}\nfine\nna\ufffdve\n` });
  const { status, out } = await here("repair", "a", "--out-dir", "out");
  expect([status, text("out/a")]).toEqual([1, `${SENTENCES.fr}\nfine\nna\ufffdve\n`]);
  expect(out).toMatch("bytes were lost earlier on line 3,");
});

test("a repair below the threshold is shown and not made", async () => {
  const { here, text } = tree({ a: "cafÃ©" });
  const { status, out } = await here("repair", "a", "--in-place", "--min-confidence", "1");
  expect([status, text("a")]).toEqual([1, "cafÃ©"]);
  expect(out).toMatch(/1 doubtful line.*\? café/s);
});

test("refuses what convert would, and what is not UTF-8", async () => {
  const files = {
    dump: `a:1:{i:0;s:${Buffer.byteLength(french)}:"${french}";}`,
    legacy: encode(SENTENCES.fr, "cp1252"),
    linked: french,
  };
  const { cwd, here, bytes, text } = tree(files);
  linkSync(join(cwd, "linked"), join(cwd, "other"));
  const { status, out } = await here("repair", ".", "--in-place");
  expect(out).toMatch(/dump: held at line 1: serialised PHP.*legacy: not UTF-8.*linked: hard-linked/s);
  expect([status, ...Object.keys(files).map(bytes)]).toEqual([
    1,
    ...Object.values(files).map((one) => Buffer.from(one)),
  ]);
  await here("repair", "dump", "--in-place", "--ignore-format");
  expect(text("dump")).toContain(SENTENCES.fr);
});

test("holds JSON whose escaped backslash is half of a character", async () => {
  const json = JSON.stringify([garble("表示する能力がある", "Shift_JIS", "cp1252")]);
  const { here, text } = tree({ "a.json": json });
  await here("repair", "a.json", "--in-place");
  expect([json, '["表示する能力がある"]']).toContain(text("a.json"));
});

test("scan flags a garbled file, and --expect lets it pass", async () => {
  const { here } = tree({ a: `x\n${french}`, b: SENTENCES.fr });
  const listed = expect.stringMatching(/garbled +a: line 2: "Le thÃ©Ã¢tre.*" for "Le théâtre/);
  expect(await here("scan", ".")).toMatchObject({ status: 1, out: listed });
  expect(await here("scan", ".", "--expect", "utf-8")).toMatchObject({ status: 0, out: listed });
  const records = jsonLines((await here("scan", ".", "--json")).out);
  expect(records.map(({ garbled }) => garbled?.after)).toEqual([SENTENCES.fr, undefined]);
});

test("scan finds one garbled line far into a file, though each of its characters has been seen", async () => {
  const clean = `NÃO © 2003\n${`${SENTENCES.ru}\n${SENTENCES.zh}\n`.repeat(4000)}`;
  const { here } = tree({
    a: `${clean}Le cafÃ© est fermÃ©\n`,
    b: `${clean}${garble(SENTENCES.ru, "cp1251")}\n`,
    clean,
  });
  const records = jsonLines((await here("scan", ".", "--json")).out);
  expect(records.map(({ garbled }) => garbled?.line)).toEqual([8002, 8002, undefined]);
});

test("a program's binary string is neither flagged nor repaired", async () => {
  const program = `${asciiLines(9000)}load('\0asm\x01\x02\x03\x04\x05\x10 A\x80\x80\x01 B\x85\x06 cafÃ©');\n`;
  const { here, text } = tree({ "a.js": program });
  expect((await here("scan", ".")).out).toMatch(/UTF-8.*none needs a person/s);
  await here("repair", ".", "--in-place");
  expect(text("a.js")).toBe(program);
});

test.each(["line\r\n", "word ", "😀"])(
  "a large text of %j is cut into bounded runs, at no CRLF or character",
  (unit) => {
    const text = `x${unit.repeat(3_000_000 / unit.length)}`;
    const bytes = Buffer.from(text);
    const reader = new RunReader();
    const runs: string[] = [];
    for (let at = 0; at < bytes.length; at += 0x10000)
      runs.push(...reader.write(bytes.subarray(at, at + 0x10000), false));
    runs.push(...reader.write(new Uint8Array(0), true));
    expect(runs.join("") === text).toBe(true);
    expect(runs.filter((run) => run.length > 2_200_000 || !run.endsWith(unit)).length).toBe(0);
  },
);
