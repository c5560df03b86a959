import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { convert, decode } from "#core";
import {
  decodeAs,
  ENCODINGS,
  encodeAs,
  findEncoding,
  NAMED_ONLY,
  resolveEncoding,
  StrictDecoder,
} from "#core/internal";
import { folderWith, has, joined, ROOT, run, SEEDED } from "../../../test/support.js";

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, step) => first + step);
const pairs = (leads: number[], trails: number[]) => leads.flatMap((lead) => trails.map((trail) => [lead, trail]));
const bytesOf = (text: string) => [...Buffer.from(text, "latin1")];
const hex = (bytes: ArrayLike<number>) => Buffer.from(bytes as number[]).toString("hex");
const CELLS = pairs(range(0x21, 0x7e), range(0x21, 0x7e));
const between = (before: string, after: string, codes = CELLS) =>
  codes.map((code) => [...bytesOf(before), ...code, ...bytesOf(after)]);

/** Reads each sequence by itself, with Python's codec or through glibc's iconv(3). Null where it is invalid. */
const ORACLE = `
import ctypes, json, sys
libc = ctypes.CDLL(None)
libc.iconv_open.restype = ctypes.c_void_p
def python(name):
    def read(data):
        try: return data.decode(name)
        except UnicodeError: return None
    return read
def glibc(name):
    handle = ctypes.c_void_p(libc.iconv_open(b"UTF-8", name.encode()))
    def read(data):
        out = ctypes.create_string_buffer(64)
        source, left, target, room = ctypes.c_char_p(data), ctypes.c_size_t(len(data)), ctypes.cast(out, ctypes.c_char_p), ctypes.c_size_t(64)
        libc.iconv(handle, None, None, None, None)
        if libc.iconv(handle, ctypes.byref(source), ctypes.byref(left), ctypes.byref(target), ctypes.byref(room)) < 0: return None
        libc.iconv(handle, None, None, ctypes.byref(target), ctypes.byref(room))
        return out.raw[:64 - room.value].decode()
    return read
answers = []
for reference, sequences in json.load(sys.stdin):
    kind, name = reference.split(":")
    read = globals()[kind](name)
    answers.append([read(bytes.fromhex(sequence)) for sequence in sequences])
json.dump(answers, sys.stdout)`;

describe.runIf(has("python3") && has("iconv"))("every code reads as it does elsewhere", () => {
  const BYTES = range(0, 255).map((byte) => [byte]);
  /** The references map these cells as the national standards do, and encsense as Windows does. */
  const JIS = "〜‖−¢£¬";
  const GB = "・―";
  const JIS_0208 = CELLS.filter(([row]) => row !== 0x2d && row < 0x79);
  /** A reference, and the characters that it has where its table is of another edition. */
  const PAGES: Record<string, [string, string?]> = {
    IBM424: ["python:cp424"],
    IBM875: ["python:cp875", "\x1a"],
    IBM1026: ["python:cp1026"],
    IBM278: ["glibc:IBM278", "É\\"],
    IBM285: ["glibc:IBM285", "‾"],
    IBM870: ["glibc:IBM870", "·"],
    IBM871: ["glibc:IBM871", "þÞ"],
    IBM737: ["python:cp737"],
    CP720: ["python:cp720"],
    IBM856: ["python:cp856"],
    MacCentEuro: ["python:mac_latin2"],
    MacGreek: ["python:mac_greek"],
    MacTurkish: ["python:mac_turkish"],
    MacIceland: ["python:mac_iceland"],
    MacCroatian: ["python:mac_croatian"],
    MacRomania: ["python:mac_romanian"],
  };
  const rare = ENCODINGS.slice(ENCODINGS.findIndex(({ name }) => name === "IBM737"));
  const pages = rare.filter(({ family }) => family === "single" || family === "ebcdic").map(({ name }) => name);
  const cases: [name: string, reference: string, sequences: number[][], excused?: string][] = [
    ...[...new Set([...pages, ...Object.keys(PAGES)])].map((name): (typeof cases)[number] => [
      name,
      PAGES[name]?.[0] ?? `glibc:${name}`,
      BYTES,
      PAGES[name]?.[1],
    ]),
    ["Johab", "glibc:JOHAB", pairs(range(0x84, 0xf9), range(0x31, 0xfe)), "㉾"],
    ["EUC-TW", "glibc:EUC-TW", pairs(range(0xa1, 0xfe), range(0xa1, 0xfe))],
    ["EUC-TW", "glibc:EUC-TW", between("\x8e\xa2", "", pairs(range(0xa1, 0xfe), range(0xa1, 0xfe)))],
    ["HZ-GB-2312", "python:hz", between("~{", "~}", CELLS.slice(0, -94)), GB],
    ["ISO-2022-KR", "python:iso2022_kr", between("\x1b$)C\x0e", "\x0f")],
    ["ISO-2022-CN", "glibc:ISO-2022-CN", between("\x1b$)A\x0e", "\x0f"), GB],
    ["ISO-2022-CN", "glibc:ISO-2022-CN", between("\x1b$)G\x0e", "\x0f")],
    ["ISO-2022-CN", "glibc:ISO-2022-CN", between("\x1b$*H\x1bN", "")],
    ["ISO-2022-JP", "python:iso2022_jp", between("\x1b$B", "\x1b(B", JIS_0208), JIS],
    ["ISO-2022-JP", "python:iso2022_jp_1", between("\x1b$(D", "\x1b(B"), "~"],
    ["ISO-2022-JP", "python:iso2022_jp_ext", between("\x1b(I", "\x1b(B", BYTES.slice(0x21, 0x7f))],
    ["ISO-2022-JP", "python:iso2022_jp", between("\x1b(J", "\x1b(B", BYTES.slice(0x21, 0x7f))],
    ["ISO-2022-JP-2", "python:iso2022_jp_2", between("\x1b.A\x1bN", "", BYTES.slice(0x20, 0x80))],
    ["ISO-2022-JP-2", "python:iso2022_jp_2", between("\x1b.F\x1bN", "", BYTES.slice(0x20, 0x80)), "null"],
    ["UTF-7", "python:utf_7", ["+AOQ-", "+AOQ.", "+-", "+2D3eAA-", "+AOR-", "+A-", "+ "].map(bytesOf)],
  ];
  let answers: (string | null)[][] | undefined;

  test.each(cases.map((one, place) => [one[0], one[1], place] as const))("%s as %s", (name, _, place) => {
    answers ??= JSON.parse(
      run("python3", ["-c", ORACLE], { input: JSON.stringify(cases.map(([, by, codes]) => [by, codes.map(hex)])) }).out,
    );
    const [, , sequences, excused = ""] = cases[place];
    const wrong = sequences.flatMap((sequence, at) => {
      const theirs = answers?.[place][at] ?? null;
      const ours = decodeAs(Uint8Array.from(sequence), name);
      const same = theirs === null ? ours.includes("\ufffd") : ours === theirs;
      return same || excused.includes(`${theirs}`) ? [] : [[hex(sequence), ours, theirs]];
    });
    expect(wrong.slice(0, 10)).toEqual([]);
  });

  test("Python reads what is written in HZ, and in CESU-8 by way of its surrogates", () => {
    const program = `import sys
a, b = map(bytes.fromhex, sys.argv[1:])
sys.stdout.buffer.write((a.decode("hz") + b.decode("utf-8", "surrogatepass").encode("utf-16", "surrogatepass").decode("utf-16")).encode())`;
    const written = [encodeAs("~a 你好\n再见", "hz"), encodeAs("é😀", "cesu-8")].map(hex);
    expect(run("python3", ["-c", program, ...written]).out).toBe("~a 你好\n再见é😀");
  });
});

test("the generated tables are what their script writes", () => {
  const file = join(folderWith(), "tables.ts");
  run(process.execPath, [join(ROOT, "scripts/code-tables.js"), file]);
  expect(readFileSync(file, "utf8")).toBe(
    readFileSync(join(ROOT, "packages/core/src/encoding/generated/tables.ts"), "utf8"),
  );
});

test("every character encoding of iconv-lite can be named, by all its labels", () => {
  iconv.getEncodings();
  // "jp" and "cn" are countries to `prefer`.
  const labels = Object.keys(iconv.encodings ?? {}).filter((label) => !/^(?:_.*|base64|hex|binary|jp|cn)$/.test(label));
  expect(labels.length).toBeGreaterThan(400);
  expect(labels.filter((label) => !findEncoding(label))).toEqual([]);
});

test.each([
  ["cp856", "שלום", "998c858d"],
  ["macromania", "ș€", "bfdb"],
  ["utf-7-imap", "Entwürfe", hex(bytesOf("Entw&APw-rfe"))],
  ["iso646-jp", "¥5", "5c35"],
  ["cp864", "5٪", "3525"],
  ["viscii", "Ẳ Ỵ", "02201e"],
  ["IBM1047", "a\n\x85", "812515"],
  ["IBM1047,swaplfnl", "a\n\x85", "811525"],
])("%s is a source and a target", (label, text, bytes) => {
  expect(hex(convert(Buffer.from(text), { from: "UTF-8", to: label }).bytes)).toBe(bytes);
  expect(Buffer.from(convert(Buffer.from(bytes, "hex"), { from: label }).bytes).toString()).toBe(text);
});

test("iconv-lite knows the name of each encoding that it has", () => {
  const unknown = [...ENCODINGS, ...NAMED_ONLY].filter(({ name }) => !iconv.encodingExists(name));
  expect(unknown.filter(({ family }) => family === "single" || family === "double").map(({ name }) => name)).toEqual(
    [],
  );
});

test.each([
  ["half a pair", "CESU-8", joined("ab", [0xed, 0xa0, 0xbd], "c"), 2],
  ["half a pair", "UTF-7", joined("+2D0-"), 0],
  ["a lone tilde", "HZ-GB-2312", joined("a\n~b"), 2],
  ["plane 3", "EUC-TW", joined("a", [0xc4, 0xa1, 0x8e, 0xa3, 0xa1, 0xa1]), 3],
  ["an unknown set", "ISO-2022-KR", joined("ab\x1b$)Z"), 2],
  ["a byte with no character", "IBM424", joined([0x41, 0x15, 0x70]), 2],
])("%s in %s is refused with its place", (_, from, bytes, offset) => {
  expect(() => decode(bytes, { from })).toThrow(expect.objectContaining({ code: "malformed", offset }));
});

test("the text does not depend on how the bytes are split, and has U+FFFD exactly where strict decoding fails", () => {
  const names = ENCODINGS.filter(({ family }) => family === "escape" || family === "multi").map(({ name }) => name);
  const pieces =
    "\x1b$B \x1b(B \x1b(I \x1b$(D \x1b$)C \x1b$)A \x1b$*H \x1b.A \x1bN \x1b[1m \x1b $ ( \x0e \x0f ~{ ~} ~ + - 0! AOQ 2D3eAA";
  const more = [
    "\r",
    "\n",
    "\xc4\xa1",
    "\x8e\xa2",
    "\x88\x61",
    "\xed\xa0\xbd",
    "\xed\xb8\x80",
    "\xf0\x9f\x98\x80",
    "\xff",
  ];
  const input = fc.array(fc.constantFrom(...pieces.split(" "), ...more), { maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom(...names), input, (name, parts) => {
      const bytes = Buffer.from(parts.join(""), "latin1");
      const read = (replace: boolean) => {
        const decoder = new StrictDecoder(resolveEncoding(name), replace);
        return (
          Array.from(bytes, (byte) => decoder.write(Uint8Array.of(byte), false)).join("") +
          decoder.write(new Uint8Array(), true)
        );
      };
      const text = decodeAs(bytes, name);
      expect(read(true)).toBe(text);
      if (text.includes("\ufffd")) expect(() => read(false)).toThrow(/not valid/);
      else expect(read(false)).toBe(text);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test("the manual lists the encodings of the table", () => {
  const sections = readFileSync(join(ROOT, "docs/encodings.md"), "utf8").split(/^## /m);
  const listed = (title: string) => {
    const rows = sections.find((section) => section.startsWith(title))?.match(/^\|.*/gm) ?? [];
    return Array.from(rows.join().matchAll(/`(.*?)`/g), (match) => match[1]).sort();
  };
  expect(listed("Detected")).toEqual(ENCODINGS.map(({ name }) => name).sort());
  expect(listed("Only by name")).toEqual(NAMED_ONLY.map(({ name }) => name).sort());
});
