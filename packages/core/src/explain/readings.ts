/** What a person needs in order to choose among candidates: the part of the input where they differ, as each reads it. */
import { platform } from "#platform";
import { isKoi8U, resolveKoi8U } from "../encoding/koi8.js";
import { resolveEncoding } from "../encoding/labels.js";
import { isWide } from "../encoding/table.js";
import { isWellFormed } from "../encoding/utf8.js";
import { concat } from "../io/input.js";
import { LineReader } from "../io/lines.js";
import { type Passes, runPasses } from "../io/pass.js";
import type { Candidate } from "../types.js";

export interface Reading extends Candidate {
  text: string;
}

/** Lines are collected up to either limit. Input that has no lines of bytes is shown by its head. */
const ENOUGH = { highBytes: 48, lines: 8 };
const HEAD = 512;
/** In characters: the ASCII that is kept on each side of a stretch, and a whole reading. */
const CONTEXT = 14;
const LONGEST = 160;

/** The first lines on which the two best candidates differ. With `skipUtf8`, only among those that are not UTF-8. */
export function* findTellingBytes(candidates: readonly Candidate[], skipUtf8 = false): Passes<Uint8Array> {
  const names = candidates.slice(0, 2).map(({ encoding }) => encoding);
  const byLines = names.length > 0 && !names.some((name) => isWide(resolveEncoding(name)) || name === "ISO-2022-JP");
  const lines: Uint8Array[] = [];
  let head: Uint8Array | undefined;
  let highBytes = 0;
  const full = (): boolean => highBytes >= ENOUGH.highBytes || lines.length >= ENOUGH.lines;
  const reader = new LineReader((line) => {
    if (line.highBytes === 0 || full()) return;
    if (skipUtf8 && isWellFormed(line.bytes)) return;
    const [first, second] = names.map((name) => platform.iconv().decode(line.bytes, name));
    if (first === second) return;
    let same = 0;
    while (second !== undefined && first[same] === second[same]) same++;
    // A long start that both read alike is left out, up to a byte that is never part of another character.
    const start = line.bytes.subarray(0, Math.max(0, same - CONTEXT)).findLastIndex((byte) => byte < 0x30) + 1;
    lines.push(new Uint8Array(line.bytes.subarray(start)));
    highBytes += line.highBytes;
  });
  yield {
    write(chunk): void {
      head ??= new Uint8Array(chunk.subarray(0, HEAD));
      if (byLines) reader.write(chunk);
    },
    get done(): boolean {
      return !byLines || full();
    },
  };
  reader.end();
  return lines.length > 0 ? concat(lines) : (head ?? new Uint8Array(0));
}

/** Some bytes under an encoding, on one line, with long stretches of ASCII left out. */
export function readingOf(bytes: Uint8Array, encoding: string): string {
  const row = resolveEncoding(encoding);
  const codec = isKoi8U(row) ? runPasses(resolveKoi8U(row, null), bytes).codec : undefined;
  const stretches = platform
    .iconv()
    .decode(bytes, codec ?? encoding)
    .trimEnd()
    .split(/([^\0-\x7f]+)/);
  const shortened = stretches.map((stretch, index) => {
    const [first, last] = [index === 0, index === stretches.length - 1];
    if (index % 2 === 1 || stretch.length <= 2 * CONTEXT || (first && last)) return stretch;
    return `${first ? "" : stretch.slice(0, CONTEXT)}…${last ? "" : stretch.slice(-CONTEXT)}`;
  });
  const characters = [
    ...shortened
      .join("")
      .slice(0, 4 * LONGEST)
      .replace(/[\r\n]+/g, " ↵ ")
      .replaceAll("\t", " "),
  ];
  return characters.slice(0, LONGEST).join("") + (characters.length > LONGEST ? "…" : "");
}

export function* findReadings(candidates: readonly Candidate[], skipUtf8 = false): Passes<Reading[]> {
  const bytes = yield* findTellingBytes(candidates, skipUtf8);
  return candidates.map((candidate) => ({ ...candidate, text: readingOf(bytes, candidate.encoding) }));
}
