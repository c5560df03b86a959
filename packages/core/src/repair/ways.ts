/** The pages that a passage can have been read as. Those that take it back to the same bytes are one way. */
import type { Misreading } from "./misreading.js";
import { bytesOf, undo } from "./undo.js";
import { mapWords } from "./words.js";

/** A page that is misread less often than this is tried only on UTF-8, which needs no search. */
const WORTH_DETECTING = 0.002;

export interface Way {
  /** The likeliest of the pages, and the sum of their priors. */
  readAs: Misreading;
  prior: number;
}

export interface LegacyWay extends Way {
  bytes: Uint8Array;
}

function merge(misreadings: Misreading[], keyOf: (readAs: Misreading) => string | undefined): Map<string, Way> {
  const ways = new Map<string, Way>();
  for (const readAs of misreadings) {
    const key = keyOf(readAs);
    if (key === undefined) continue;
    const way = ways.get(key) ?? { readAs, prior: 0 };
    way.prior += readAs.prior;
    ways.set(key, way);
  }
  return ways;
}

/** UTF-8 has no non-ASCII byte that stands alone, but where another was lost or became a space. */
const MAY_BE_UTF8 = /[^\0-\x7f](?:[^\0-\x7f]|[ ?])|[\u2e80-\uffff]/;

/** Those that make UTF-8 of `strangest`. */
export function utf8Ways(words: string[], strangest: string, misreadings: Misreading[]): Way[] {
  if (!MAY_BE_UTF8.test(strangest)) return [];
  const ways = merge(misreadings, (readAs) => {
    const textOf = (word: string): string | undefined => undo(word, { was: undefined, readAs })[0]?.text;
    return hasSequence(strangest, readAs) && textOf(strangest) ? words.map(textOf).join(" ") : undefined;
  });
  return [...ways.values()];
}

/** A quick test that most pages fail: a lead byte, then one that may go on with it. */
function hasSequence(word: string, readAs: Misreading): boolean {
  if (!readAs.page.single) return isMostlyUtf8(word, readAs);
  for (let at = 0, lead = false; at < word.length; at++) {
    const unit = word.charCodeAt(at);
    const code = unit < 0x80 ? 0 : (readAs.codeOf(unit) ?? 0);
    if (lead && ((code & 0xc0) === 0x80 || (unit === 0x20 && readAs.western) || unit === 0x3f || unit === 0xfffd))
      return true;
    lead = code >= 0xc2 && code < 0xf5;
  }
  return false;
}

/** In pairs, UTF-8 has a continuation byte in nearly every one. */
function isMostlyUtf8(word: string, readAs: Misreading): boolean {
  let balance = 0;
  for (let at = 0; at < word.length; at++) {
    const code = readAs.codeOf(word.charCodeAt(at)) ?? 0;
    if (code > 0xff) balance += code >> 14 === 2 || (code & 0xc0) === 0x80 ? 1 : -16;
  }
  return balance >= 0;
}

/** Those that have all the characters of `strangest`. */
export function legacyWays(passage: string, strangest: string, misreadings: Misreading[]): LegacyWay[] {
  const ways = merge(misreadings, (readAs) => {
    if (readAs.prior < WORTH_DETECTING || !bytesOf(strangest, readAs)) return undefined;
    return mapWords(passage, (word) => String.fromCharCode(...(bytesOf(word, readAs) ?? [])));
  });
  return Array.from(ways, ([key, way]) => ({ ...way, bytes: Uint8Array.from(key, (byte) => byte.charCodeAt(0)) }));
}
