import { ConversionError } from "../errors.js";
import { concat } from "../io/input.js";
import { decoderOf } from "./codecs/index.js";
import type { Target } from "./target.js";

/** Encodes text that a `Speller` has passed, and decodes the output again to be sure of it. */
export class StrictEncoder {
  private readonly encoder;
  private readonly verifier;
  /** Text that was encoded, and that the verifier has yet to give back. */
  private unverified = "";

  constructor(private readonly target: Target) {
    this.encoder = target.encoder();
    this.verifier = decoderOf(target.codec);
  }

  write(text: string, last: boolean): Uint8Array {
    const body = this.encoder.write(text);
    const tail = last ? this.encoder.end() : undefined;
    const bytes = tail ? concat([body, tail]) : body;
    const { preferredCodes } = this.target.variants;
    if (preferredCodes) replaceCodes(bytes, preferredCodes);

    const expected = this.unverified + text;
    const actual = this.verifier.write(bytes) + (last ? (this.verifier.end() ?? "") : "");
    if (actual !== (last ? expected : expected.slice(0, actual.length))) {
      const message = `the text does not come back from ${this.target.name} as it was`;
      throw new ConversionError("unmappable", message, { offset: 0, line: 0 });
    }
    this.unverified = expected.slice(actual.length);
    return bytes;
  }
}

function replaceCodes(bytes: Uint8Array, codes: ReadonlyMap<number, number>): void {
  for (let at = 0; at < bytes.length; at += 1 + (bytes[at] >> 7)) {
    const code = bytes[at] < 0x80 ? undefined : codes.get((bytes[at] << 8) | bytes[at + 1]);
    if (code !== undefined) bytes.set([code >> 8, code & 0xff], at);
  }
}
