import { join } from "node:path";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { detect } from "#core";
import {
  asciiLines,
  CLI,
  encode,
  encsense,
  folderWith,
  joined,
  jsonLines,
  POSIX,
  run,
  SENTENCES,
} from "../../../test/support.js";
import { project } from "../../train/test/fixture.js";

const sea = encode("海", "EUC-JP");
const cwd = folderWith({
  "ja.txt": encode(SENTENCES.ja, "Shift_JIS"),
  "sea.txt": sea,
  "zeros.bin": new Uint8Array(64),
  "cut/encsense.msgpack": Uint8Array.of(0x84, 0xa6),
  "bad.json": '{"version": 1, "languages": []}',
  "bad.jsonl": '{"hex": "e9", "encoding": "latin1"}\n{"hex": "zz", "encoding": "gbk"}',
});

describe("detect", () => {
  test("prints a line a file, and exits 0 whatever it found", () => {
    const { status, out } = encsense(["detect", "ja.txt", "sea.txt", "zeros.bin"], { cwd });
    expect(status).toBe(0);
    expect(out).toMatch(
      /^ja\.txt: Shift_JIS 1\.000 \(ja\)\nsea\.txt: GBK 0\.\d+ \(zh-Hans\); or EUC-JP 0\.\d+ \(ja\).*\nzeros\.bin: binary\n$/,
    );
  });

  test("--json is the Detection with a path, which --top cuts", () => {
    expect(jsonLines(encsense(["detect", "--json", "sea.txt"], { cwd }).out)).toEqual([
      { path: "sea.txt", ...detect(sea) },
    ]);
    expect(JSON.parse(encsense(["detect", "--json", "--top", "1", "sea.txt"], { cwd }).out).candidates).toHaveLength(1);
  });

  test("reads all of standard input, and takes the library's options", () => {
    const input = joined(asciiLines(500_000), sea);
    expect(encsense(["detect", "--minimal", "--prefer", "ja"], { input }).out).toBe("EUC-JP\n");
    expect(encsense(["detect", "--minimal", "--include", "sjis,euc-jp,gbk", "--exclude", "gbk"], { input }).out).toBe(
      "EUC-JP\n",
    );
  });

  test("goes on after a missing file", () => {
    expect(encsense(["detect", "--minimal", "nope.txt", "ja.txt"], { cwd })).toMatchObject({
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
  test("shows bars, languages and readings, and why the others lost", () => {
    const { out } = encsense(["explain", "--hex", "0xB3 0xA4", "--exclude", "big5"]);
    expect(out).toMatch(/GBK +█+░* 0\.\d+ +zh-Hans +长/);
    expect(out).toMatch(/EUC-JP +█*░+ 0\.\d+ +ja +海/);
    expect(out).toMatch(/invalid at byte 0 .*UTF-8/);
    expect(out).toMatch(/not allowed.* Big5/);
  });

  test("lines its columns up around East Asian text", () => {
    const rows = encsense(["explain", "sea.txt"], { cwd }).out.split("Ruled out:\n")[1].trimEnd().split("\n");
    expect(rows.some((row) => stringWidth(row) > row.length)).toBe(true);
    expect(new Set(rows.map((row) => stringWidth(row.replace(/[\w-]+(, [\w-]+)*$/, "")))).size).toBe(1);
  });

  test("shows the part where the candidates differ, however late, with escapes as text", () => {
    const { out } = encsense(["explain"], { input: joined(asciiLines(300_000), "\x1b[2J", sea, "\n") });
    expect(out).toContain("\\x1b[2J海");
    expect(out).not.toContain("\x1b");
  });

  test("also when they read the start of a long line alike", () => {
    const { out } = encsense(["explain"], { input: encode(`${"un thé, un café, ".repeat(30)}et ¤ fin`, "latin1") });
    expect(out).toMatch(/ISO-8859-15 .*et € fin/);
  });
});

describe("train", () => {
  test("build, then --models, then eval", () => {
    const { folder, manifest } = project([], {
      "mine.txt": "海\n青い海\n",
      "s.jsonl": '{"hex": "b3a4", "encoding": "EUC-JP"}',
    });
    const here = (...args: string[]) => encsense(args, { cwd: folder, input: sea });
    expect(here("train", "build", "--manifest", manifest).out).toMatch(/^Wrote models.encsense\.msgpack: 3 languages/);
    expect(here("train", "build", "--manifest", manifest, "--add", "ja=./mine.txt", "--out", "mine").status).toBe(0);
    expect(here("detect", "--minimal", "--models", "mine").out).toBe("EUC-JP\n");
    const { out } = here("train", "eval", "--models", "models", "--models", "mine", "--samples", "s.jsonl");
    expect(out).toMatch(/EUC-JP +1 +0\.00% +100\.00%/);
    expect(out).toMatch(/1 became right, 0 became wrong\.\n.*\n海 +EUC-JP +wrong: .* right: EUC-JP/);
    expect(
      JSON.parse(here("train", "eval", "--json", "--models", "mine", "--samples", "s.jsonl").out).results[0].right,
    ).toBe(1);
  });
});

test.each([
  [["detect", "--include", "sjiss", "ja.txt"], /unknown encoding "sjiss".*Shift_JIS/],
  [["detect", "--models", "cut", "ja.txt"], /models in cut: the file is cut or corrupt/],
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
  [["train", "build", "--manifest", "bad.json"], /bad manifest bad\.json: languages/],
  [["train", "build", "--add", "ja"], /LANGUAGE=PATH/],
  [["train", "build", "--add", "ja=ja.txt"], /ja\.txt is not UTF-8/],
  [["train", "eval", "--samples", "bad.jsonl"], /line 2: hex/],
])("%j is one line and status 2", (args, message) => {
  const { status, out, err } = encsense(args, { cwd, input: "" });
  expect(err).toMatch(message);
  expect([status, out, err.trimEnd().split("\n").length]).toEqual([2, "", 1]);
});
