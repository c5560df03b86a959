import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { detect } from "#core";
import { builtInModelData } from "#core/internal";
import { build } from "#train";
import { encode, folderWith, paragraphs, ROOT, SENTENCES } from "../../../test/support.js";
import { readAdditions } from "../src/adapt/additions.js";
import { holdOut } from "../src/adapt/held-out.js";
import { findLanguage } from "../src/adapt/language.js";
import { readRows, writeRows } from "../src/adapt/rows.js";
import { BUILT_IN_MANIFEST, readManifest } from "../src/manifest.js";
import { FISH, MAORI, pairsOf, project, sha256, textOf } from "./fixture.js";

const { languages } = await readManifest(BUILT_IN_MANIFEST);

/** Adds a folder with these files to the shipped models. */
function adding(language: string, files: Record<string, Uint8Array | string>) {
  const path = folderWith(files);
  const out = join(folderWith(), "models");
  return { path, out, built: build({ out, add: [{ language, path }] }) };
}

test("a field's text mends its short strings, leaves other text alone, and is recorded", async () => {
  const text = pairsOf(FISH, "").join("\n");
  const { path, out, built } = adding("ja", { "fish.txt": text });
  const { models, added } = await built;
  const right = (options: object) =>
    FISH.filter((fish) => detect(encode(fish, "EUC-JP"), options).encoding === "EUC-JP").length;
  expect(right({})).toBeLessThan(FISH.length / 2);
  expect(right({ models })).toBeGreaterThan(FISH.length * 0.9);
  const [{ before, after, worse }] = added[0].comparisons;
  expect(after.samples - after.right).toBeLessThan((before.samples - before.right) / 2);
  expect(worse).toBe(false);

  for (const [sentence, encoding] of [
    [SENTENCES.zh, "GBK"],
    [SENTENCES.ja, "Shift_JIS"],
    [SENTENCES.fr, "windows-1252"],
  ])
    expect(detect(encode(sentence, encoding), { models }).encoding).toBe(encoding);
  expect(models.provenance.sources.at(-1)).toMatchObject({ source: path, language: "ja", sha256: sha256(text) });
  const notice = readFileSync(join(out, "NOTICE"), "utf8");
  expect(notice.startsWith(readFileSync(join(ROOT, "models/NOTICE"), "utf8"))).toBe(true);
  expect(notice).toContain(sha256(text));
});

test("a legacy file in a language without a model is not taken for a mixture of pages", async () => {
  const lines = [
    ...Array.from({ length: 6 }, (_, at) => `Il numar ${at} al è za doprât, e no si pò gjavâlu ca o là`),
    ...Array.from(
      { length: 6 },
      (_, at) => `Impussibil lei i dâts ${at} salvâts: formâts no supuartâts, fîl masse grant par jessi viodût`,
    ),
  ];
  const text =
    `${lines.join("\n")}\n`.repeat(4) +
    paragraphs("fur")
      .join("\n")
      .replace(/[^\0-ÿ]/g, "'");
  const { added } = await adding("fur", { "a.txt": encode(text, "windows-1252") }).built;
  expect(added).toHaveLength(1);
});

test("an alphabet's text mends its words, in every encoding of the language", async () => {
  const parts = ["ЭКЮ", "ЪЭФ", "ЩЮЭ", "ФЫЭ", "ЙЮЩ"];
  const { models } = await adding("ru", { "parts.txt": pairsOf(parts, " ").join("\n") }).built;
  const wrong = (options: object) =>
    ["windows-1251", "KOI8-R", "IBM866"].flatMap((encoding) =>
      parts.filter((part) => detect(encode(part, encoding), options).encoding !== encoding),
    );
  expect(wrong({}).length).toBeGreaterThan(5);
  expect(wrong({ models })).toEqual([]);
});

test("a new language competes in the encodings that can write it", async () => {
  const { models, added } = await adding("mi", { "words.txt": pairsOf(MAORI, " ").join("\n") }).built;
  expect(added[0].encodings).toEqual(expect.arrayContaining(["windows-1257", "ISO-8859-4", "ISO-8859-13"]));
  expect(added[0].encodings).not.toContain("windows-1252");
  const bytes = encode("Tēnā koutou, e ngā whānau", "windows-1257");
  expect(detect(bytes).language).not.toBe("mi");
  expect(detect(bytes, { models })).toMatchObject({ encoding: "windows-1257", language: "mi" });
});

test("a full build takes a language of its manifest that has no source", async () => {
  const options = project([], { "ru.txt": encode(textOf("ru"), "IBM866") });
  const { models } = await build({ ...options, add: [{ language: "ru", path: join(options.folder, "ru.txt") }] });
  expect(detect(encode(SENTENCES.ru, "KOI8-R"), { models })).toMatchObject({ encoding: "KOI8-R", language: "ru" });
});

test("text counts the same in any encoding, with any line ends, and however it is spread over files", async () => {
  const lines = [SENTENCES.ja, "新しい図書館は駅前にあります。"];
  const passagesIn = async (...contents: (Uint8Array | string)[]) => {
    const path = folderWith(Object.fromEntries(contents.map((content, at) => [`deep/${at}.txt`, content])));
    return (await readAdditions([{ language: "ja", path }], languages))[0].passages;
  };
  const expected = lines.map((line) => [line, 1]);
  expect(await passagesIn(`\ufeff${lines.join("\r\n").normalize("NFD")}\r\n`, "")).toEqual(expected);
  expect(await passagesIn(encode(lines[0], "Shift_JIS"), encode(lines[1], "EUC-JP"))).toEqual(expected);
  expect(await passagesIn(encode(`\ufeff${lines.join("\r")}`, "UTF-16BE"))).toEqual(expected);
  expect(await passagesIn(SENTENCES.ja.repeat(100))).toHaveLength(2);
  expect(await passagesIn(lines[0], "A note in English")).toHaveLength(2);
});

describe("text is refused, and nothing is written", () => {
  test.each([
    ["in another script", "ja", SENTENCES.ru, /a\.txt is in the Cyrillic script, but ja is written in the Japanese/],
    ["in another script and encoding", "de", encode(textOf("ru"), "KOI8-R"), /in the Cyrillic script, but de/],
    ["in ASCII alone", "ru", textOf("en"), /in the Latin script, but ru/],
    ["with kana, as Chinese", "zh-CN", SENTENCES.ja, /in the Hiragana script, but zh-Hans/],
    ["in Chinese, as Korean", "ko", SENTENCES.tw, /written as zh-Hant is, not as ko/],
    ["in Chinese, as Japanese", "ja", SENTENCES.zh, /written as zh-Hans is, not as ja/],
    ["in traditional characters, as simplified", "zh-Hans", SENTENCES.tw, /written as zh-Hant is/],
    ["with letters that the language's encodings lack", "de", "Zażółć gęślą jaźń", /not in de: .*ł/],
    ["in simplified characters, as traditional", "zh-TW", "广场\n营业员", /not in zh-Hant: .*场/],
    ["in a new language, in another script", "mi", SENTENCES.ru, /Cyrillic script, but mi/],
    ["that no encoding can write", "hi", "नमस्ते दुनिया", /no encoding .* can write/],
    [
      "in a doubtful encoding",
      "mi",
      Buffer.from("ng\xe2", "latin1"),
      /cannot read .*a\.txt \(doubtful.*encsense convert/,
    ],
    [
      "that is damaged",
      "ja",
      Buffer.concat([Buffer.from(textOf("ja")), Buffer.of(0xff, 0x0a)]),
      /cannot read .*a\.txt/,
    ],
    ["that is empty", "ja", "\n", /has no text/],
    ["in an undetermined language", "und", SENTENCES.fr, /unknown language "und"/],
    ["in no language", "jp", SENTENCES.ja, /unknown language "jp".*zh-Hans/],
  ])("%s", async (_, language, content, message) => {
    const { out, built } = adding(language, { "a.txt": content });
    await expect(built).rejects.toThrow(message);
    expect(existsSync(out)).toBe(false);
  });
});

test.each([
  ["JA", "ja", true],
  ["zh_TW.UTF-8", "zh-Hant", true],
  ["pt-BR", "pt", true],
  ["no", "nb", true],
  ["ru-RU", "ru", true],
  ["ja-half-width", "ja-half-width", true],
  ["sr-Latn-RS", "sr-Latn", false],
  ["mi-NZ", "mi", false],
])("the label %s means %s", (label, expected, known) => {
  const { id, entry } = findLanguage(label, languages);
  expect([id, entry !== undefined]).toEqual([expected, known]);
});

test("a tenth of the lines are held out, the same in any order, and none is also counted", () => {
  const passages = pairsOf(FISH, "").map((text): [string, number] => [text, 1]);
  const { counted, heldOut } = holdOut(passages);
  expect(heldOut).toHaveLength(Math.floor(passages.length / 10));
  expect([...counted.map(([text]) => text), ...heldOut].sort()).toEqual(pairsOf(FISH, "").sort());
  expect(holdOut(passages.toReversed()).heldOut).toEqual(heldOut);
});

test("a built model's rows are written as they were read", () => {
  const [{ pairs }] = builtInModelData().languages.filter((language) => language.kind === "characters");
  const hashes = (rows: typeof pairs) => [rows.lengths, rows.columns, rows.costs, rows.backoffs].map(sha256);
  expect(hashes(writeRows(readRows(pairs)))).toEqual(hashes(pairs));
});
