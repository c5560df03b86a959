import { Readable } from "node:stream";
import { text as collect } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { expect, test } from "vitest";
import { createDecodeStream } from "#core";
import { asciiLines, encodable, encode, joined, paragraphs, SENTENCES } from "../../../test/support.js";

function* chunksOf(bytes: Uint8Array, size: number) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function throughPipeline(chunks: Iterable<Uint8Array>) {
  const stream = createDecodeStream();
  const text = await pipeline(Readable.from(chunks), stream, (source) => collect(source));
  return { text, detection: await stream.detection };
}

/** Writes by hand, and shows what has come out so far. */
function byHand() {
  const stream = createDecodeStream();
  const writer = stream.writable.getWriter();
  const output: string[] = [];
  stream.readable.pipeTo(new WritableStream({ write: (text) => void output.push(text) })).catch(() => undefined);
  const write = async (bytes: Uint8Array | string) => {
    await writer.write(Buffer.from(bytes));
    await new Promise(setImmediate);
    return output.join("");
  };
  return { stream, write };
}

const CASES = [
  ["GBK", SENTENCES.zh],
  ["gb18030", `😀${SENTENCES.zh}`],
  ["Shift_JIS", SENTENCES.ja],
  ["ISO-2022-JP", SENTENCES.ja],
  ["KOI8-R", SENTENCES.ru],
  ["windows-1252", SENTENCES.fr],
  ["UTF-8", SENTENCES.ko],
  ["UTF-8", `\ufeff${SENTENCES.ko}`],
  ["UTF-16LE", `\ufeff${SENTENCES.ru}`],
  ["UTF-16LE", SENTENCES.fr],
  ["UTF-16BE", SENTENCES.fr],
  ["UTF-32LE", `\ufeff${SENTENCES.fr}`],
  ["US-ASCII", "\x1b[1mplain\x1b(B\0text"],
];

test.each(CASES.flatMap(([encoding, line]) => [1, 7, 100_000].map((size) => [encoding, size, line])))(
  "%s in chunks of %d",
  async (encoding, size, line) => {
    const text = `${line}\n${`${line.replace("\ufeff", "")}\n`.repeat(size > 7 ? 4000 : 12)}`;
    const result = await throughPipeline(chunksOf(encode(text, encoding), size));
    expect(result.text === text.replace("\ufeff", "")).toBe(true);
    expect(result.detection.encoding).toBe(encoding);
  },
);

test("works with pipeThrough, and on no input", async () => {
  const read = (bytes: Uint8Array) => collect(new Blob([bytes]).stream().pipeThrough(createDecodeStream()));
  expect(await read(encode(SENTENCES.tw, "Big5"))).toBe(SENTENCES.tw);
  expect(await read(new Uint8Array())).toBe("");
});

test("ASCII passes at once, the rest as soon as it is clear", async () => {
  const { stream, write } = byHand();
  expect(await write("id,name\n")).toBe("id,name\n");
  expect(await write(encode("1,海", "EUC-JP"))).toBe("id,name\n1,");
  expect(await write(encode(`\n2,${SENTENCES.ja}\n`, "EUC-JP"))).toBe(`id,name\n1,海\n2,${SENTENCES.ja}\n`);
  expect(await stream.detection).toMatchObject({ encoding: "EUC-JP", language: "ja" });
});

test("no more than 64 KiB is held back", async () => {
  const { write } = byHand();
  await write(encode("un café\n", "windows-1252"));
  expect(await write(asciiLines(60_000))).toBe("un caf");
  expect((await write(asciiLines(6000))).length).toBeGreaterThan(66_000);
});

test("a later invalid byte fails with its offset", async () => {
  const start = joined(asciiLines(1000), `${SENTENCES.zh}\n`);
  await expect(throughPipeline([start, encode("下周", "Big5")])).rejects.toMatchObject({
    code: "malformed",
    offset: start.length,
    line: 30,
  });
});

test.each([3, 10_000])("later text in another code page fails with an offset, in chunks of %d", async (size) => {
  const start = encode(`${SENTENCES.ru}\n`, "windows-1251");
  const rest = encode(`${encodable(paragraphs("rus"), "KOI8-R").join("\n")}\n`, "KOI8-R");
  await expect(throughPipeline([start, ...chunksOf(rest, size)])).rejects.toMatchObject({
    code: "contradicted",
    // Chunks too small to judge leave only the place of the decision.
    offset: size > 3 ? start.length : 0,
  });
});

test.each([5, 100_000])(
  "a kindred code page takes over where the text so far is the same in it, in chunks of %d",
  async (size) => {
    const [start, rest] = [`un café\n${asciiLines(70_000)}`, "Śnieg sypał całą noc, więc pociągi są dziś spóźnione.\n"];
    const { text, detection } = await throughPipeline([
      encode(start, "windows-1250"),
      ...chunksOf(encode(rest, "windows-1250"), size),
    ]);
    expect(text.slice(-rest.length)).toBe(rest);
    expect(detection).toMatchObject({ encoding: "windows-1250", language: "pl" });
  },
);

test("GBK may turn out to be gb18030, and a chunk that ends inside a character is no damage", async () => {
  const text = `x${SENTENCES.zh.repeat(3000)}😀`;
  const result = await throughPipeline(chunksOf(encode(text, "gb18030"), 1024));
  expect([result.text === text, result.detection.malformed]).toEqual([true, undefined]);
});

test("binary input fails the stream and its detection", async () => {
  const stream = createDecodeStream();
  await expect(collect(new Blob([new Uint8Array(999)]).stream().pipeThrough(stream))).rejects.toMatchObject({
    code: "undetected",
  });
  await expect(stream.detection).rejects.toMatchObject({ code: "undetected" });
});
