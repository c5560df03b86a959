import { expect, test } from "vitest";
import { Sampler } from "../src/sample/sampler.js";

const latin1 = (text: string) => Buffer.from(text, "latin1");

test("a line is kept for its new pairs of bytes, whatever ASCII stands around them", () => {
  const sampler = new Sampler();
  const kept = ["un café", "12 cafés chauds", "la forêt", "forêts; café"].map((line) =>
    sampler.keeps(latin1(line), 0x80),
  );
  expect(kept).toEqual([true, false, true, false]);
});

test("excerpts hold a rare byte wherever it stands, and a common one only while it has a quota", () => {
  const quotas = new Uint8Array(0x100).fill(2, 0x80);
  const bytes = latin1(`${`é${"x".repeat(999)}`.repeat(50)}ñ`);
  const excerpts = [...new Sampler(quotas).excerptsOf(bytes, 0, bytes.length)];
  expect(excerpts.map(([from, to]) => bytes.toString("latin1", from, to).replaceAll("x", ""))).toEqual(["é", "é", "ñ"]);
});
