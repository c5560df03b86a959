/** Inputs on which a shortcut of the search could lose a rival, one for each shortcut. */
import { expect, test } from "vitest";
import { detect } from "#core";
import { detectUnder, EXHAUSTIVE, rulesFor } from "#core/internal";
import { encode } from "../../../test/support.js";

const likely = ({ candidates }) => candidates.filter(({ confidence }) => confidence > 0.04);

const inHkscs = (text) => Buffer.from(text.replaceAll("ɛ", "\xc8\xf7").replaceAll("ɔ", "\xc8\xf8"), "latin1");

test.each([
  ["a rare language that does far better than its pool", encode("Hưng", "VISCII")],
  ["a short word whose letters are rare", encode("هـ", "ISO-8859-6")],
  [
    "a sibling page that one word among many tells",
    encode("мы пошли домой и там сели пить чай без меня", "x-mac-cyrillic"),
  ],
  ["a rare character that is repeated", inHkscs("nɛɛ kɔɔ mɛnɛ sɔrɔ ka kɛ bɛɛ ye, dɔɔnin dɔɔnin tɛmɛ")],
])("the search finds every likely reading of %s", (_, bytes) => {
  const full = likely(detectUnder(bytes, rulesFor(undefined), EXHAUSTIVE));
  expect(full).not.toEqual([]);
  expect(likely(detect(bytes))).toMatchObject(
    full.map(({ encoding, confidence }) => ({ encoding, confidence: expect.closeTo(confidence, 1.4) })),
  );
});
