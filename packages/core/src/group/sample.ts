/** Chooses the members whose evidence is weighed: few enough that the work has a bound, whatever their order. */
import { platform } from "#platform";
import { isLetter } from "../io/ascii.js";

/** So many different members say all that a million can. */
const SAMPLE_SIZE = 256;

/** Of a long member, so many bytes from its first non-ASCII word are weighed. */
const EXCERPT = 2048;

/** A word with a non-ASCII byte, and with whatever could be a trail byte. */
const WORD = /[A-Za-z]{0,32}[\x80-\xff](?:[\x80-\xffA-Za-z]|(?<=[\x80-\xff])[\x40-\x7e])*/g;

function excerptOf(bytes: Uint8Array): string {
  if (bytes.length <= EXCERPT) return platform.latin1(bytes);
  let from = Math.max(
    0,
    bytes.findIndex((byte) => byte >= 0x80),
  );
  for (const floor = Math.max(0, from - 32); from > floor && isLetter(bytes[from - 1]); ) from--;
  const excerpt = platform.latin1(bytes.subarray(from, from + EXCERPT));
  // No character has a byte below "0" in it.
  const end = excerpt.split("").findLastIndex((character) => character < "0");
  return end > EXCERPT / 2 ? excerpt.slice(0, end) : excerpt;
}

export function wordsOf(bytes: Uint8Array): string[] {
  return excerptOf(bytes).match(WORD) ?? [];
}

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> 0;
}

interface Entry {
  hash: number;
  /** One character a byte. */
  excerpt: string;
  bytes: Uint8Array;
}

const byHash = (a: Entry, b: Entry): number =>
  a.hash - b.hash || Number(a.excerpt > b.excerpt) - Number(a.excerpt < b.excerpt);

/**
 * The members whose words have the lowest hashes, and for each non-ASCII byte the lowest that has it: one member among
 * thousands may be all that tells two pages apart. Numbered copies have the same words, and count once.
 */
export function chooseSample(members: Iterable<Uint8Array>): Uint8Array[] {
  let lowest = new Map<number, Entry>();
  let ceiling = Number.POSITIVE_INFINITY;
  const byByte: (Entry | undefined)[] = new Array(0x80).fill(undefined);
  const kept = (): Entry[] => [...lowest.values()].sort(byHash).slice(0, SAMPLE_SIZE);
  for (const bytes of members) {
    const excerpt = excerptOf(bytes);
    const entry = { hash: hashOf(String(excerpt.match(WORD))), excerpt, bytes };
    for (let at = 0; at < excerpt.length; at++) {
      const slot = excerpt.charCodeAt(at) - 0x80;
      if (slot >= 0 && byHash(entry, byByte[slot] ?? entry) <= 0) byByte[slot] = entry;
    }
    if (entry.hash > ceiling || byHash(entry, lowest.get(entry.hash) ?? entry) > 0) continue;
    if (lowest.set(entry.hash, entry).size < 2 * SAMPLE_SIZE) continue;
    lowest = new Map(kept().map((low) => [low.hash, low]));
    ceiling = Math.max(...lowest.keys());
  }
  const chosen = [...kept(), ...byByte.filter((entry) => entry !== undefined)].sort(byHash);
  return chosen.filter(({ hash }, at) => hash !== chosen[at - 1]?.hash).map(({ bytes }) => bytes);
}

/** What a member adds to the words that others have had, which are blanked out: a folder's name is one clue in all its paths. */
export function newWordsOf(bytes: Uint8Array, isKnown: (word: string) => boolean): Uint8Array {
  const rest = excerptOf(bytes).replace(WORD, (word) => (isKnown(word) ? "/" : word));
  return Uint8Array.from(rest, (character) => character.charCodeAt(0));
}
