/** Some words of a text with the ASCII around them, short enough to be judged as one. */
import { isAsGoodAsAscii, type Word } from "./words.js";

/** This many characters say all that more would. */
const LONGEST = 400;
/** So many characters that stand alone count. More of them are a table, which any page could hold. */
const MOST_LONE = 3;
/** So much ASCII on either side of a word speaks for its language. */
const AROUND = 40;

/** The words at some indexes, in order, up to about `most` non-ASCII characters. One that has been there before is no further clue, and is left out. */
export function passageOf(text: string, words: Word[], indexes: Iterable<number>, most: number): string {
  const seen = new Set<string>();
  let passage = "";
  let copied = 0;
  let count = 0;
  let lone = 0;
  for (const at of indexes) {
    const word = words[at];
    if (seen.has(word.text) || isAsGoodAsAscii(word.text)) continue;
    if (word.text.length === 1 && ++lone > MOST_LONE) continue;
    seen.add(word.text);
    const floor = Math.max(copied, words[at - 1]?.end ?? 0);
    const lead = text.slice(Math.max(floor, word.start - AROUND), word.start);
    const ceiling = words[at + 1]?.start ?? text.length;
    const trail = text.slice(word.end, Math.min(ceiling, word.end + AROUND));
    // Neither reaches past its line, or ends inside a word.
    const before = lead.replace(lead.length === AROUND ? /^.*[\n\r]|^[A-Za-z]*/s : /^.*[\n\r]/s, "");
    const after = trail.replace(trail.length === AROUND ? /[\n\r].*|[A-Za-z]*$/s : /[\n\r].*/s, "");
    if (passage !== "" && word.start - before.length > copied) passage += "\n";
    passage += before + word.text.slice(0, 2 * most) + after;
    copied = word.end + after.length;
    count += word.text.replace(/[\0-\x7f]/g, "").length;
    if (passage.length >= LONGEST || count >= most) break;
  }
  return passage;
}
