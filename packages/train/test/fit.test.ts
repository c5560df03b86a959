import { expect, test } from "vitest";
import { rulesFor } from "#core/internal";
import { encode, SENTENCES } from "../../../test/support.js";
import { fit } from "../src/fit/fit.js";

const { tables } = rulesFor(undefined).models();
const start = fit(tables, []);

/** Easy trials, and some in which what reads as "é" is in a page that encsense lacks. */
function mixtureWith(unknown: number) {
  const easy = { group: "easy", bytes: encode(SENTENCES.ko, "EUC-KR"), encoding: "EUC-KR" };
  const odd = {
    group: "odd",
    bytes: encode("é", "windows-1252"),
    encoding: "UTF-8",
    unanswerable: true,
    mayAbstain: true,
  };
  return [...Array(1000).fill(easy), ...Array(unknown).fill(odd)];
}

test("many trials move the price that they speak against", () => {
  expect(fit(tables, mixtureWith(60)).prices.unknown).toBeLessThan(start.prices.unknown * 0.8);
});

test("a few move none", () => {
  expect(fit(tables, mixtureWith(4))).toEqual(start);
});
