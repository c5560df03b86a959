import { NAT, RARE_CHARACTER, Script, type UnicodeData } from "./format.js";

const NEW_SCRIPT_IN_WORD = 5 * NAT;
const SYMBOL = 4 * NAT;
const RARE = 16 * NAT;
const MARK = 3 * NAT;
const MARK_WITHOUT_LETTER = 10 * NAT;

/** The unit that stands for a code point: one for the planes in use (emoji, rare hanzi), a non-character for the rest. */
export function unicodeUnit(codePoint: number): number {
  if (codePoint <= 0xffff) return codePoint;
  return codePoint < 0x34000 ? RARE_CHARACTER : 0xffff;
}

/**
 * The cost of `length` UTF-16 units as text in any language: characters by their frequency within a script, which
 * seldom changes inside a word. With `freeAscii`, ASCII is context only. Gives up once past `limit`.
 */
export function scoreUnicode(
  { scripts, scriptCosts, costs }: UnicodeData,
  units: Uint16Array,
  length: number,
  freeAscii: boolean,
  limit: number,
): number {
  let total = 0;
  let current: number = Script.latin;
  let inWord = false;
  for (let at = 0; at < length && total <= limit; at++) {
    const unit = units[at];
    const script = scripts[unit];
    const free = freeAscii && unit < 0x80;
    if (!free) total += costs[unit];
    if (script >= Script.latin) {
      if (script !== current && (inWord || !free)) total += scriptCosts[script] + (inWord ? NEW_SCRIPT_IN_WORD : 0);
      current = script;
      inWord = true;
    } else if (script === Script.mark) {
      total += inWord ? MARK : MARK_WITHOUT_LETTER;
    } else {
      // A symbol that repeats is a rule or a border, and costs next to nothing.
      if (script === Script.symbol)
        total += at > 0 && unit === units[at - 1] && costs[unit] < RARE ? NAT - costs[unit] : SYMBOL;
      inWord = false;
    }
  }
  return total;
}
