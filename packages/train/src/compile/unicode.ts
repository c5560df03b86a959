/** The Unicode model: every character of the BMP, by its frequency within its script. */
import { NAT, RARE_CHARACTER, Script, type UnicodeData } from "#core/internal";
import { costOf, sum } from "./smoothing.js";

/** Scripts that span several blocks or share one. Any other letter's script is its block of 128 code points. */
const SCRIPTS = [
  /[\p{sc=Han}\p{scx=Hira}\p{scx=Kana}\u3000-\u303f\uff01-\uff5e]/u,
  /\p{sc=Hangul}/u,
  /\p{sc=Cyrillic}/u,
  /\p{sc=Greek}/u,
  /\p{scx=Arabic}/u,
  /\p{sc=Armenian}/u,
  /\p{sc=Hebrew}/u,
  /\p{sc=Ethiopic}/u,
  /\p{sc=Cans}/u,
  /\p{sc=Yi}/u,
];
const BLOCK_SCRIPTS = 200;

/** This share of a script's frequency is spread evenly over its characters; all of it, where no corpus has the script. */
const EVEN_SHARE = 0.03;
/** A small letter's frequency lends this much to its capital. */
const CAPITALS = 0.15;

const RAREST_SCRIPT = 1e-4;

const UNASSIGNED = 22 * NAT;
const BEYOND_BMP = 7 * NAT;

function asciiCost(character: string): number {
  if (character === " ") return 2 * NAT;
  if (/[\t\n\r,.]/.test(character)) return 3.5 * NAT;
  if (/\d/.test(character)) return 4 * NAT;
  if (character === "\0" || character === "\x1b") return 8 * NAT;
  return /[!-~]/.test(character) ? 5 * NAT : 16 * NAT;
}

function scriptOf(character: string): number {
  if (/[a-z]/i.test(character)) return Script.latin;
  if (character < "\x80") return Script.neutral;
  if (/\p{sc=Latin}/u.test(character) && character < "\uff00") return Script.latin;
  // Modifier letters belong to the word that they stand in, whatever its script.
  if (/[\u02b0-\u036f\u200c\u200d]/.test(character)) return Script.mark;
  const listed = SCRIPTS.findIndex((script) => script.test(character));
  if (listed >= 0 && (character > "\u0370" || /\p{L}/u.test(character))) return Script.first + listed;
  if (/\p{sc=Inherited}/u.test(character)) return Script.mark;
  if (/[\p{sc=Common}\p{C}]/u.test(character)) return Script.symbol;
  return Script.first + SCRIPTS.length + ((character.charCodeAt(0) >> 7) % BLOCK_SCRIPTS);
}

export function compileUnicode(counted: Float64Array): UnicodeData {
  const characters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  const scripts = Uint8Array.from(characters, scriptOf);
  const assigned = characters.map((character) => !/[\p{Cn}\p{Cc}\p{Cs}\p{Co}]/u.test(character));
  const mass = characters.map((character, code) => {
    const small = character.toLowerCase();
    return counted[code] + (small !== character ? CAPITALS * counted[small.charCodeAt(0)] : 0);
  });
  const totals = new Float64Array(256);
  const members = new Float64Array(256);
  scripts.forEach((script, code) => {
    totals[script] += assigned[code] ? mass[code] : 0;
    members[script] += assigned[code] ? 1 : 0;
  });
  const costs = scripts.map((script, code) => {
    if (script === Script.neutral) return asciiCost(characters[code]);
    if (code === RARE_CHARACTER) return BEYOND_BMP;
    if (!assigned[code]) return UNASSIGNED;
    const even = 1 / members[script];
    return costOf(totals[script] > 0 ? ((1 - EVEN_SHARE) * mass[code]) / totals[script] + EVEN_SHARE * even : even, 4);
  });
  const total = sum(totals);
  const scriptCosts = Uint8Array.from(totals, (mass) => costOf(Math.max(RAREST_SCRIPT, mass / total)));
  return { scripts, scriptCosts, costs };
}
