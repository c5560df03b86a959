import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { detect } from "#core";
import { ENCODINGS } from "#core/internal";
import {
  asciiLines,
  CLI,
  encode,
  folderWith,
  joined,
  jsonLines,
  POSIX,
  ROOT,
  run,
  SENTENCES,
} from "../../../test/support.js";
import { call } from "./call.js";

const sea = encode("海", "EUC-JP");
const cwd = folderWith({
  "ja.txt": encode(SENTENCES.ja, "Shift_JIS"),
  "sea.txt": sea,
  "zeros.bin": new Uint8Array(64),
  "cut/encsense.msgpack": Uint8Array.of(0x84, 0xa6),
  "bad.jsonl": '{"hex": "e9", "encoding": "latin1"}\n{"hex": "zz", "encoding": "gbk"}',
});

describe("detect", () => {
  test("prints a line a file, and exits 0 whatever it found", async () => {
    const { status, out } = await call(["detect", "ja.txt", "sea.txt", "zeros.bin"], { cwd });
    expect(status).toBe(0);
    expect(out).toMatch(
      /^ja\.txt: Shift_JIS 1\.000 \(ja\)\nsea\.txt: GBK 0\.\d+ \(zh-Hans\); or EUC-JP 0\.\d+ \(ja\).*\nzeros\.bin: binary\n$/,
    );
  });

  test("--json is the Detection with a path, which --top cuts", async () => {
    expect(jsonLines((await call(["detect", "--json", "sea.txt"], { cwd })).out)).toEqual([
      { path: "sea.txt", ...detect(sea) },
    ]);
    expect(
      JSON.parse((await call(["detect", "--json", "--top", "1", "sea.txt"], { cwd })).out).candidates,
    ).toHaveLength(1);
  });

  test("reads all of standard input, and takes the library's options", async () => {
    const input = joined(asciiLines(500_000), sea);
    expect((await call(["detect", "--minimal", "--prefer", "ja"], { input })).out).toBe("EUC-JP\n");
    expect(
      (await call(["detect", "--minimal", "--include", "sjis,euc-jp,gbk", "--exclude", "gbk"], { input })).out,
    ).toBe("EUC-JP\n");
  });

  test("goes on after a missing file", async () => {
    expect(await call(["detect", "--minimal", "nope.txt", "ja.txt"], { cwd })).toMatchObject({
      status: 2,
      out: "Shift_JIS\n",
      err: "encsense: nope.txt: no such file or directory\n",
    });
  });

  test.runIf(POSIX)("ends quietly when its pipe is closed", () => {
    const files = "ja.txt ".repeat(5000);
    expect(run("sh", ["-c", `"$0" "$1" detect ${files} | head -1`, process.execPath, CLI], { cwd })).toMatchObject({
      status: 0,
      err: "",
    });
  });
});

describe("explain", () => {
  test("shows bars, languages and readings, and why the others lost", async () => {
    const { out } = await call(["explain", "--hex", "0xB3 0xA4", "--exclude", "big5"]);
    expect(out).toMatch(/GBK +█+░* 0\.\d+ +zh-Hans +长/);
    expect(out).toMatch(/EUC-JP +█*░+ 0\.\d+ +ja +海/);
    expect(out).toMatch(/invalid at byte 0 .*UTF-8/);
    expect(out).toMatch(/not allowed.* Big5/);
  });

  test("lines its columns up around East Asian text", async () => {
    const rows = (await call(["explain", "sea.txt"], { cwd })).out.split("Ruled out:\n")[1].trimEnd().split("\n");
    expect(rows.some((row) => stringWidth(row) > row.length)).toBe(true);
    expect(new Set(rows.map((row) => stringWidth(row.replace(/[\w-]+(, [\w-]+)*,?$/, "")))).size).toBe(1);
  });

  test("names every encoding on a screen, and gives each its own reading with --all", async () => {
    const { out } = await call(["explain", "ja.txt"], { cwd });
    const lines = out.split("\n");
    expect([lines.length < 45, lines.filter((line) => stringWidth(line) > 120)]).toEqual([true, []]);
    const words = out.split(/[\s,]+/);
    expect(ENCODINGS.filter(({ name, scoredAs }) => !scoredAs && !words.includes(name))).toEqual([]);
    expect(out).toMatch("other unlikely text");
    expect((await call(["explain", "ja.txt", "--all"], { cwd })).out).not.toMatch("other unlikely text");
  });

  test.each([
    ["\x1b$)C\x0e3;@O\x0f \x0e>FD'\x0f\n", /ISO-2022-KR's escape sequences.*내일 아침/s],
    ["Le th+AOkA4g-tre rouvrira apr+AOg-s l'+AOk-t+AOk-.\n", /UTF-7's shifts.*théâtre/s],
  ])("says how it knew %j", async (input, expected) => {
    expect((await call(["explain"], { input })).out).toMatch(expected);
  });

  test("shows the rankings of two sets of models side by side", async () => {
    const old = gunzipSync(readFileSync(join(ROOT, "test/formats/v1/encsense.msgpack.gz")));
    const options = { cwd: folderWith({ "old/encsense.msgpack": old }), input: encode(SENTENCES.zh, "GBK") };
    const { out } = await call(["explain", "--models", "built-in", "--models", "old"], options);
    expect(out).toMatch(/^built-in +│ +old\n.*\nGBK +█+ [\d.]+ +zh-Hans +下周.* │ +(?!GBK)\w/m);
    expect(out).toMatch("different texts");
    expect((await call(["detect", "--minimal", "--models", "built-in"], options)).out).toBe("GBK\n");
    expect((await call(["explain", "--models", "old"], options)).out).toMatch(/not in these models .*GBK/);
  });

  test("shows the part where the candidates differ, however late, with escapes as text", async () => {
    const { out } = await call(["explain"], { input: joined(asciiLines(300_000), "\x1b[2J", sea, "\n") });
    expect(out).toContain("\\x1b[2J海");
    expect(out).not.toContain("\x1b");
  });

  test("also when they read the start of a long line alike", async () => {
    const { out } = await call(["explain"], { input: encode(`${"un thé, un café, ".repeat(30)}et ¤ fin`, "latin1") });
    expect(out).toMatch(/ISO-8859-15 .*et € fin/);
  });
});

test.each([
  [["detect", "--include", "sjiss", "ja.txt"], /unknown encoding "sjiss".*Shift_JIS/],
  [["detect", "--models", "cut", "ja.txt"], /models in cut: the file is cut or corrupt/],
  [["scan", ".", "--models", "built-in", "--models", "cut"], /--models is given more than once/],
  [["explain", "--models", "a", "--models", "b", "--models", "c"], /compares two/],
  [["detect", "--top", "x"], /whole number/],
  [["detect", "--jsn"], /unknown option/],
  [["detect", "cut"], /is a folder/],
  [["explain", "--hex", "abc"], /hexadecimal/],
  [["explain", "nope"], /nope: no such file/],
  [["scan"], /give a file or a folder/],
  [["scan", "nope"], /nope: no such file/],
  [["scan", ".", "--html", join("nope", "r.html")], /no such file/],
  [["convert", "ja.txt", "sea.txt"], /--in-place or --out-dir/],
  [["convert", "--in-place"], /not standard input/],
  [["convert", "ja.txt", "--in-place", "--out-dir", "x"], /cannot be used with/],
  [["convert", "ja.txt", "--to", "gbk", "--bom"], /no byte order mark/],
  [["convert", "ja.txt", "--min-confidence", "95"], /from 0 to 1/],
  [["convert", "--report", "bad.jsonl", "--in-place"], /report bad\.jsonl, line 1: version/],
])("%j is one line and status 2", async (args, message) => {
  const { status, out, err } = await call(args, { cwd, input: "" });
  expect(err).toMatch(message);
  expect([status, out, err.trimEnd().split("\n").length]).toEqual([2, "", 1]);
});
