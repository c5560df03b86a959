/** Text under the wrong language would teach the models to misread both languages. */
import { characterMass } from "../count/counts.js";
import { TrainError } from "../errors.js";
import { textOf } from "../text/text.js";
import type { Language } from "./language.js";

/** The ISO 15924 codes that are no one script to Unicode. */
const COMPOSED: Record<string, string[]> = {
  Hans: ["Hani"],
  Hant: ["Hani"],
  Jpan: ["Hani", "Hira", "Kana"],
  Kore: ["Hani", "Hang"],
};

/** Enough to name most text in a message. */
const NAMED = "Latin Cyrillic Greek Arabic Hebrew Thai Armenian Georgian Han Hiragana Katakana Hangul Devanagari".split(
  " ",
);

/** A file may have this share of its non-ASCII letters in other scripts, or any few among many ASCII ones. */
const MOST_FOREIGN = { ofNonAscii: 0.2, ofAll: 0.02 };

export const isEastAsian = (script: string): boolean => script in COMPOSED || /^(Hani|Hira|Kana|Hang)$/.test(script);

function lettersIn(script: string): RegExp {
  try {
    return new RegExp((COMPOSED[script] ?? [script]).map((one) => `\\p{scx=${one}}`).join("|"), "u");
  } catch (cause) {
    throw new TrainError(`unknown script "${script}"`, { cause });
  }
}

function countLetters(text: string): [letter: string, weight: number][] {
  const letters: [string, number][] = [];
  characterMass(textOf([[text, 1]])).forEach((weight, code) => {
    const letter = weight > 0 ? String.fromCharCode(code) : "";
    if (/\p{L}/u.test(letter)) letters.push([letter, weight]);
  });
  return letters;
}

/** ASCII is at home in every language, so long as some file of `path` has the language's own letters. */
export function checkScript(path: string, texts: Map<string, string>, { id, script }: Language): void {
  if (!script) return;
  const own = lettersIn(script);
  const refuse = (where: string, letters: [string, number][]): never => {
    const weightIn = (name: string): number => weightOf(letters, lettersIn(name));
    const found = NAMED.reduce((best, name) => (weightIn(name) > weightIn(best) ? name : best));
    const expected = new Intl.DisplayNames("en", { type: "script" }).of(script);
    throw new TrainError(
      `${where} is in ${weightIn(found) > 0 ? `the ${found}` : "another"} script, but ${id} is written in the ${expected} script`,
    );
  };
  // Full-width Latin letters are as much at home as ASCII.
  const neutral = /[a-zA-ZＡ-Ｚａ-ｚªºµ]/;
  let [ownWeight, asciiWeight] = [0, 0];
  for (const [name, text] of texts) {
    const letters = countLetters(text);
    const special = letters.filter(([letter]) => !neutral.test(letter));
    const foreign = special.filter(([letter]) => !own.test(letter));
    const { ofNonAscii, ofAll } = MOST_FOREIGN;
    if (weightOf(foreign) > Math.max(ofNonAscii * weightOf(special), ofAll * weightOf(letters))) refuse(name, foreign);
    ownWeight += weightOf(letters, own) * text.length;
    asciiWeight += weightOf(letters, neutral) * text.length;
  }
  if (ownWeight <= 0.001 * asciiWeight) refuse(path, [["a", 1]]);
}

function weightOf(letters: [string, number][], wanted = /./): number {
  return letters.reduce((total, [letter, weight]) => total + (wanted.test(letter) ? weight : 0), 0);
}
