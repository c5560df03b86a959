/**
 * Excerpts of what a stream has read, which stand before each later window when that is planned. They lend evidence
 * to a window that has little. And a plan that reads them otherwise contradicts the text that has gone out.
 */
import { decodeAs, encodeAs } from "../../encoding/codecs/index.js";
import type { Encoding } from "../../encoding/table.js";
import { concat } from "../../io/input.js";
import { NO_BYTES } from "../../io/pass.js";
import { DECLARATION_REACH, WORDS_PER_BYTE } from "../../model/parameters.js";
import { Sampler } from "../../sample/sampler.js";

const quotas = (): Uint8Array => new Uint8Array(0x10000).fill(1, 0x20, 0x80).fill(WORDS_PER_BYTE, 0x80);

export class Context {
  bytes: Uint8Array = NO_BYTES;
  text = "";
  /** By encoding, with the length of its excerpts so far. */
  private readonly taken = new Map<string, { sampler: Sampler; length: number }>();

  /** Keeps the opening, where a declaration may be; the first non-ASCII words; and each character of a code page. */
  add(text: string, encoding: Encoding): void {
    if (this.text === "") this.append(text.slice(0, DECLARATION_REACH), encoding);
    const taken = this.taken.get(encoding.name) ?? { sampler: new Sampler(quotas()), length: 0 };
    this.taken.set(encoding.name, taken);
    const isPage = encoding.family === "single" || encoding.family === "ebcdic";
    const units = new Uint16Array(text.length);
    for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
    let excerpts = "";
    for (const [from, to] of taken.sampler.excerptsOf(units, 0, units.length)) {
      excerpts += `${text.slice(from, to).replaceAll("\ufeff", "")}\n`;
      taken.length += to - from;
      if (!isPage && taken.length > DECLARATION_REACH) taken.sampler.quotas.fill(0, 0x80);
    }
    if (excerpts !== "") this.append(excerpts, encoding);
  }

  private append(text: string, encoding: Encoding): void {
    const bytes = encodeAs(`${text.replace(/[\p{Surrogate}\ufffd]/gu, "")}\n`, encoding);
    this.bytes = concat([this.bytes, bytes]);
    this.text += decodeAs(bytes, encoding);
  }
}
