/** As much of an input as a page has room for: its head, and the lines that a person needs in order to judge it. */
import { UTF8 } from "../encoding/table.js";
import { type Position, START } from "../errors.js";
import { concat } from "../io/input.js";
import { LineReader } from "../io/lines.js";
import { type Passes, readThrough } from "../io/pass.js";
import type { Mixed } from "../mixed/mixed.js";
import { ReturnRemover } from "../mixed/stray-returns.js";
import type { Detection } from "../types.js";
import { decodePart, findFirstNonAscii, hasByteLines, startOfDifference } from "./readings.js";

/** It starts between two characters, but may end inside one. */
export interface Passage extends Position {
  bytes: Uint8Array;
}

type Findings = Detection & { size: number; mixed?: Mixed; held?: Position };
type Span = Position & { length: number };

const LONGEST_LINE = 320;
const RANGES_SHOWN = 12;

/** About `room` bytes, in the order of the input. */
export function* findExcerpt(findings: Findings, room: number): Passes<Passage[]> {
  const { size, method, encoding, mixed } = findings;
  const head = (length: number): Span => ({ ...START, length });
  if (size <= room) return yield* read([head(size)]);
  if (encoding === null && !mixed) return yield* read([head(Math.min(room, LONGEST_LINE))]);
  if ((method === "ascii" && !mixed) || mixed?.strayReturns) return yield* read([head(room)]);

  const spans = [head(room >> 2)];
  const length = Math.min(room >> 1, LONGEST_LINE);
  for (const { offset, firstLine } of mixed?.ranges.slice(0, Math.max(2, Math.min(RANGES_SHOWN, room / length))) ?? [])
    spans.push({ offset, line: firstLine, length });
  const names = mixed?.ranges.map((range) => range.encoding) ?? [encoding as string];
  if (names.every(hasByteLines)) spans.push(...(yield* findLines(findings, room >> 2, length)));
  else if (!mixed) spans.push({ ...(yield* findFirstNonAscii(names[0])), length: room - (room >> 2) });
  return yield* read(spans);
}

/** Lines that are not ASCII, and lines on which the two best readings differ, up to `share` bytes of each; and faults. */
function* findLines(findings: Findings, share: number, longest: number): Passes<Span[]> {
  const { malformed, held, mixed } = findings;
  const rivals = (mixed ?? findings).candidates.slice(0, 2).map(({ encoding }) => encoding);
  const marks = [malformed?.firstOffset, held?.offset, mixed?.unclear?.offset].filter((offset) => offset !== undefined);
  const spans: Span[] = [];
  const left = { any: share, telling: rivals.length > 1 && rivals.every(hasByteLines) ? share : 0 };
  let end = 0;
  let range = 0;
  const reader = new LineReader(({ bytes, highBytes, offset, line }) => {
    end = offset + bytes.length;
    const take = (focus: number): number => {
      const near = bytes.length <= longest ? 0 : Math.max(0, focus - (longest >> 2));
      // A byte below 0x30 is never part of another character, and nor is ASCII that follows only ASCII.
      const plain = bytes.subarray(0, near).every((byte) => byte < 0x80);
      const start = plain ? near : bytes.subarray(0, near).findLastIndex((byte) => byte < 0x30) + 1;
      const length = Math.min(bytes.length - start, longest);
      spans.push({ offset: offset + start, line, length });
      return length;
    };
    for (const mark of marks) if (mark >= offset && mark < end) take(mark - offset);
    if (highBytes === 0) return;
    if (left.any > 0) left.any -= take(bytes.findIndex((byte) => byte >= 0x80));
    while (mixed && mixed.ranges[range + 1]?.offset < end) range++;
    if (left.telling <= 0 || (mixed && mixed.ranges[range].encoding === UTF8.name)) return;
    const difference = startOfDifference(bytes, rivals);
    if (difference >= 0) left.telling -= take(difference);
  });
  yield {
    write: (chunk) => reader.write(chunk),
    get done(): boolean {
      return left.any <= 0 && left.telling <= 0 && marks.every((mark) => mark < end);
    },
  };
  reader.end();
  return spans;
}

function* read(spans: Span[]): Passes<Passage[]> {
  const joined: (Span & { parts: Uint8Array[] })[] = [];
  for (const span of spans.sort((a, b) => a.offset - b.offset)) {
    const last = joined.at(-1);
    if (!last || span.offset > last.offset + last.length) joined.push({ ...span, parts: [] });
    else last.length = Math.max(last.length, span.offset + span.length - last.offset);
  }
  let at = 0;
  yield* readThrough((chunk) => {
    for (const { offset, length, parts } of joined) {
      const [from, to] = [Math.max(0, offset - at), Math.min(chunk.length, offset + length - at)];
      if (from < to) parts.push(new Uint8Array(chunk.subarray(from, to)));
    }
    at += chunk.length;
    return joined.every(({ offset, length }) => offset + length <= at);
  });
  return joined.map(({ offset, line, parts }) => ({ offset, line, bytes: concat(parts) }));
}

/** A stretch of an excerpt that is all in one encoding. */
export interface Stretch extends Passage {
  encoding: string;
  /** Whether something is left out after it. */
  cut: boolean;
}

/** Splits an excerpt of `size` bytes of input where a conversion would change from one encoding to another. */
export function stretchesOf(excerpt: Passage[], size: number, source: string | Mixed): Stretch[] {
  const ranges = typeof source === "string" ? [{ offset: 0, firstLine: 1, encoding: source }] : source.ranges;
  return excerpt.flatMap(({ offset, line, bytes }) => {
    const end = offset + bytes.length;
    if (typeof source !== "string" && source.strayReturns)
      return {
        offset,
        line,
        bytes: new ReturnRemover().write(bytes, true),
        encoding: ranges[0].encoding,
        cut: end < size,
      };
    return ranges.flatMap((range, place) => {
      const [from, to] = [Math.max(offset, range.offset), Math.min(end, ranges[place + 1]?.offset ?? end)];
      if (from >= to) return [];
      const position = { offset: from, line: from === offset ? line : range.firstLine };
      return {
        ...position,
        bytes: bytes.subarray(from - offset, to - offset),
        encoding: range.encoding,
        cut: to === end && end < size,
      };
    });
  });
}

export function textOf({ bytes, encoding, cut }: Stretch): string {
  return decodePart(bytes, encoding, !cut);
}
