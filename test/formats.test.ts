/** What users stored opens in every later release. The files in formats/ were written by the release of their version. */
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { detect, loadModels } from "#core";
import { build } from "#train";
import { encode, encsense, folderWith, ROOT, SENTENCES } from "./support.js";

const V1 = join(ROOT, "test/formats/v1");

test("a version 1 model file", () => {
  const models = loadModels(gunzipSync(readFileSync(join(V1, "encsense.msgpack.gz"))));
  expect(models.provenance.sources.map(({ source }) => source)).toEqual(["ru.txt", "ja.txt"]);
  expect(detect(encode(SENTENCES.ru, "IBM866"), { models })).toMatchObject({ encoding: "IBM866", language: "ru" });
  expect(detect(encode(SENTENCES.ja, "Shift_JIS"), { models })).toMatchObject({
    encoding: "Shift_JIS",
    language: "ja",
  });
});

test("a version 1 manifest", async () => {
  expect(await build({ manifest: join(V1, "manifest.json"), out: folderWith() })).toMatchObject({
    languages: 2,
    encodings: 3,
  });
});

test("a version 1 scan report", () => {
  const cwd = folderWith();
  cpSync(V1, cwd, { recursive: true });
  expect(encsense(["convert", "--report", "report.jsonl", "--mixed", "--out-dir", "out"], { cwd }).out).toMatch(
    "4 converted, 1 unchanged",
  );
  expect(readFileSync(join(cwd, "out/title.txt"), "utf8")).toBe("海\n");
});
