/**
 * What the ASCII words around a sample's words say about the language. Under every hypothesis they may be English,
 * keywords or names, so they count only by what a language gains over that background.
 */
import { OUT } from "../../model/cost.js";
import { NAT } from "../../model/format.js";
import { scoreLetters } from "../../model/letter-table.js";
import type { Language } from "./layout.js";
import { besideLatin, CONTEXT_CAPACITY, context, contextLength, EDGE, spaces } from "./sample.js";
import { MOST_LANGUAGES } from "./sizes.js";
import { lettersOf, prices, tables } from "./tables.js";

/** A few letters cannot say much, however well a language knows them. */
const MOST_PER_BYTE = NAT >> 1;

/** A text that has a few unusual spaces is a list or a mixture, and will have more. */
const MOST_SPACES = 3;

const UNSCORED = -1;

/** No language gains more than this. */
export let most = 0;
/** What another script pays for standing beside Latin words, and a language without spaces for having some. */
export let notLatin = 0;
let unspaced = 0;

const gains = new Int32Array(MOST_LANGUAGES);
/** By word: where it ends, and its cost in the background. */
const ends = new Int32Array(CONTEXT_CAPACITY);
const background = new Int32Array(CONTEXT_CAPACITY);
let words = UNSCORED;

/** Call when the sample has changed. */
export function prepare(): void {
  words = UNSCORED;
  most = Math.min(prices.mostContext, contextLength > 0 ? prices.foreignContext + contextLength * MOST_PER_BYTE : 0);
  notLatin = Math.min(MOST_SPACES, besideLatin) * prices.besideLatin;
  unspaced = Math.min(MOST_SPACES, spaces) * prices.space;
}

export function costOf(language: Language): number {
  return (language.latin ? 0 : notLatin) + (language.spaced ? 0 : unspaced);
}

export function gainOf(language: Language): number {
  if (contextLength === 0 || !language.latin) return 0;
  if (words === UNSCORED) scoreBackground();
  if (gains[language.index] === UNSCORED) gains[language.index] = score(language);
  return gains[language.index];
}

/** `gainOf` if that is known, and else more. */
export function mostFor(language: Language): number {
  if (!language.latin) return 0;
  return words === UNSCORED || gains[language.index] === UNSCORED ? most : gains[language.index];
}

/** For an encoding that can write any language: the gain of English, or of the best hypothesis's language. */
export function gainWith(leading: Language | null): number {
  return Math.max(gainOf(tables.english), leading ? gainOf(leading) : 0);
}

function scoreBackground(): void {
  const english = lettersOf(tables.english);
  const pool = lettersOf(tables.englishPool);
  gains.fill(UNSCORED, 0, tables.languageCount);
  words = 0;
  for (let from = 0, to = 1; to <= contextLength; to++) {
    if (context[to - 1] !== EDGE) continue;
    const cost = scoreLetters(english, context, from, to, OUT);
    background[words] = Math.min(cost, scoreLetters(pool, context, from, to, cost)) + prices.backgroundWord;
    ends[words++] = to;
    from = to;
  }
}

function score(language: Language): number {
  const { foreignContextWord, mostContext } = prices;
  const model = lettersOf(language);
  let gain = prices.foreignContext;
  // A language is judged on only as many words as it takes to fall well behind, or to get well past the most.
  for (let word = 0, from = 0; word < words && 2 * gain > -mostContext && gain < 2 * mostContext; from = ends[word++]) {
    const foreign = background[word] + foreignContextWord;
    gain += background[word] - Math.min(foreign, scoreLetters(model, context, from, ends[word], foreign));
  }
  return Math.max(0, Math.min(most, gain));
}
