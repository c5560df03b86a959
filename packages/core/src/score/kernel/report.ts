/** What a search leaves for the host to read. */
import { MOST_LANGUAGES, MOST_PAGES, MOST_WORDS } from "./sizes.js";

/**
 * The report opens with these. A cost that there is none of is `OUT`, and `leader` is the place of the best score, or
 * 0. From `readings` to `end`, each reading has the number of its pages and of its scores, its pages, and then for each
 * score a language and a cost.
 */
export const Field = {
  best: 0,
  leader: 1,
  utf8: 2,
  unknown: 3,
  spelling: 4,
  words: 5,
  highBytes: 6,
  seenCount: 7,
  end: 8,
  readings: 9,
} as const;

export const report = new Int32Array(Field.readings + MOST_PAGES * (3 + 2 * MOST_LANGUAGES));

/** A very strange word costs more than it would in an unknown encoding, or has a symbol where a letter should be. */
export const Strange = { not: 0, foreign: 1, very: 2 } as const;

/** By word: the leader's cost, and how `Strange` it found the word. */
export const leaderCosts = new Int32Array(MOST_WORDS);
export const strange = new Uint8Array(MOST_WORDS);

/** What the host says of all of the input under an encoding. */
export const Validity = { valid: 0, malformed: 1, ruledOut: 2 } as const;
