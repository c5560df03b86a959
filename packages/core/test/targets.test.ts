import { describe, expect, test } from "vitest";
import { type ConvertOptions, convert, decode } from "#core";
import { decodeAs, ENCODINGS, encodeAs, findEncoding, NAMED_ONLY, targetOf } from "#core/internal";
import { encode, has, run } from "../../../test/support.js";

const to = (text: string, label: string) => convert(Buffer.from(text), { from: "UTF-8", to: label });
const hex = (text: string, label: string) => Buffer.from(to(text, label).bytes).toString("hex");

test.each([
  ["gb2312", "朱镕基", /GB2312 has no "镕".*line 1, byte 3; GBK has it/],
  ["euc-cn", "€", /; GBK has it/],
  ["tis-620", "“ก”", /TIS-620 has no "“".*; windows-874 has it/],
  ["iso-8859-11", "…", /; windows-874 has it/],
  ["cp950", "嘅", /; Big5 has it/],
  ["latin1", "€", /; windows-1252 has it/],
  ["gbk", "😀", /; gb18030 has it/],
  ["koi8-u", "ў", /; KOI8-RU has it/],
  ["ucs-2", "😀", /; UTF-16LE has it/],
  ["sjis", "한", /; UTF-8 has it/],
])("%s lacks a character of %s, and points to what has it", (label, text, message) => {
  expect(() => to(text, label)).toThrow(message);
});

test("input in the superset is checked against the subset", () => {
  expect(() => convert(encode("朱镕基", "GBK"), { from: "gbk", to: "gb2312" })).toThrow(/no "镕"/);
});

test.each([
  ["Shift_JIS", "東京", "Shift_JIS"],
  ["Shift_JIS", "①髙", "cp932"],
  ["Shift_JIS", "1\uff5e2", "cp932"],
  ["EUC-KR", "서울", "EUC-KR"],
  ["EUC-KR", "똠방", "cp949"],
  ["Big5", "裏", "cp950"],
  ["Big5", "嘅", "Big5-HKSCS"],
  ["EUC-JP", "①", "cp51932"],
  ["windows-1252", "é\x81", null],
])("%s keeps its WHATWG meaning for %s, which strict readers know as %s", (label, text, writtenAs) => {
  const result = to(text, label);
  expect([result.writtenAs, decode(result.bytes, { from: label }).text]).toEqual([writtenAs, text]);
});

test("of two codes for one character, the standard one is written", () => {
  expect(hex("a嘅一仝", "Big5")).toBe("619defa440c969");
});

test.each(["Shift_JIS", "EUC-JP", "ISO-2022-JP"])("%s takes either form of the wave dash and its kin", (label) => {
  expect(hex("\u301c\u2016\u2212¢£¬\u2014", label)).toBe(hex("\uff5e\u2225\uff0d\uffe0\uffe1\uffe2\u2015", label));
});

test("windows-1258 takes composed Vietnamese", () => {
  expect(hex("Việt ở", "cp1258")).toBe("5669eaf27420f5d2");
});

test("KOI8-U keeps frames as frames, and Belarusian letters as letters", () => {
  const frame = "╔═╦═╗\n╠═╬═╣ Ціна\n╚═╩═╝\n";
  expect(decode(to(frame, "koi8-u").bytes, { from: "koi8-u" }).text).toBe(frame);
  const belarusian = "Ён жыве ў горадзе і ўчора быў дома.";
  expect(decode(to(belarusian, "koi8-ru").bytes, { from: "koi8-u" }).text).toBe(belarusian);
});

test("utf-8-sig has a mark", () => expect(hex("a", "utf-8-sig")).toBe("efbbbf61"));

test.runIf(has("python3"))("every Python label of a covered encoding is accepted", () => {
  const program = "import encodings.aliases, json; print(json.dumps(encodings.aliases.aliases))";
  const aliases: [string, string][] = Object.entries(JSON.parse(run("python3", ["-c", program]).out));
  const covered = aliases.filter(([, codec]) => findEncoding(codec));
  expect(covered.length).toBeGreaterThan(150);
  expect(covered.filter(([alias, codec]) => findEncoding(alias) !== findEncoding(codec))).toEqual([]);
});

test.each([
  ["csISOLatin2", "ISO-8859-2"],
  ["iso_8859-7:1987", "ISO-8859-7"],
  ["sun_eu_greek", "ISO-8859-7"],
  ["csiso88598i", "ISO-8859-8"],
  ["ks_c_5601-1989", "EUC-KR"],
  ["iso-ir-58", "GBK"],
  ["x-unicode20utf8", "UTF-8"],
  ["csunicode", "UTF-16LE"],
])("WHATWG's %s is %s", (label, name) => expect(findEncoding(label)?.name).toBe(name));

describe.runIf(has("iconv"))("glibc reads the output as the same text", () => {
  /** Where glibc spells a name otherwise. */
  const NAMES: Record<string, string> = {
    "x-mac-cyrillic": "MAC-CYRILLIC",
    "windows-874": "CP874",
    IBM737: "CP737",
    MacCentEuro: "MAC-CENTRALEUROPE",
  };
  /** codecs.test.ts checks these against Python. */
  const NOT_IN_GLIBC = /^(?:CP720|MacGreek|MacTurkish|MacIceland|HZ-GB-2312|CESU-8)$/;
  /** Where its table is from another edition of the encoding, or has the other form of a character. */
  const DIFFERENT: Record<string, RegExp> = {
    macintosh: /[\u2206\uf8ff]/u,
    "x-mac-cyrillic": /€/u,
    gb18030: /[\p{Co}\u1e3f\u9fb4-\u9fbb\ufe10-\ufe19\u{20087}\u{20089}\u{200cc}\u{215d7}\u{2298f}\u{241fe}]/u,
    GB2312: /[\u00b7\u2014]/u,
    Shift_JIS: /[\\~\u2014]/u,
    "EUC-JP": /[\uff5e\u2225\uff0d\uffe0-\uffe2\u2014]/u,
    "ISO-2022-JP": /[\uff5e\u2225\uff0d\uffe0-\uffe2\u2014]/u,
    "ISO-2022-JP-2": /[\uff5e\u2225\uff0d\uffe0-\uffe2\u2014\u00b7]/u,
    "ISO-2022-CN": /[\x7f\u00b7\u2014]/u,
    Johab: /\\/u,
    IBM278: /[\\É]/u,
    IBM285: /¯/u,
    IBM424: /[‗±]/u,
    IBM870: /˙/u,
    IBM871: /[þÞ]/u,
    IBM875: /[|\u00a0]/u,
    IBM1026: /[¸¯]/u,
    "Big5-HKSCS": /[\u2027\ufe51\u00af\uff5e\u2295\u2299\u2215\ufe68\uffe5\uffe0\uffe1]/u,
  };
  const range = (first: number, last: number) =>
    Array.from({ length: last - first + 1 }, (_, step) => String.fromCodePoint(first + step));
  /** No code page has a character outside these. */
  const small = [range(0x20, 0x10ff), range(0x1e00, 0x26ff), range(0xf8a0, 0xf8ff), range(0xfb00, 0xfefe)].flat();
  const large = [range(0x20, 0xd7ff), range(0xe000, 0xfefe), range(0xff00, 0xffff), range(0x20000, 0x2a6ff)].flat();
  const options = { from: "UTF-8", include: ["UTF-8"], bom: false, ignoreFormat: true };
  const labels = [...ENCODINGS.map(({ name }) => name), "gb2312", "tis-620", "iso-8859-11", "cp950", "koi8-ru"];

  test.each(labels.filter((label) => !NOT_IN_GLIBC.test(label)))("%s", (label) => {
    const write = (characters: string[]) =>
      convert(Buffer.from(characters.join("\n")), { ...options, to: label, whole: true } as ConvertOptions);
    const { target } = targetOf({ to: label });
    const { family } = target.encoding;
    const astral = /^(?:Big5|gb18030|UTF)/.test(target.name);
    const tried = /single|ebcdic|ascii/.test(family) ? small : large.filter((one) => astral || one.length === 1);
    const groups = new Map<string | null, string[]>();
    for (const character of target.complete ? tried.filter((_, index) => index % 7 === 0) : tried) {
      const spelling = target.complete ? { fits: 1 } : target.spell(character);
      if (!spelling) continue;
      const name = target.repertoires.find((_, place) => spelling.fits & (1 << place))?.name ?? null;
      groups.get(name)?.push(character) ?? groups.set(name, [character]);
    }
    expect([...groups.values()].flat().length).toBeGreaterThan(90);
    for (const [name, characters] of groups) {
      // glibc has no tables for Microsoft's EUC-JP and ISO-2022-JP.
      if (name === null || name === "cp51932" || name === "cp50221") continue;
      const sure = characters.filter((character) => !DIFFERENT[name]?.test(character));
      const { bytes, writtenAs } = write(sure);
      expect(writtenAs).toBe(name);
      const { out, err } = run("iconv", ["-f", NAMES[name] ?? name, "-t", "UTF-8"], { input: bytes });
      const read = out.split("\n");
      const wrong = sure.filter((character, index) => read[index]?.normalize() !== character.normalize());
      expect([name, err, wrong.slice(0, 10)]).toEqual([name, "", []]);
    }
  });
});

test.runIf(has("python3"))("Python knows every label that is written into a Python file", () => {
  const labels = [...ENCODINGS, ...NAMED_ONLY].flatMap(({ name }) => {
    const letter = [..."éבж中ա٣αა한ก"].find((one) => decodeAs(encodeAs(one, name), name) === one) ?? "";
    try {
      return convert(Buffer.from(`# coding: utf-8\n# ${letter}`), {
        from: "UTF-8",
        to: name,
        fileName: "a.py",
      }).declarations.map(({ to }) => to);
    } catch (error) {
      expect(error).toMatchObject({ code: "held" });
      return [];
    }
  });
  expect(labels.length).toBeGreaterThan(55);
  expect(run("python3", ["-c", "import codecs, sys; list(map(codecs.lookup, sys.argv[1:]))", ...labels]).err).toBe("");
});
