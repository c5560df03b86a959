/**
 * Whether valid UTF-8 is plainly UTF-8, decided without models. Only two-byte sequences arise by chance: one in six
 * of GBK's common hanzi is one. Read as UTF-8 they are rare letters, or scripts and symbols run together.
 */
import { codePointAt, sequenceLength } from "../../encoding/utf8.js";
import { isLetter, isSmall } from "../../io/ascii.js";
import type { Block } from "../../io/blocks.js";

/** The everyday characters in two-byte UTF-8, by what an ordinary run of them is made of. */
const LATIN = /^(?:[À-ÖØ-öø-ľŁ-ňŊ-žƠơƯưǍ-ǜȘ-țƁƆƊƏƐƘƙɓɔɖɗəɛɣɲʻʼ]|[\u0300-\u036f])+$/;
const OTHER_SCRIPT = /^(?:[Ά-Ϋ]?[ά-ώ]*|[Ά-Ϋ]+|[Ѐ-ЯҐ]?[а-џґ]*|[Ѐ-ЯҐ]+|[Ա-Ֆա-և]+|[א-ת]+|[،-٩پچژکگی۔۰-۹]+)$/;

/** UTF-8 that was read as a Western page and saved again. No legacy text is UTF-8 twice over. */
const TWICE = /^(?:[Â-ß][\x80-\xbfŒœŠšŸŽžƒˆ˜])+$/;

/** More different characters than this, all well-formed, are no accident. */
const ENOUGH = 24;
/** Nor are characters in so many different places inside small ASCII words, however rare they are. */
const ENOUGH_PLACES = 12;
/** A long text that repeats itself has nothing more to show after so many runs. */
const MOST_RUNS = 1000;

/** Accented Latin letters stand beside ASCII ones, as other scripts do not; and Chinese doubles its characters. */
function isOrdinary(run: string, besideAscii: boolean): boolean {
  if (run.length === 1) return run <= "ÿ" || (besideAscii ? LATIN : OTHER_SCRIPT).test(run);
  if (run === "\u00a0".repeat(run.length) || TWICE.test(run)) return true;
  return besideAscii ? LATIN.test(run) : run !== run[0].repeat(run.length) && OTHER_SCRIPT.test(run);
}

/** Whether these blocks of UTF-8 leave no room for a legacy reading. */
export function isPlainUtf8(blocks: readonly Block[]): boolean {
  let different = "";
  let ordinary = true;
  let runs = 0;
  let places: Set<string> | undefined;
  for (const { bytes, start, end } of blocks) {
    for (let at = start; at < end && runs < MOST_RUNS; at++) {
      if (bytes[at] < 0xc0) continue;
      const from = at;
      let run = "";
      for (
        let length = sequenceLength(bytes, at);
        length > 1 && run.length < ENOUGH;
        length = sequenceLength(bytes, at)
      ) {
        if (length > 2) return true;
        const character = String.fromCharCode(codePointAt(bytes, at, 2));
        if (!different.includes(character)) different += character;
        run += character;
        at += 2;
        if (at >= end) break;
      }
      if (different.length > ENOUGH) return true;
      if (run === "") continue;
      runs++;
      ordinary &&= isOrdinary(run, isLetter(bytes[from - 1]) || isLetter(bytes[at]));
      if (!ordinary && isSmall(bytes[from - 1]) && isSmall(bytes[at])) {
        places ??= new Set();
        if (places.add(`${bytes[from - 1]}${run}${bytes[at]}`).size >= ENOUGH_PLACES) return true;
      }
      at--;
    }
  }
  return ordinary;
}
