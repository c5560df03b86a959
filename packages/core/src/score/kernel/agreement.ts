/** Which encodings give the same text for the bytes at hand. */
import { LENGTH_SHIFT, readCharacter } from "../../model/code-table.js";
import { NO_CHARACTER, RARE_CHARACTER } from "../../model/format.js";
import { giveSameText } from "./host.js";
import type { Page } from "./layout.js";
import { isWaiting, remove } from "./queue.js";
import { Entry, report } from "./report.js";
import { sample, size } from "./sample.js";
import { codesOf, tables } from "./tables.js";
import { columnsAlike } from "./vectors.js";

/** Moves a page, and the others that give the same text, from the queue to an entry of the report. */
export function gatherPages(page: Page, entry: number): void {
  let count = 0;
  const { seen, seenCount } = sample;
  const { characters, estimateWidth } = tables;
  for (let first = 0; first < estimateWidth; first += 32) {
    let bits = columnsAlike(characters, estimateWidth, seen, seenCount, page.index, first);
    for (; bits !== 0; bits &= bits - 1) {
      const at = first + 31 - Math.clz32(bits & -bits);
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
