import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pack, unpack } from "msgpackr";
import { expect, test } from "vitest";
import { builtInModelData, type ModelData } from "#core/internal";
import { ROOT } from "../../../test/support.js";
import { byteString } from "../src/io/input.js";
import { embed, unembed } from "../src/model/embedded.js";

test("the built-in models are those of the model file", () => {
  const { body } = unpack(readFileSync(join(ROOT, "models/encsense.msgpack")));
  expect(Buffer.compare(pack(builtInModelData()), pack(unpack(body)))).toBe(0);
});

test("any text survives embedding, and bytes that lie at an offset", () => {
  const data = {
    provenance: { skipped: ["文\n😀"] },
    list: [{ a: Uint8Array.of(10, 255), tag: null }, { a: Uint8Array.of() }],
  };
  const shifted = Uint8Array.of(0, ...embed(data as unknown as ModelData)).subarray(1);
  expect(unembed(shifted, byteString)).toEqual(data);
});
