import { expect, test } from "vitest";
import { encode, folderWith, SENTENCES } from "../../../test/support.js";
import { FISH, pairsOf, project } from "../../train/test/fixture.js";
import { call, tree } from "./call.js";

test("build --add needs no source, and prints before and after; then --models, then eval", async () => {
  const fish = encode(FISH[0], "EUC-JP");
  const { cwd, here } = tree({
    "fish.txt": pairsOf(FISH, "").join("\n"),
    "s.jsonl": JSON.stringify({ hex: fish.toString("hex"), encoding: "EUC-JP" }),
    "one.txt": fish,
  });
  const built = await here("train", "build", "--add", "ja=./fish.txt", "--out", "mine", "--skip-missing");
  expect([built.status, built.err]).toEqual([0, ""]);
  expect(built.out).toMatch(
    /^Wrote mine.encsense\.msgpack: \d\d languages.*\n.* Strings +Before +After +Sure and wrong\n/,
  );
  expect(built.out).toMatch(/^held-out ja, up to 8 bytes +\d+ +\d+\.\d\d% +100\.00%/m);
  expect(built.out).toMatch(/^other text, in all languages +\d{4,} +9\d\.\d\d% +9\d\.\d\d%/m);
  expect(built.out).not.toContain("worse");
  expect((await call(["detect", "--minimal", "--models", "mine"], { cwd, input: fish })).out).toBe("EUC-JP\n");

  const { out } = await here("train", "eval", "--models", "built-in", "--models", "mine", "--samples", "s.jsonl");
  expect(out).toMatch(/EUC-JP +1 +0\.00% +\d +100\.00%/);
  expect(out).toMatch(/1 became right, 0 became wrong\.\n.*\n鮃 +EUC-JP +wrong: .* right: EUC-JP/);
  const json = await here("train", "eval", "--json", "--models", "mine", "--samples", "s.jsonl");
  expect(JSON.parse(json.out).results[0].right).toBe(1);
});

test("a build that is worse than the shipped models says so, with figures", async () => {
  const { folder, manifest } = project([], { "mine.txt": "海\n青い海\n" });
  const { status, out } = await call(["train", "build", "--manifest", manifest, "--add", "ja=mine.txt"], {
    cwd: folder,
  });
  expect(out).toMatch(/^Wrote models.encsense\.msgpack: 3 languages.*\nThe ja text has too few lines/);
  expect(out).toMatch(/worse than the shipped ones on other text.*: \d\d\.\d\d% right against 9\d\.\d\d%/);
  expect(status).toBe(0);
});

const cwd = folderWith({
  "ru.txt": encode(SENTENCES.ru, "KOI8-R"),
  "bad.json": '{"version": 1, "languages": []}',
  "bad.jsonl": '{"hex": "e9", "encoding": "latin1"}\n{"hex": "zz", "encoding": "gbk"}',
});

test.each([
  [["train", "build", "--manifest", "bad.json"], /bad manifest bad\.json: languages/],
  [["train", "build", "--add", "ja"], /LANGUAGE=PATH/],
  [["train", "build", "--add", "ja=ru.txt"], /ru\.txt is in the Cyrillic script/],
  [["train", "build", "--add", "ru=ru.txt", "--mirror", "nowhere"], /the mirror nowhere is not a folder/],
  [["train", "eval", "--samples", "bad.jsonl"], /line 2: hex/],
])("%j is one line and status 2", async (args, message) => {
  const { status, out, err } = await call(args, { cwd });
  expect(err).toMatch(message);
  expect([status, out, err.trimEnd().split("\n").length]).toEqual([2, "", 1]);
});
