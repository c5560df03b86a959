import { describe, expect, test } from "vitest";
import { encode, encsense, folderWith, SENTENCES } from "../../../test/support.js";
import { project } from "../../train/test/fixture.js";

const sea = encode("海", "EUC-JP");
const cwd = folderWith({
  "ja.txt": encode(SENTENCES.ja, "Shift_JIS"),
  "bad.json": '{"version": 1, "languages": []}',
  "bad.jsonl": '{"hex": "e9", "encoding": "latin1"}\n{"hex": "zz", "encoding": "gbk"}',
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
    expect(out).toMatch(/EUC-JP +1 +0\.00% +0 +100\.00%/);
    expect(out).toMatch(/1 became right, 0 became wrong\.\n.*\n海 +EUC-JP +wrong: .* right: EUC-JP/);
    expect(
      JSON.parse(here("train", "eval", "--json", "--models", "mine", "--samples", "s.jsonl").out).results[0].right,
    ).toBe(1);
  });
});

test.each([
  [["train", "build", "--manifest", "bad.json"], /bad manifest bad\.json: languages/],
  [["train", "build", "--add", "ja"], /LANGUAGE=PATH/],
  [["train", "build", "--add", "ja=ja.txt"], /ja\.txt is not UTF-8/],
  [["train", "eval", "--samples", "bad.jsonl"], /line 2: hex/],
])("%j is one line and status 2", (args, message) => {
  const { status, out, err } = encsense(args, { cwd, input: "" });
  expect(err).toMatch(message);
  expect([status, out, err.trimEnd().split("\n").length]).toEqual([2, "", 1]);
});
