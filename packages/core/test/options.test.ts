import { describe, expect, test } from "vitest";
import { detect, UnknownLabelError } from "#core";
import { encode, SENTENCES } from "../../../test/support.js";

const sea = encode("海", "EUC-JP");

describe("include and exclude", () => {
  test("only the included compete, under any usual label", () => {
    const { candidates } = detect(sea, { include: ["sjis", "eucJP"] });
    expect(candidates[0].encoding).toBe("EUC-JP");
    expect(
      candidates.flatMap(({ encoding, sameAs }) => [encoding, ...sameAs]).every((name) => /JP|JIS/.test(name)),
    ).toBe(true);
    expect(detect(sea, { include: ["CP936"] }).encoding).toBe("GBK");
    expect(detect(encode("café", "latin1"), { include: ["latin1"] }).encoding).toBe("windows-1252");
  });

  test("excluding UTF-8 settles GBK that is valid UTF-8", () => {
    expect(detect(encode("状态", "GBK"), { exclude: ["UTF-8"] }).encoding).toBe("GBK");
  });

  test("an excluded encoding is not named, even by its mark or as a variant", () => {
    expect(detect(Buffer.from("\ufeffabc"), { exclude: ["utf8"] }).encoding).not.toBe("UTF-8");
    expect(detect(sea, { exclude: ["gb18030"] }).candidates[0]).toMatchObject({ encoding: "GBK", sameAs: [] });
    expect(detect(encode("café", "latin1"), { exclude: ["latin1"] }).encoding).not.toBe("windows-1252");
  });

  test("ASCII is named by an encoding that is allowed", () => {
    expect(detect(Buffer.from("abc"), { include: ["big5", "gbk"] })).toMatchObject({
      encoding: "GBK",
      method: "ascii",
    });
  });

  test("where nothing allowed fits, the answer is null or has no confidence", () => {
    expect(detect(sea, { include: ["ascii"] })).toMatchObject({ encoding: null, method: "none", candidates: [] });
    expect(detect(encode(SENTENCES.ru, "KOI8-R"), { include: ["latin1"] }).confidence).toBeLessThan(0.01);
  });
});

describe("prefer", () => {
  test.each([
    ["ja", "EUC-JP"],
    ["ja_JP.eucJP", "EUC-JP"],
    ["euc-jp", "EUC-JP"],
    ["gb2312", "GBK"],
    ["zh-CN", "GBK"],
  ])("%s settles a close call", (hint, encoding) => {
    expect(detect(sea, { prefer: [hint] }).encoding).toBe(encoding);
  });

  test("a locale means its script", () => {
    const bytes = encode("立", "Big5");
    expect(detect(bytes, { prefer: ["zh-TW"] }).encoding).toBe("Big5");
    expect(detect(bytes, { prefer: ["ja"] }).encoding).toBe("EUC-JP");
  });

  test("does not overrule evidence, and a language without a model moves nothing", () => {
    expect(detect(encode(SENTENCES.zh, "GBK"), { prefer: ["ja", "euc-jp"] }).encoding).toBe("GBK");
    expect(detect(sea, { prefer: ["hi-IN"] })).toEqual(detect(sea));
  });
});

test.each(["include", "exclude", "prefer"])("an unknown label in %s lists near matches", (option) => {
  const call = () => detect(new Uint8Array(), { [option]: ["shift-jsi"] });
  expect(call).toThrow(UnknownLabelError);
  expect(call).toThrow(/"shift-jsi".*Shift_JIS/);
});

test("options of the wrong type are a TypeError", () => {
  expect(() => detect(sea, { include: "gbk" as never })).toThrow(/include must be an array/);
  expect(() => detect(sea, { models: "./models" as never })).toThrow(/loadModels/);
});

test("changing an options object between calls takes effect", () => {
  const options = { include: ["gbk"] };
  expect(detect(sea, options).encoding).toBe("GBK");
  options.include[0] = "euc-jp";
  expect(detect(sea, options).encoding).toBe("EUC-JP");
});
