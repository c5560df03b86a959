/** ISO-2022-JP, and its relatives that encsense cannot read. */
import { platform } from "#platform";
import { StrictDecoder } from "../../encoding/strict-decoder.js";
import { ISO_2022_JP } from "../../encoding/table.js";
import { ConversionError } from "../../errors.js";
import { type Block, partOf } from "../../io/blocks.js";
import type { Malformed } from "../../types.js";

const ESC = 0x1b;

/** In a short input, a native search costs more than it saves. */
function nextEscape(bytes: Uint8Array, from: number): number {
  if (bytes.length > 64) return platform.indexOf(bytes, ESC, from);
  for (let at = from; at < bytes.length; at++) if (bytes[at] === ESC) return at;
  return -1;
}

/** The first designation of a double-byte set in a block. `ESC ( B` is not one: a terminal reset writes that. */
export function findDesignation({ bytes, start, end }: Block): "japanese" | "other" | undefined {
  for (let at = nextEscape(bytes, start); at >= 0 && at < end; at = nextEscape(bytes, at + 1)) {
    if (bytes[at + 1] !== 0x24) continue;
    const set = bytes[at + 2];
    if (set === 0x40 || set === 0x42) return "japanese";
    if (set === 0x41 || (set >= 0x28 && set <= 0x2b && bytes[at + 3] >= 0x40)) return "other";
  }
  return undefined;
}

/** Reads the input as ISO-2022-JP from the block with the first designation on. */
export class EscapeStage {
  private readonly lenient = platform.iconv().getDecoder(ISO_2022_JP.name);
  private readonly strict = new StrictDecoder(ISO_2022_JP);
  private firstOffset = -1;
  private errors = 0;
  private characters = 0;

  constructor(private readonly start: number) {}

  check(block: Block): void {
    const bytes = partOf(block, block.start, block.end);
    const text = this.lenient.write(bytes) + (block.last ? (this.lenient.end() ?? "") : "");
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (unit === 0xfffd) this.errors++;
      else if (unit >= 0x80) this.characters++;
    }
    if (this.firstOffset >= 0) return;
    try {
      this.strict.write(bytes, block.last);
    } catch (error) {
      if (!(error instanceof ConversionError)) throw error;
      this.firstOffset = this.start + error.offset;
    }
  }

  /** Chance puts a designation into other bytes too, but not good text after it. */
  get fits(): boolean {
    return this.errors <= this.characters;
  }

  get malformed(): Malformed | undefined {
    return this.errors > 0 ? { count: this.errors, firstOffset: this.firstOffset } : undefined;
  }
}
