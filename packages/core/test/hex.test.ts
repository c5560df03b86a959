import { expect, test } from "vitest";
import { parseHex } from "#core/internal";

const LONG = "c4e3bac320636166652062652061642063616665";

test.each([
  ["", ""],
  [" C4E3\r\nba c3\n", "c4e3bac3"],
  ["c4:e3", "c4e3"],
  ["C4-E3-0D", "c4e30d"],
  ["c4, e3, 41", "c4e341"],
  ["0xc4, 0xe3, 0xd, 0xa", "c4e30d0a"],
  ["0xC40xE3", "c4e3"],
  ["0xC4E3BAC3", "c4e3bac3"],
  ["[0xc4, 0xe3]", "c4e3"],
  ["{ 0xc4,\n 0xe3, };", "c4e3"],
  ["<Buffer 41 42>", "4142"],
  ['"c4e3"', "c4e3"],
  ["00000041 00000042", "0000004100000042"],
  ["0041 00e9", "004100e9"],
  ["f%E9e", "66e965"],
  ["%C4 %E3", "c4e3"],
  [String.raw`\xc4 \xe3`, "c4e3"],
  [String.raw`f\xe9e`, "66e965"],
  [String.raw`b'\xc4\xe3'`, "c4e3"],
  [String.raw`b'\xe0 \xe9\r\n\\\''`, "e020e90d0a5c27"],
  [String.raw`bytearray(b"\xe9")`, "e9"],
  ["b'cafe'", "63616665"],
  [String.raw`"caf\351"`, "636166e9"],
  ["00000000: c4e3 bac3", "c4e3bac3"],
  ["00000000: 6361 6665                                cafe", "63616665"],
  ["00000000: c4e3 bac3 2063 6166 6520 6265 2061 6420  .... cafe be ad \r\n00000010: 6361 6665      cafe", LONG],
  [
    "00000000  c4 e3 ba c3 20 63 61 66  65 20 62 65 20 61 64 20  |.... cafe be ad |\n00000010  63 61 66 65   |cafe|\n00000014",
    LONG,
  ],
  ["0000000 c4 e3 ba c3 20 63 61 66 65 20 62 65 20 61 64 20\n0000020 63 61 66 65\n0000024\n", LONG],
  ["0000   c4 e3 61 62   ..ab", "c4e36162"],
])("reads %j", (text, bytes) => expect(Buffer.from(parseHex(text)).toString("hex")).toBe(bytes));

test.each([
  ["abc", /odd number/],
  ["c4 e3 d a", /odd number/],
  ["c4 zz", /"zz" is not a byte/],
  ["[72, 69]", /decimal/],
  ["0xc4, 10", /decimal/],
  ["-60 -29", /not a byte/],
  ["0x4f60, 0x597d", /more than a byte/],
  ["100%", /two digits/],
  ["é%E9", /character/],
  [String.raw`\u4f60`, /escape/],
  [String.raw`b'\xc4' b'\xe3'`, /more than one string/],
  ["0000000 e3c4 c3ba\n0000004", /swapped/],
  ["00000000  41 41\n*\n00000020", /left out/],
  ["00000000: c4e3\n00000020: bac3", /offsets/],
])("refuses %j", (text, reason) => expect(() => parseHex(text)).toThrow(reason));
