/** Counting. A text is parts at some scale, and a part is in many texts, so each is counted once and the counts mixed. */
import { SHORT_WORD } from "#core/internal";
import { isLetter } from "../text/letters.js";
import { type Part, passagesIn, type Text } from "../text/text.js";

export function add<Key>(counts: Map<Key, number>, key: Key, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** Makes `count` run once for each part, at a scale of 1. */
function once<Counts>(count: (text: Text) => Counts): (part: Part) => Counts {
  const known = new WeakMap<string[], Counts>();
  return (part) => {
    if (!known.has(part.texts)) known.set(part.texts, count([{ ...part, scale: 1 }]));
    return known.get(part.texts) as Counts;
  };
}

const charactersOf = once((text) => {
  const mass = new Float64Array(0x10000);
  for (const [passage, weight] of passagesIn(text)) {
    for (let at = 0; at < passage.length; at++) mass[passage.charCodeAt(at)] += weight;
  }
  const used = new Map<number, number>();
  mass.forEach((weight, code) => void (weight > 0 && used.set(code, weight)));
  return used;
});

/** The weight of each UTF-16 unit. */
export function characterMass(text: Text): Float64Array {
  const mass = new Float64Array(0x10000);
  for (const part of text) for (const [code, weight] of charactersOf(part)) mass[code] += weight * part.scale;
  return mass;
}

export interface LetterCounts {
  /** What is counted: a space for all that is no letter, then the letters. They are small, but for Turkish's I and İ. */
  alphabet: string[];
  /** By three indices into that, ten bits each. */
  trigrams: Map<number, number>;
  /** The short words, each as a string of such indices. */
  words: Map<string, number>;
}

export const INDEX_BITS = 10;
const MOST_LETTERS = (1 << INDEX_BITS) - 1;

export const lettersOf: (part: Part) => LetterCounts = once((text) => {
  const counts: LetterCounts = { alphabet: [" "], trigrams: new Map(), words: new Map() };
  const indices = new Int16Array(0x10000).fill(-1);
  const indexOf = (character: string): number => {
    if (!isLetter(character)) return 0;
    const letter = "Iİ".includes(character) ? character : character.toLowerCase();
    const known = counts.alphabet.indexOf(letter);
    if (known >= 0) return known;
    // No alphabet is that large: the rest are stray letters of other scripts.
    return counts.alphabet.length > MOST_LETTERS ? MOST_LETTERS : counts.alphabet.push(letter) - 1;
  };
  for (const [passage, weight] of passagesIn(text)) {
    // A fragment of a word has no boundaries to count from.
    if (!passage.startsWith("\n")) continue;
    let word = "";
    for (let at = 0, recent = 0; at < passage.length; at++) {
      const code = passage.charCodeAt(at);
      if (indices[code] < 0) indices[code] = indexOf(passage[at]);
      const next = indices[code];
      if (next === 0 && word === "") continue;
      recent = ((recent << INDEX_BITS) | next) & ((1 << (3 * INDEX_BITS)) - 1);
      add(counts.trigrams, recent, weight);
      if (next === 0) {
        if (word.length <= SHORT_WORD) add(counts.words, word, weight);
        word = "";
        recent = 0;
      } else if (word.length <= SHORT_WORD) word += String.fromCharCode(next);
    }
  }
  return counts;
});
