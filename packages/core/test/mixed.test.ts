import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { convert, decode } from "#core";
import { encodable, encode, joined, paragraphs, SENTENCES } from "../../../test/support.js";

const PAIRS = [
  ["cmn_hans", "GBK"],
  ["cmn_hant", "Big5"],
  ["jpn", "Shift_JIS"],
  ["jpn", "EUC-JP"],
  ["kor", "EUC-KR"],
  ["rus", "windows-1251"],
  ["rus", "IBM866"],
  ["deu_1996", "windows-1252"],
  ["ces", "ISO-8859-2"],
  ["tha", "windows-874"],
];

/** Clauses, which are shorter and so harder than sentences. */
const clausesOf = (code: string, encoding: string) =>
  encodable(
    paragraphs(code)
      .flatMap((paragraph) => paragraph.split(/[,.;，。、]/))
      .filter((clause) => clause.trim()),
    encoding,
  );

test.each(PAIRS)("runs of 1 to 20 lines of %s in UTF-8 and %s: 99.5% come out right", (code, encoding) => {
  const random = xoroshiro128plus(7);
  const clauses = clausesOf(code, encoding);
  const lines: string[] = [];
  const parts: Buffer[] = [];
  for (let run = 0; run < 100; run++) {
    for (let left = uniformInt(random, 1, 20); left > 0; left--) {
      lines.push(clauses[uniformInt(random, 0, clauses.length - 1)]);
      parts.push(encode(`${lines.at(-1)}\n`, run % 2 ? encoding : "UTF-8"));
    }
  }
  const result = Buffer.from(convert(joined(...parts), { mixed: true }).bytes)
    .toString()
    .split("\n");
  expect(lines.filter((line, index) => line === result[index]).length / lines.length).toBeGreaterThanOrEqual(0.995);
});

test.each(PAIRS)("a clean file of %s in %s is not mixed", (code, encoding) => {
  const text = clausesOf(code, encoding).join("\n");
  expect(decode(encode(text, encoding), { mixed: true })).toEqual(
    expect.not.objectContaining({ mixed: expect.anything() }),
  );
});

test("GBK lines that are valid UTF-8 by chance go with their neighbours", () => {
  const text = `${SENTENCES.zh}\n目录\n一\n小写\n${SENTENCES.zh}\n系统\n`;
  expect(decode(encode(text, "GBK")).text).toBe(text);
  expect(decode(joined(`${SENTENCES.ja}\n`, encode(text, "GBK")), { mixed: true }).text).toBe(
    `${SENTENCES.ja}\n${text}`,
  );
});

test("a mixed input is refused by default, and otherwise has its ranges", () => {
  const bytes = joined(`header\r\n${SENTENCES.ja}\r\n`, encode(`${SENTENCES.ja}\r\nascii\r\n`, "Shift_JIS"), "終わり");
  expect(() => convert(bytes)).toThrow(expect.objectContaining({ code: "mixed", line: 3 }));
  expect(() => decode(bytes)).toThrow(expect.objectContaining({ code: "mixed" }));
  expect(decode(bytes, { mixed: true }).mixed?.ranges).toMatchObject([
    { firstLine: 1, lastLine: 2, encoding: "UTF-8", offset: 0 },
    { firstLine: 3, lastLine: 4, encoding: "Shift_JIS" },
    { firstLine: 5, lastLine: 5, encoding: "UTF-8" },
  ]);
});

test("one UTF-8 word among thousands of Latin-1 lines is found, and the other way round", () => {
  const many = `${SENTENCES.fr}\n`.repeat(3000);
  for (const [most, one] of [
    ["windows-1252", "UTF-8"],
    ["UTF-8", "windows-1252"],
  ]) {
    const bytes = joined(encode(many, most), encode("un café\n", one), encode(many, most));
    expect(decode(bytes, { mixed: true }).text === `${many}un café\n${many}`).toBe(true);
  }
});

test("two legacy encodings in one input, with or without UTF-8", () => {
  const [chinese, japanese] = [`${SENTENCES.zh}\n`, `${SENTENCES.ja}\n`];
  const bytes = joined(encode(chinese, "GBK"), encode(japanese, "Shift_JIS"), encode(chinese, "GBK"));
  expect(decode(bytes, { mixed: true }).text).toBe(chinese + japanese + chinese);
  expect(decode(joined("\ufeff", japanese, bytes), { mixed: true }).text).toBe(japanese + chinese + japanese + chinese);
});

test("a stray byte in UTF-8 is damage, and no reason to reread its line", () => {
  const bytes = joined(`${SENTENCES.fr}\nthéâtre `, [0x9d], " été\n");
  expect(() => decode(bytes, { mixed: true })).toThrow(expect.objectContaining({ code: "malformed", line: 2 }));
});

test("a fault inside a mixed input has its place in the whole", () => {
  const start = joined(`${SENTENCES.zh}\n`, encode(`${SENTENCES.zh}\n`, "GBK"));
  const fault = { code: "unmappable", line: 3, offset: start.length + 6 };
  expect(() => convert(joined(start, "你好😀\n"), { mixed: true, to: "GBK" })).toThrow(expect.objectContaining(fault));
});

test("the result describes the text that was read line by line", () => {
  const result = decode(joined(`${SENTENCES.zh}\n`.repeat(3), encode(`${SENTENCES.zh}\n`, "GBK")), { mixed: true });
  expect(result).toMatchObject({ encoding: "GBK", language: "zh-Hans", candidates: [{ encoding: "GBK" }] });
  expect(result.confidence).toBeGreaterThan(0.99);
  expect(result.malformed).toBeUndefined();
});
