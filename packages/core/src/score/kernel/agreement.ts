/** Which encodings give the same text for the bytes at hand. */
import { type CodeTable, LENGTH_SHIFT, readCharacter } from "../../model/code-table.js";
import { NO_CHARACTER, RARE_CHARACTER } from "../../model/format.js";
import type { Page } from "./layout.js";
import { bytes, Coverage, coverage, seen, seenCount, size } from "./sample.js";
import { PAGE_SET } from "./sizes.js";
import { codesOf, tables } from "./tables.js";

/** The pages of one number of a set in which each byte that was met is, by itself, what it is in `page`. */
export function agreeingOnBytes(page: Page, part: number): number {
  const { agreeing } = tables;
  const own = page.index >> 5 === part ? 1 << page.index : 0;
  let bits = coverage >= Coverage.everyByte && seenCount > 0 ? -1 : own;
  for (let index = 0; index < seenCount && bits !== own; index++) {
    const row = rowOf(page, seen[index]);
    // A page agrees with itself, so a row that has been filled is not empty there.
    if (agreeing[row + (page.index >> 5)] === 0) noteAgreeing(page, seen[index]);
    bits &= agreeing[row + part];
  }
  return bits;
}

function rowOf(page: Page, byte: number): number {
  return ((page.index << 7) | (byte & 0x7f)) * PAGE_SET;
}

/** Two single-byte pages agree on a byte that is no character in either. In a multi-byte one, it may lead one. */
function noteAgreeing(page: Page, byte: number): void {
  const character = page.singles[byte];
  for (let index = 0; index < tables.pageCount; index++) {
    const other = tables.pages[index];
    if (other.singles[byte] === character && (character !== NO_CHARACTER || page.single === other.single))
      tables.agreeing[rowOf(page, byte) + (index >> 5)] |= 1 << index;
  }
}

/** Whether two multi-byte encodings read a sample alike, as GBK and EUC-JP do with kana. */
export function agreeOnPairs(a: Page, b: Page): boolean {
  const first = seen[0];
  return coverage === Coverage.complete && a.singles[first] === b.singles[first] && readAlike(codesOf(a), codesOf(b));
}

function readAlike(a: CodeTable, b: CodeTable): boolean {
  for (let at = 0, end = size(); at < end; ) {
    if (bytes[at] < 0x80) {
      at++;
      continue;
    }
    const read = readCharacter(a, bytes, at, end);
    if (read !== readCharacter(b, bytes, at, end) || (read & 0xffff) === RARE_CHARACTER) return false;
    at += read >> LENGTH_SHIFT;
  }
  return true;
}
