import { isUtf8 } from "node:buffer";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { createDetector, detect, inspectUtf8 } from "#core";
import { decodeAs, encodeAs, resolveEncoding, StrictDecoder } from "#core/internal";
import { asciiLines, joined, SEEDED, SENTENCES } from "../../../test/support.js";

const ENCODINGS = [
  "UTF-8",
  "GBK",
  "gb18030",
  "Big5",
  "Shift_JIS",
  "EUC-JP",
  "EUC-KR",
  "ISO-2022-JP",
  "windows-1252",
  "windows-1253",
  "KOI8-R",
  "UTF-16LE",
  "UTF-16BE",
  "UTF-32LE",
  "ISO-2022-KR",
  "HZ-GB-2312",
  "UTF-7",
  "Johab",
  "EUC-TW",
  "CESU-8",
  "IBM500",
];

const noise = fc.uint8Array({ maxLength: 80 });
const text = fc
  .tuple(
    fc.constantFrom("", "\ufeff", "😀"),
    fc.constantFrom(...Object.values(SENTENCES)),
    fc.constantFrom(...ENCODINGS),
    fc.nat(40),
  )
  .map(([start, sentence, encoding, length]) => encodeAs(start + sentence.slice(0, length), encoding));
const shortInput = fc.array(fc.oneof(noise, text, text), { maxLength: 3 }).map((parts) => joined(...parts));

/** Text that crosses the detector's 64 KiB blocks at every alignment, with something else after it. */
const longInput = fc
  .tuple(fc.integer({ min: 65_400, max: 65_600 }), text, fc.constantFrom(1, 3000, 20_000), shortInput)
  .map(([padding, body, repeats, tail]) =>
    joined(
      asciiLines(padding).slice(0, repeats > 1 ? padding % 7 : padding),
      Buffer.alloc(
        Math.min(body.length * repeats, body.length * Math.ceil(140_000 / (body.length || 1))),
        body.length ? body : 0,
      ),
      tail,
    ),
  );

const anyInput = fc.oneof({ arbitrary: shortInput, weight: 4 }, { arbitrary: longInput, weight: 1 });
const MANY = { ...SEEDED, numRuns: 2000 };

test("any bytes get candidates that are sorted, distinct and sum to at most 1", () => {
  fc.assert(
    fc.property(anyInput, (bytes) => {
      const { encoding, confidence, candidates } = detect(bytes);
      const confidences = candidates.map((candidate) => candidate.confidence);
      const names = candidates.flatMap((candidate) => [candidate.encoding, ...candidate.sameAs]);
      expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
      expect(confidences.every((each) => each >= 0)).toBe(true);
      expect(confidences.reduce((sum, each) => sum + each, 0)).toBeLessThanOrEqual(1);
      expect(new Set(names).size).toBe(names.length);
      expect([encoding, confidence]).toEqual([candidates[0]?.encoding ?? null, candidates[0]?.confidence ?? 0]);
    }),
    MANY,
  );
});

test("malformed is set exactly when the answer does not decode, and sameAs gives the same text", () => {
  fc.assert(
    fc.property(anyInput, (bytes) => {
      const { encoding, malformed, candidates, method } = detect(bytes);
      if (encoding === null) return;
      const decoding = expect(() => new StrictDecoder(resolveEncoding(encoding)).write(bytes, true));
      if (malformed) decoding.toThrow();
      else decoding.not.toThrow();
      if (method === "ascii" && bytes.length > 1000) return;
      const reading = decodeAs(bytes, encoding);
      expect(candidates[0].sameAs.filter((other) => decodeAs(bytes, other) !== reading)).toEqual([]);
    }),
    MANY,
  );
});

test("valid UTF-8 with a non-ASCII character is always UTF-8", () => {
  const twoByte = fc.integer({ min: 0x80, max: 0x7ff }).map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: twoByte }), fc.string({ unit: "binary-ascii" })),
      twoByte,
      (rest, character) => {
        expect(detect(Buffer.from(rest + character)).encoding).toBe("UTF-8");
      },
    ),
    MANY,
  );
});

test("inspectUtf8 agrees with Node", () => {
  const edges = fc.constantFrom(
    0x41,
    0x80,
    0x8f,
    0x90,
    0x9f,
    0xa0,
    0xbf,
    0xc0,
    0xc1,
    0xc2,
    0xdf,
    0xe0,
    0xed,
    0xef,
    0xf0,
    0xf4,
    0xf5,
  );
  fc.assert(
    fc.property(
      fc.oneof(
        shortInput,
        fc.array(edges, { maxLength: 4 }).map((bytes) => Buffer.from(bytes)),
      ),
      (bytes) => {
        expect(inspectUtf8(bytes).valid).toBe(isUtf8(bytes));
      },
    ),
    { ...SEEDED, numRuns: 5000 },
  );
});

test("createDetector gives detect's answer however the input is split, and keeps no chunk", () => {
  const sizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 140_000 })), {
    minLength: 1,
    maxLength: 6,
  });
  fc.assert(
    fc.property(anyInput, sizes, (bytes, chunkSizes) => {
      const detector = createDetector();
      const steps = bytes.length > 1000 ? [...chunkSizes, 9973] : chunkSizes.map((size) => 1 + (size % 5));
      for (let at = 0, turn = 0; at < bytes.length; turn++) {
        const chunk = Uint8Array.from(bytes.subarray(at, at + steps[turn % steps.length]));
        at += chunk.length;
        detector.write(chunk);
        chunk.fill(0xaa);
      }
      expect(detector.end()).toEqual(detect(bytes));
    }),
    { ...SEEDED, numRuns: 600 },
  );
});

test("detectors that run at the same time do not disturb each other", () => {
  const inputs = [
    ["zh", "GBK"],
    ["ru", "KOI8-R"],
  ].map(([language, encoding]) => iconv.encode(`${SENTENCES[language]}\n`.repeat(5000), encoding));
  const detectors = inputs.map(() => createDetector());
  for (let at = 0; at < 300_000; at += 30_000) {
    for (const [index, detector] of detectors.entries()) detector.write(inputs[index].subarray(at, at + 30_000));
    detect(iconv.encode(SENTENCES.ja, "EUC-JP"));
  }
  expect(detectors.map((detector) => detector.end())).toEqual(inputs.map((bytes) => detect(bytes)));
  expect(() => detectors[0].write(inputs[0])).toThrow(/after end/);
});

test("random bytes get no confident answer", () => {
  const random = fc.array(fc.noBias(fc.integer({ min: 0, max: 255 })), { minLength: 32, maxLength: 200 });
  fc.assert(
    fc.property(random, fc.boolean(), (bytes, highOnly) => {
      expect(detect(Uint8Array.from(bytes, (byte) => (highOnly ? byte | 0x80 : byte))).confidence).toBeLessThan(0.5);
    }),
    SEEDED,
  );
});
