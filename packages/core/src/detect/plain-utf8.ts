/**
 * Whether valid UTF-8 is plainly UTF-8, decided without models. Only two-byte sequences arise by chance: a quarter
 * of the commonest hanzi in GBK are one. Read as UTF-8 they are rare letters, or scripts and symbols run together.
 */
import { codePointAt, sequenceLength } from "../utf8.js";
import type { Block } from "./blocks.js";
import { isLetter } from "./excerpt.js";

/** The everyday letters of each script in two-byte UTF-8: a word made of one of these is ordinary. */
const ORDINARY_WORD =
  /^(?:[À-ÖØ-öø-ľŁ-ňŊ-žƠơƯưȘ-ț]+|[Ά-Ϋ]?[ά-ώ]*|[Ά-Ϋ]+|[Ѐ-ЯҐ]?[а-џґ]*|[Ѐ-ЯҐ]+|[Ա-Ֆա-և]+|[א-ת]+|[،-٩پچژکگی۔۰-۹]+|[\u00a0-¿×÷])$/;

/** More different characters than this, all well-formed, are no accident. */
const ENOUGH = 24;

/** Accented Latin letters keep the company of plain ones, and Chinese doubles its characters as alphabets do not. */
function isOrdinary(run: string, attached: boolean): boolean {
  return ORDINARY_WORD.test(run) && (attached || (run > "\u0370" && run !== run[0].repeat(run.length)));
}

/** Whether these blocks of valid UTF-8 leave no room for a legacy reading. */
export function isPlainUtf8(blocks: readonly Block[]): boolean {
  let different = "";
  let ordinary = true;
  let looked = 0;
  for (const { bytes, start, end } of blocks) {
    let word = "";
    let attached = false;
    for (let at = start; at <= end; at++) {
      const length = at < end && bytes[at] >= 0xc0 ? sequenceLength(bytes, at) : 1;
      if (length > 2) return true;
      if (length === 2) {
        const character = String.fromCharCode(codePointAt(bytes, at++, 2));
        if (!different.includes(character)) different += character;
        if (different.length > ENOUGH) return true;
        if (word === "") attached = isLetter(bytes[at - 2]);
        word += character;
      }
      if (word === "" || (length === 2 && word.length < ENOUGH)) continue;
      ordinary &&= word.length === 1 ? different.length === 1 || ORDINARY_WORD.test(word) : isOrdinary(word, attached || isLetter(bytes[at]));
      word = "";
      // A long text that repeats itself has nothing more to show.
      if (++looked === 1000) return ordinary;
    }
  }
  return ordinary;
}
