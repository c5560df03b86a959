/** Changes that read better and yet prove no garbling, since clean text gives them by chance. */
import type { Chain } from "./chain.js";
import type { Costs } from "./costs.js";
import type { Misreading } from "./misreading.js";
import { OWN_LETTER } from "./suspects.js";
import { LOST } from "./undo.js";
import { isMisshapen } from "./words.js";

interface Change {
  text: string;
  origin: string;
}

/** Whether the words that a chain would change are no evidence for it, however much better they would read. `clean` are those that stay. */
export function provesNothing(chain: Chain, changed: Change[], clean: string[], costs: Costs): boolean {
  if (changed.length === 0) return false;
  if (changed.every(({ text }) => isRowOfTable(text, chain.steps[0].readAs))) return true;
  return swapsOwnLetters(changed, clean) || isTooLittle(chain, changed, clean) || onlyBreaks(chain, changed, costs);
}

const LEAST_ROW = 5;

/** Whether a word lists a page's characters in the order of their codes. */
function isRowOfTable(word: string, page: Misreading): boolean {
  const first = page.codeOf(word.charCodeAt(0));
  if (first === undefined || word.length < LEAST_ROW) return false;
  return word.split("").every((character, at) => page.codeOf(character.charCodeAt(0)) === first + at);
}

/** Words that clean text has, and that no language model expects. */
const INNOCENT = [
  // The icons of a font.
  /^[\0-\x7f\ue000-\uf8ff]+$/,
  // A heading in an index.
  /^\p{Lu}[–—]\p{Lu}$/u,
  // A formula, as "cosφ" or "Δx".
  /^(?:[A-Za-z]*[α-ωΔ]\d?|[α-ωΔ]\d?[A-Za-z]+)$/,
  // A Latin word that was typed with a Cyrillic or Greek letter of the same shape.
  /^(?=.*[A-Za-z])[A-Za-z\u0430\u0435\u043e\u0391\u0392\u0395\u0397\u0399\u039a\u039c\u039d\u039f\u03a4\u03bf]+$/,
];
const LONE_WIDE = /^[\u2e80-\ufffc]$/;

/** Any East Asian character, and any two signs, are something else in some encoding. */
function isTooLittle(chain: Chain, changed: Change[], clean: string[]): boolean {
  if (changed.every(({ text }) => INNOCENT.some((pattern) => pattern.test(text)))) return true;
  if (changed.every(({ text }) => LONE_WIDE.test(text))) return clean.length > 0 || !chain.endsInUtf8;
  const [{ text, origin }] = changed;
  if (chain.isEvident || text.length !== 2 || origin.length > 1 || origin <= "ÿ") return false;
  return changed.every((word) => word.text === text);
}

/** A repair must bring back one character for so many that it marks as lost. */
const LOST_PER_RECOVERED = 4;

/** Whether it would turn the remains of characters into U+FFFD, and bring back next to nothing. */
function onlyBreaks(chain: Chain, changed: Change[], costs: Costs): boolean {
  let [recovered, lost] = [0, 0];
  for (const { text, origin } of changed) {
    // A U+FFFD that was itself garbled, as "ï¿½", is brought back whole.
    const whole = !text.includes(LOST) && costs.undo(text, chain)?.cost === 0;
    for (const character of origin) {
      if (character === LOST && !whole) lost++;
      else if (character > "\x7f" && (whole || !text.includes(character))) recovered++;
    }
  }
  return lost > LOST_PER_RECOVERED * recovered;
}

/**
 * Whether a repair would only swap one or two Latin letters that the clean words of the text use too. Then it has
 * picked out the words in which they look oddest, such as those in capitals.
 */
function swapsOwnLetters(changed: Change[], clean: string[]): boolean {
  const letters = new Set<string>();
  for (const { text, origin } of changed) {
    if (text.length !== origin.length || isMisshapen(text)) return false;
    for (let at = 0; at < text.length; at++) if (text[at] !== origin[at]) letters.add(text[at].toLowerCase());
    if (letters.size > 2) return false;
  }
  // Catalan, Occitan and French have a middle dot in a few words, whatever their other letters.
  const usersOf = (letter: string): string[] =>
    letter === "·" ? clean : clean.filter((word) => word.toLowerCase().includes(letter));
  const isOwn = (letter: string): boolean =>
    /[·\p{Script=Latin}]/u.test(letter) && usersOf(letter).length >= OWN_LETTER;
  return letters.size > 0 && [...letters].every(isOwn);
}
