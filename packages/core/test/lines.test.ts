import fc from "fast-check";
import { expect, test } from "vitest";
import { encode, SEEDED } from "../../../test/support.js";
import { LineReader } from "../src/io/lines.js";

function linesOf(chunks: Uint8Array[], onlyNovel = false) {
  const lines = [];
  const reader = new LineReader(
    ({ bytes, ...rest }) => lines.push({ text: Buffer.from(bytes).toString("latin1"), ...rest }),
    undefined,
    onlyNovel,
  );
  for (const chunk of chunks) reader.write(chunk);
  reader.end();
  return lines;
}

test("lines end at CR, LF and CRLF alone, and count their non-ASCII bytes, wherever the input is cut", () => {
  const byte = fc.constantFrom(0, 9, 10, 12, 13, 14, 0x41, 0x41, 0x41, 0x7f, 0x80, 0x8a, 0x8d, 0xff);
  fc.assert(
    fc.property(fc.array(byte, { size: "medium" }), fc.nat(40), (codes, cut) => {
      const bytes = Buffer.from(codes);
      const expected = bytes.toString("latin1").match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? [];
      expect(linesOf([bytes.subarray(0, cut), bytes.subarray(cut)])).toMatchObject(
        expected.map((text, at) => ({ text, line: at + 1, highBytes: text.match(/[\x80-\xff]/g)?.length ?? 0 })),
      );
    }),
    SEEDED,
  );
});

test("of a long log's lines, few repeats are novel, and the one that differs is", () => {
  const log = Array.from({ length: 40_000 }, (_, at) => encode(`${100_000 + at} INFO 连接已建立\n`, "GBK"));
  log[31_234] = encode("131234 INFO Соединение\n", "windows-1251");
  const lines = linesOf([Buffer.concat(log)], true);
  expect(lines.length).toBeLessThan(4000);
  expect(lines).toContainEqual(expect.objectContaining({ line: 31_235, offset: 31_234 * 23, highBytes: 10 }));
});
