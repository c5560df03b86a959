/** What text costs where it is no prose: names in a program, numbers, base64, records. */
import { isDigit, isLetter, isSmall } from "../io/ascii.js";
import { NAT } from "../model/format.js";

/** In nats: a character of base64, any printable one, a change between kinds, and one that repeats. */
const BASE64 = Math.log(64);
const PRINTABLE = Math.log(95);
const CHANGE = 2;
const REPEAT = 1;

const kindOf = (code: number): number => (isDigit(code) ? 0 : isSmall(code) ? 1 : isLetter(code) ? 2 : 3);
const BY_KIND = [10, 26, 26, 33].map(Math.log);

/** As runs of digits, small letters, capitals and signs; or as random characters, if that is less. */
export function costOfCode(text: string): number {
  let cost = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const before = text.charCodeAt(at - 1);
    const repeats = code === before && code === text.charCodeAt(at - 2);
    cost += repeats ? REPEAT : BY_KIND[kindOf(code)] + (at > 0 && kindOf(code) !== kindOf(before) ? CHANGE : 0);
  }
  return NAT * Math.min(cost, text.length * (/^[\w+/]*$/.test(text) ? BASE64 : PRINTABLE));
}

/** The concentrations of a Chinese restaurant process for the bytes, and of one for each byte's followers. */
const CONCENTRATION = { bytes: 24, followers: 6 };

/** Bytes that are priced by how they have followed one another so far, and by `chanceOf` before that. */
export function adaptiveCost(bytes: Uint8Array, chanceOf: (byte: number) => number): number {
  const counts = new Uint16Array(0x100);
  const pairs = new Map<number, number>();
  let nats = 0;
  for (let at = 0; at < bytes.length; at++) {
    const [before, byte] = [bytes[at - 1] ?? 0, bytes[at]];
    const alone = (counts[byte] + CONCENTRATION.bytes * chanceOf(byte)) / (at + CONCENTRATION.bytes);
    const times = pairs.get((before << 8) | byte) ?? 0;
    nats -= Math.log(
      (times + CONCENTRATION.followers * alone) / (Math.max(0, counts[before] - 1) + CONCENTRATION.followers),
    );
    pairs.set((before << 8) | byte, times + 1);
    counts[byte]++;
  }
  return nats * NAT;
}
