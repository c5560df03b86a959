/** Part of the kernel, and so bound by the rules in score/kernel/index.ts. */
import { RARE_CHARACTER, Script } from "./format.js";

/** As `UnicodeData`. */
export class UnicodeTable {
  scripts!: Uint8Array;
  scriptCosts!: Uint8Array;
  costs!: Uint8Array;
}

export class UnicodePrices {
  scriptChange = 0;
  invalid = 0;
}

/** The unit that stands for a code point: one for the planes in use (emoji, rare hanzi), a non-character for the rest. */
export function unicodeUnit(codePoint: number): number {
  if (codePoint <= 0xffff) return codePoint;
  return codePoint < 0x34000 ? RARE_CHARACTER : 0xffff;
}

/**
 * The cost of the UTF-16 units from `from` to `to` as text in any language: characters by their frequency within a
 * script, which seldom changes inside a word. The text so far is in `script`. With `freeAscii`, ASCII is context only.
 */
export function scoreUnicode(
  table: UnicodeTable,
  prices: UnicodePrices,
  units: Uint16Array,
  from: number,
  to: number,
  script: number,
  freeAscii: boolean,
): number {
  const { scripts, scriptCosts, costs } = table;
  const { scriptChange, invalid } = prices;
  let total = 0;
  let current = script;
  let inWord = false;
  for (let at = from; at < to; at++) {
    const unit = units[at];
    const next = scripts[unit];
    const free = freeAscii && unit < 0x80;
    // A symbol that repeats is a rule or a border, and costs nothing.
    if (next === Script.symbol && at > from && unit === units[at - 1] && costs[unit] < invalid) continue;
    if (!free) total += costs[unit];
    if (next >= Script.latin) {
      if (next !== current && (inWord || !free)) total += scriptCosts[next] + (inWord ? scriptChange : 0);
      current = next;
      inWord = true;
    } else if (next === Script.mark) {
      total += scriptCosts[next] + (inWord ? 0 : scriptChange);
    } else {
      if (next === Script.symbol) total += scriptCosts[next];
      inWord = false;
    }
  }
  return total;
}
