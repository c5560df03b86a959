/** Which words of an input are scored, and what they cost in an unknown encoding. No test here depends on what the models learned. */
import { describe, expect, test } from "vitest";
import { joined } from "../../../test/support.js";
import { onlyBlock } from "../src/io/blocks.js";
import { NAT } from "../src/model/format.js";
import { Feeder } from "../src/score/feeder.js";
import { baseline, prepareBaseline } from "../src/score/kernel/baseline.js";
import { sample } from "../src/score/kernel/sample.js";
import { interpret } from "../src/score/webassembly.js";
import { withoutWebAssembly } from "./without-webassembly.js";

/** Each character of the text is a byte. The kernel's records can be read only where it runs as TypeScript. */
function wordsOf(text: string): string[] {
  const sampler = new Feeder(interpret());
  sampler.take(onlyBlock(joined(Buffer.from(text, "latin1"))));
  sampler.close();
  const { bytes, starts, words } = sample;
  return Array.from({ length: words }, (_, at) =>
    String.fromCharCode(...bytes.subarray(starts[at] + 1, starts[at + 1] - 1)),
  );
}

const range = (count: number, from = 0) => Array.from({ length: count }, (_, at) => from + at);
const chars = (codes: number[]) => String.fromCharCode(...codes);
/** Different words of five bytes: "ñ", another non-ASCII byte and three letters. */
const withEnye = (count: number, from = 0xc0) => range(count, from).map((byte) => `ñ${chars([byte])}abc`);
/** Eighty bytes of words, which the start of an input asks for whatever they are. */
const OPENING = `${range(16, 0x80)
  .map((byte) => `${chars([byte])}word`)
  .join(" ")} `;
/** One word many times, but never as a copy of the bytes just before. */
const again = (count: number) =>
  range(count, 100)
    .map((number) => `año ${number}`)
    .join(" ");
const after = (opening: string, words: string[]) => wordsOf(opening + words.join(" ")).slice(wordsOf(opening).length);

describe("the sample", () => {
  test("has four words with the same non-ASCII bytes, and four lone signs", () => {
    expect(wordsOf("été pépé bébé réglé créé élevé")).toEqual(["été", "pépé", "bébé", "réglé"]);
    expect(wordsOf("© ® ± µ ¶ ½ ¾")).toEqual(["©", "®", "±", "µ"]);
  });

  test("has one of some numbered copies", () => {
    expect(wordsOf("café1 café2 café3".replaceAll("café", "caféé"))).toHaveLength(1);
  });

  /** Words that differ only in how often and where they have the same two bytes. */
  const alike = range(30, 2).map((count) => `x${count.toString(2).replaceAll("0", "éa").replaceAll("1", "èb")}`);

  test("opens with eighty bytes of words, whatever their bytes", () => {
    const opening = wordsOf(alike.join(" "));
    expect(opening.join("").length).toBeGreaterThanOrEqual(80);
    expect(opening.slice(0, -1).join("").length).toBeLessThan(80);
  });

  test("then has up to five words for a byte", () => {
    expect(after(OPENING, ["añé", "bñé", "cñé", "aéñ", "béñ", "céñ", "déñ"])).toHaveLength(5);
  });

  test("gives up on a byte whose word comes again twenty-four times", () => {
    const repeated = (count: number) => after(OPENING, [again(count + 1), "niño"]);
    expect([repeated(23), repeated(24)]).toEqual([["año", "niño"], ["año"]]);
  });

  test("has two words for a byte once 128 non-ASCII bytes have shown the script", () => {
    const script = (bytes: number) =>
      `${range(bytes / 4)
        .map((at) => chars([0x80 + at, 0xa0 + at, 0x81 + at, 0xb0 + at]))
        .join(" ")} `;
    const words = ["aÿ", "bÿ", "cÿ", "dÿ"];
    expect([after(script(120), words).length, after(script(128), words).length]).toEqual([4, 2]);
  });

  test("follows a word back for 28 bytes, and cuts it after 96", () => {
    const letters = "thequickbrownfxjmpsvlazydgTHEQUICKBROWNFXJMPSVLAZYDG";
    expect(wordsOf(`${letters}é`)).toEqual([`${letters.slice(-28)}é`]);
    expect(wordsOf(chars(range(120, 0x80))).map(({ length }) => length)).toEqual([96, 24]);
  });

  test("keeps 96 bytes of the ASCII words nearby", () => {
    wordsOf(withEnye(12).join(" one two six ten "));
    expect(sample.contextLength).toBe(96);
  });

  test("takes words afresh at 4 KiB, and at each four times as far", () => {
    const isTaken = (offset: number) => {
      // The word before it uses up each earlier checkpoint.
      return wordsOf(`${`${OPENING}${again(3000)}`.slice(0, offset - 8).padEnd(offset)} niño`).includes("niño");
    };
    expect([2048, 4096, 8192, 12_288, 16_384].map(isTaken)).toEqual([false, true, false, false, true]);
  });
});

describe("in an unknown encoding", () => {
  function natsOf(text: string) {
    wordsOf(text);
    prepareBaseline();
    return { script: baseline.unknownScript / NAT, latin: baseline.unknownLatin / NAT };
  }
  const expectSaving = (kind: "script" | "latin", fresh: string, again: string, ratio: number) => {
    withoutWebAssembly();
    expect(Math.abs(natsOf(fresh)[kind] - natsOf(again)[kind] - Math.log(ratio))).toBeLessThan(0.15);
  };

  test("a byte is cheaper the second time: a little in a script of its own, and much in a Latin page", () => {
    expectSaving("script", "áx ây", "áx áy", 128 / 48);
    expectSaving("latin", "áx ây", "áx áy", 128 / 6);
  });

  test("and so is a pair of bytes", () => {
    expectSaving("script", "áâx ãây", "áâx áây", (128 / 48) * ((3 + 48) / (1 + 12)));
  });
});
