import { ConversionError } from "../errors.js";
import { type Block, partOf } from "../io/blocks.js";
import { type Decoder, decoderOf } from "./codecs/index.js";
import { StrictDecoder } from "./strict-decoder.js";
import type { Encoding } from "./table.js";
import { Validator } from "./validators.js";

/** Checks an encoding that has no table in the models by decoding it. It needs every block from its first on. */
export class DecodingValidator extends Validator {
  /** The non-ASCII characters that decoded. */
  private characters = 0;
  private readonly lenient: Decoder;
  private strict: StrictDecoder | undefined;

  constructor(readonly encoding: Encoding) {
    super();
    this.lenient = decoderOf(encoding.name);
  }

  /** Whether it is text with some damage at the worst. */
  get fits(): boolean {
    return (this.malformed?.count ?? 0) <= this.characters;
  }

  /** `from` is where in its window the first block's first character starts. */
  check(block: Block, from = block.start): void {
    const bytes = partOf(block, from, block.end);
    const text = this.lenient.write(bytes) + (block.last ? (this.lenient.end() ?? "") : "");
    try {
      this.strict ??= new StrictDecoder(this.encoding, false, { offset: block.offset + from, line: 1 });
      if (!this.malformed) this.strict.write(bytes, block.last);
    } catch (error) {
      if (!(error instanceof ConversionError)) throw error;
      this.malformed = { count: 0, firstOffset: error.offset };
    }
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (unit === 0xfffd && this.malformed) this.malformed.count++;
      else if (unit >= 0x80) this.characters++;
    }
  }
}
