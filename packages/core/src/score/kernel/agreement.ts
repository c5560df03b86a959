/** Which encodings give the same text for the bytes at hand. */
import { LENGTH_SHIFT, readCharacter } from "../../model/code-table.js";
import { NO_CHARACTER, RARE_CHARACTER } from "../../model/format.js";
import { giveSameText } from "./host.js";
import type { Page } from "./layout.js";
import { isWaiting, remove } from "./queue.js";
import { Entry, report } from "./report.js";
import { sample, size } from "./sample.js";
import { codesOf, tables } from "./tables.js";

const LEAD_BYTE = 0x10000;

/** Where `Tables.agreement` has the set of the pages that read a byte, by itself, as a page does. */
function setOf(byte: number, page: number): number {
  return ((page << 7) | (byte & 0x7f)) * (tables.estimateWidth >> 5);
}

/** Fills in those sets for the bytes that were met. */
export function prepareAgreement(): void {
  const { agreement, pages, pageCount } = tables;
  for (let index = 0; index < sample.seenCount; index++) {
    const byte = sample.seen[index];
    if (agreement[setOf(byte, 0)] !== 0) continue;
    for (let page = 0; page < pageCount; page++) {
      const set = setOf(byte, page);
      for (let other = 0, own = characterOf(pages[page], byte); other < pageCount; other++)
        if (characterOf(pages[other], byte) === own) agreement[set + (other >> 5)] |= 1 << other;
    }
  }
}

/** Two single-byte pages agree on a byte that is no character in either. In a multi-byte one, it may lead one. */
function characterOf(page: Page, byte: number): number {
  return page.singles[byte] === NO_CHARACTER && !page.single ? LEAD_BYTE : page.singles[byte];
}

/** Moves a page, and the others that give the same text, from the queue to an entry of the report. */
export function gatherPages(page: Page, entry: number): void {
  let count = 0;
  const { seen, seenCount } = sample;
  const { agreement, pageCount } = tables;
  for (let part = 0; 32 * part < pageCount; part++) {
    let bits = -1;
    for (let index = 0; index < seenCount; index++) bits &= agreement[setOf(seen[index], page.index) + part];
    for (; bits !== 0; bits &= bits - 1) {
      const at = 32 * part + 31 - Math.clz32(bits & -bits);
      if (!isWaiting(at) || (!page.single && at !== page.index && !agreeOnPairs(page, tables.pages[at]))) continue;
      report[entry + Entry.pages + count++] = at;
      remove(at);
    }
  }
  report[entry + Entry.pageCount] = count;
}

/** Whether two multi-byte encodings give the same text, as GBK and EUC-JP do for kana. Most differ in the sample already. */
function agreeOnPairs(a: Page, b: Page): boolean {
  if (b.single) return true;
  const { bytes } = sample;
  const own = codesOf(a);
  const other = codesOf(b);
  let isText = false;
  for (let at = 1, end = size(); at < end; at++) {
    if (bytes[at] < 0x80) continue;
    const read = readCharacter(own, bytes, at, end);
    if (read !== readCharacter(other, bytes, at, end) || (read & 0xffff) === RARE_CHARACTER) return false;
    if ((read & 0xffff) !== NO_CHARACTER) isText = true;
    at += (read >> LENGTH_SHIFT) - 1;
  }
  // Where neither reads a character of the sample, neither will be sure, and the rest of the input can be left unread.
  return !isText || sample.isWhole || giveSameText(a.index, b.index);
}
