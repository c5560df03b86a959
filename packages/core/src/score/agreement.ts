/** Which encodings give the same text for the bytes at hand. */
import { LENGTH_SHIFT } from "../model/charset.js";
import { NO_CHARACTER, RARE_CHARACTER } from "../model/format.js";
import type { Page } from "../model/tables.js";
import type { Sample } from "./sample.js";

export function readAlike(a: Page, b: Page, sample: Sample): boolean {
  if (a.single || b.single) return sample.sawEveryByte && agreeOnBytes(a, b, sample);
  return sample.complete && agreeOnPairs(a, b, sample);
}

/** Whether each byte that was met is, by itself, the same character in both, or no character in either. */
function agreeOnBytes(a: Page, b: Page, { seen, seenCount }: Sample): boolean {
  const left = a.charset.singles;
  const right = b.charset.singles;
  const single = a.single && b.single;
  for (let index = 0; index < seenCount; index++) {
    const character = left[seen[index]];
    if (character !== right[seen[index]] || (character === NO_CHARACTER && !single)) return false;
  }
  return true;
}

/** Whether two multi-byte encodings read a sample alike, as GBK and EUC-JP do with kana. */
function agreeOnPairs(a: Page, b: Page, { bytes, length }: Sample): boolean {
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
