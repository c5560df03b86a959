/**
 * KOI8-U is two code pages under one name. RFC 2319's has ╝ and ╬ at the two bytes where KOI8-RU, which WHATWG calls
 * KOI8-U, has Belarusian's ў and Ў. Only their neighbours tell which is meant.
 */
import type { Passes } from "../io/pass.js";
import type { Encoding } from "./table.js";

export const isKoi8U = ({ name }: Encoding): boolean => name === "KOI8-U";

const isContested = (byte: number): boolean => byte === 0xae || byte === 0xbe;
/** The double lines that the two frame characters join. */
const isDoubleLine = (byte: number): boolean => byte === 0xa0 || byte === 0xab || byte === 0xb1 || byte === 0xb5;
const VOWELS = new Set([0xc1, 0xc5, 0xa3, 0xa6, 0xcf, 0xd5, 0xd9, 0xdc, 0xc0, 0xd1, 0x69]);
const isVowel = (byte: number): boolean => VOWELS.has(byte) || VOWELS.has(byte >= 0xe0 ? byte - 0x20 : byte | 0x20);

/** The encoding with the codec that these bytes call for. Where they do not tell, a Belarusian text has letters. */
export function* resolveKoi8U(encoding: Encoding, language: string | null): Passes<Encoding> {
  let lead = 0;
  let previous = 0;
  let lastSign = 0;
  let met = false;
  yield {
    write(chunk): void {
      for (const byte of chunk) {
        if (isContested(byte)) {
          met = true;
          // "ў" only ever follows a vowel, of its own word or of the one before.
          if (isDoubleLine(previous)) lead--;
          else if (isVowel(lastSign)) lead++;
        } else if (isDoubleLine(byte) && isContested(previous)) lead--;
        previous = byte;
        if (byte !== 0x20) lastSign = byte;
      }
    },
  };
  return lead > 0 || (!met && language === "be") ? encoding : { ...encoding, codec: encoding.strictCodec };
}
