import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { encode, SENTENCES } from "../../../test/support.js";
import { builtInModels } from "../src/model/load.js";
import { costOfText, RANDOM_BYTE, scoreText } from "../src/score/text.js";

const cost = (text: string) => costOfText(text, builtInModels());

const PAGES = ["windows-1252", "windows-1251", "KOI8-R", "IBM437", "GBK", "Big5", "Shift_JIS", "EUC-KR", "UTF-16LE"];

describe("the cost of decoded text", () => {
  test.each([
    [SENTENCES.zh, "GBK", "zh-Hans"],
    [SENTENCES.tw, "Big5", "zh-Hant"],
    [SENTENCES.ja, "Shift_JIS", "ja"],
    [SENTENCES.ko, "EUC-KR", "ko"],
    [SENTENCES.ru, "KOI8-R", "ru"],
    [SENTENCES.fr, "windows-1252", "fr"],
  ])("%s is the cheapest reading of its bytes, and cheaper than chance", (text, encoding, language) => {
    const bytes = encode(text, encoding);
    for (const other of PAGES.filter((page) => page !== encoding))
      expect(cost(iconv.decode(bytes, other)), other).toBeGreaterThan(cost(text));
    expect(cost(text)).toBeLessThan(0.7 * bytes.length * RANDOM_BYTE);
    expect(scoreText(text, builtInModels()).language?.tag).toBe(language);
  });

  test("random bytes are dearer than chance in every reading", () => {
    const bytes = Uint8Array.from({ length: 400 }, (_, at) => Math.imul(at * at + 7, 0x9e3779b1) >>> 24);
    for (const page of PAGES) expect(cost(iconv.decode(bytes, page)), page).toBeGreaterThan(400 * RANDOM_BYTE);
  });

  test.each(["Поезд", "人種"])("text without letters is in the likeliest language, even after %s", (before) => {
    cost(before);
    expect(scoreText("12,3", builtInModels()).language?.tag).toBe("en");
  });

  test("every character is paid for", () => {
    for (const more of [" ", "!", "7", "\u0001", "\u0085", "\ufffd", "😀", "\ud800", " word", "…"])
      expect(cost(`a line, ${more}`), more).toBeGreaterThan(cost("a line, "));
  });

  test("a sign after a word costs 1.75 nats less, since the word has paid for its end", () => {
    expect(cost("word,") - cost("word")).toBe(cost(",") - cost("") - 14);
  });

  test("a script without a model, and a mixture of scripts, are still text", () => {
    for (const text of ["आज मौसम बहुत अच्छा है", Object.values(SENTENCES).join(" ").repeat(20)])
      expect(cost(text)).toBeLessThan(0.5 * Buffer.byteLength(text) * RANDOM_BYTE);
  });
});
