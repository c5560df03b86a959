import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { findEncoding, rulesFor } from "#core/internal";
import { paragraphs, SENTENCES } from "../../../test/support.js";
import { countClean } from "../src/repair/counts.js";
import { fitPrices } from "../src/repair/prices.js";
import { trainRepair } from "../src/repair/repair.js";
import { cleanTexts } from "../src/repair/texts.js";

const models = rulesFor({}).models();

const real = (...lines) => ({
  name: lines.join(),
  kind: "real",
  lines: [...Object.values(SENTENCES), ...lines],
  weight: 1,
});
const notation = (line) => ({ name: "notation", kind: "notation", lines: [line], weight: 0.01 });
const TEXTS = [real("qx∂zj ∇∇a∂bé", "Zaïbo ñàéü"), notation("2πr², √α·β, x ≤ ∞, ±±±, αβγδ")];

test("a sign is cheap in odd words if many packages have it there, and in notation if that has", () => {
  const costsAfter = (common, rare) => {
    const packages = [..."abcdefgh"].map((name, at) => real(`qx${at === 0 ? rare : common}zj${name}`));
    const { characters } = countClean([...packages, notation(`${rare}a ${rare}b ${rare}c ${common}d`)], models);
    return characters.map((one) => [common, rare].map((sign) => one.costs[one.characters.indexOf(sign)]));
  };
  for (const [ofNames, ofNotation] of [costsAfter("∂", "∇"), costsAfter("∇", "∂")]) {
    expect(ofNames[0]).toBeLessThan(ofNames[1]);
    expect(ofNotation[0]).toBeGreaterThan(ofNotation[1]);
  }
});

test("changing a letter costs more where clean lines have it than where only garbled ones do", () => {
  const counts = countClean(TEXTS, models);
  const [polish, turkish] = [
    ["pol", /\p{L}*ę\p{L}*/gu, "windows-1250"],
    ["tur", /\p{L}*ş\p{L}*/gu, "windows-1254"],
  ].map(([code, pattern, page]) =>
    [...new Set(paragraphs(code).join(" ").match(pattern))].map((written) => ({
      given: iconv.decode(iconv.encode(written, page), "windows-1252"),
      written,
      weight: 1,
    })),
  );
  const asClean = (trials) => trials.map(({ given }) => ({ given, written: given, weight: 1 }));
  const pricesAfter = (clean, garbled) => fitPrices([...asClean(clean), ...garbled], counts, models).legacy;
  const [first, second] = [pricesAfter(polish, turkish), pricesAfter(turkish, polish)];
  expect(first.ê).toBeGreaterThan(1);
  expect(second.þ).toBeGreaterThan(1);
  expect([first.þ, second.ê]).toEqual([undefined, undefined]);
});

test("the file for repair is ASCII, is the same each time, and needs both real files and notation", () => {
  const voices = [{ encoding: findEncoding("windows-1250"), weight: 0.005, prose: paragraphs("ces"), names: [] }];
  const [json, again] = [0, 1].map(() => trainRepair(TEXTS, voices, models));
  expect(again).toBe(json);
  expect(json).toMatch(/^[\n -~]+$/);
  expect(Object.keys(JSON.parse(json).prices)).toEqual(["legacy", "western", "unicode"]);
  for (const text of TEXTS) expect(trainRepair([text], voices, models)).toBeUndefined();
});

test("a source for repair is notation or names by its language, and gives the places of every country", () => {
  const content = (language, format, text) => ({
    source: { language, format, weight: 2, path: "own" },
    files: new Map([["file", Buffer.from(text)]]),
  });
  const places = JSON.stringify([
    { name: "Sévaré", country: "ML" },
    { name: "Lima", country: "PE" },
    { name: "Akureyrarbær", country: "IS" },
  ]);
  expect(cleanTexts([], [content("zxx", "lines", "2π\nplain\n2π"), content("und", "geonames", places)])).toMatchObject([
    { kind: "notation", lines: ["2π"], weight: 2 },
    { kind: "names", lines: ["Sévaré", "Akureyrarbær"] },
  ]);
});
