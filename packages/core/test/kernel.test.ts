/** The kernel runs as WebAssembly or as TypeScript, and keeps its state in modules. Neither may show in an answer. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { createDetector, detect } from "#core";
import { loadSamples } from "../../../bench/inputs.js";
import { asciiLines, chunksOf, encode, joined, paragraphs, SEEDED, SENTENCES } from "../../../test/support.js";
import { priorsUnder } from "../src/detect/policy.js";
import { choiceCost } from "../src/model/cost.js";
import { rulesFor } from "../src/options.js";
import { Engine } from "../src/score/engine.js";
import { score } from "../src/score/scorer.js";
import { withoutWebAssembly } from "./without-webassembly.js";

const builtIn = rulesFor(undefined).models();
const typescript = withoutWebAssembly();

const long = (code: string, encoding: string) => encode(paragraphs(code).join("\n").repeat(40), encoding);

test("the kernel is WebAssembly unless the host refuses that", () => {
  expect(String(Engine.of(builtIn.tables).kernel.search)).toContain("[native code]");
  expect(String(Engine.of(typescript.tables).kernel.search)).not.toContain("[native code]");
});

test("both give the same answers, on text and on any bytes", async () => {
  const { short, files } = await loadSamples();
  const noise = fc.sample(fc.uint8Array({ min: 0x20, maxLength: 300, size: "medium" }), SEEDED);
  const mixed = joined(encode(SENTENCES.ja, "EUC-JP"), asciiLines(5000), encode(SENTENCES.ko, "EUC-KR"));
  const texts = [...short.filter((_, index) => index % 11 === 0), ...files].map(({ bytes }) => bytes);
  const inputs = [...texts, ...noise, mixed, long("rus", "KOI8-R")];
  expect(inputs.map((bytes) => detect(bytes, { models: typescript }))).toEqual(inputs.map((bytes) => detect(bytes)));
});

test.each([
  ["WebAssembly", builtIn],
  ["TypeScript", typescript],
])("inputs that take turns in the %s kernel do not disturb each other", (_, models) => {
  const rivals = joined(asciiLines(100), encode("hâlâ sîrî", "windows-1252"), asciiLines(150_000), [0xe9], " x");
  const inputs = [long("rus", "KOI8-R"), long("jpn", "EUC-JP"), rivals];
  const streams = inputs.map((bytes) => ({ detector: createDetector({ models }), chunks: chunksOf(bytes, 70_000) }));
  for (let turn = 0; turn < 10; turn++) {
    for (const { detector, chunks } of streams) detector.write(chunks.next().value ?? new Uint8Array(0));
    detect(encode(SENTENCES.ko, "EUC-KR"), { models, prefer: ["ko"] });
  }
  expect(streams.map(({ detector }) => detector.end())).toEqual(inputs.map((bytes) => detect(bytes, { models })));
});

test("a word counts wherever it stands in a block that is longer than the kernel's window", () => {
  const evidenceAt = (offset: number) => {
    const bytes = joined(" ".repeat(offset), encode("Поезд прибывает ", "windows-1251"), " ".repeat(200_000 - offset));
    const { readings, unknown } = score(bytes, builtIn, priorsUnder(rulesFor(undefined)));
    return [unknown, readings.map(({ pages, scores }) => [pages[0].encoding.name, scores[0].cost])];
  };
  for (const offset of [66_045, 66_300, 66_557, 132_093, 199_999]) expect(evidenceAt(offset)).toEqual(evidenceAt(1));
});

test("the kernel's table of choices is the function", () => {
  const costs = Array.from(Engine.of(builtIn.tables).kernel.choiceCosts);
  expect(costs).toEqual(costs.map((_, count) => choiceCost(count)));
});
