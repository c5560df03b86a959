/** Which encodings give the same text for the bytes at hand. */
import { LENGTH_SHIFT } from "../model/charset.js";
import { NO_CHARACTER, RARE_CHARACTER } from "../model/format.js";
import type { Page } from "../model/models.js";
import type { Excerpt } from "./sample.js";
import type { Sampler } from "./sampler.js";

/** Whether each byte that was met is, by itself, the same character in both, or no character in either. */
export function agreeOnBytes(a: Page, b: Page, { seen, seenCount }: Sampler): boolean {
  const left = a.charset.singles;
  const right = b.charset.singles;
  const single = a.single && b.single;
  for (let index = 0; index < seenCount; index++) {
    const character = left[seen[index]];
    if (character !== right[seen[index]] || (character === NO_CHARACTER && !single)) return false;
  }
  return true;
}

/** Whether two multi-byte encodings read an excerpt alike, as GBK and EUC-JP do with kana. */
export function agreeOnPairs(a: Page, b: Page, { bytes, length }: Excerpt): boolean {
  for (let at = 0; at < length; ) {
    if (bytes[at] < 0x80) {
      at++;
      continue;
    }
    const read = a.charset.read(bytes, at, length);
    if (read !== b.charset.read(bytes, at, length) || (read & 0xffff) === RARE_CHARACTER) return false;
    at += read >> LENGTH_SHIFT;
  }
  return true;
}
