/** The models that all the languages of a script share: their pool, and "some other language". */
import { scriptOf } from "../text/letters.js";
import { mix, type Text, textOf } from "../text/text.js";
import { isAscii, letterShares, maskedAlphabet, ownAlphabet, skeletonAlphabet } from "./alphabet.js";
import { compileLetters, type Letters } from "./letters.js";

/** For each language of the script, up to the most. */
const NGRAMS = { pool: 300, mostPool: 9000, skeleton: 150, mostSkeleton: 4000 };

/** The share of a pool's text that is letters standing alone. */
const LONE_LETTERS = 0.01;

export interface Member {
  text: Text;
  /** See `letterShares`. */
  shares: Map<string, number>;
  /** How often a foreign word is in it. */
  weight: number;
}

export interface ScriptModels {
  /** Any of its languages, for a foreign word. */
  pool: Letters;
  /** A language that is none of them. */
  open: Letters;
  /** For Latin: a language in an unknown page. */
  masked?: Letters;
}

export function scriptOfText(shares: Map<string, number>): string | undefined {
  const [commonest] = shares.keys();
  return commonest && scriptOf(commonest);
}

export function compileScript(members: Member[], repertoire: Set<number>, places: number[]): ScriptModels {
  // Foreign words come from the large languages more often, but an unknown language is like any of them.
  const byUse = withLoneLetters(mix(members), repertoire);
  const evenly = mix(members.map(({ text }) => ({ text, weight: 1 })));
  const skeleton = {
    tag: null,
    text: evenly,
    alphabet: skeletonAlphabet(members.map(({ shares }) => shares)),
    ngrams: Math.min(NGRAMS.mostSkeleton, NGRAMS.skeleton * members.length),
  };
  const pool = {
    tag: null,
    text: byUse,
    alphabet: ownAlphabet(letterShares(byUse, null, repertoire)),
    ngrams: Math.min(NGRAMS.mostPool, NGRAMS.pool * members.length),
  };
  const open = compileLetters(skeleton, places);
  open.data.open = true;
  return {
    pool: compileLetters(pool, places),
    open,
    masked: skeleton.alphabet.latin ? compileLetters({ ...skeleton, alphabet: maskedAlphabet() }, places) : undefined,
  };
}

/** Manuals, keyboard layouts and tests name letters by themselves, the rare ones too. */
function withLoneLetters(text: Text, repertoire: Set<number>): Text {
  const letters = [...letterShares(text, null, repertoire)].filter(([letter]) => !isAscii(letter));
  return mix([
    { text, weight: 1 },
    { text: textOf(letters.map(([letter, share]) => [letter, Math.sqrt(share)])), weight: LONE_LETTERS },
  ]);
}
