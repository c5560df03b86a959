/**
 * What `scan --html` puts into the review page, for its writer and its reader. Every file has a short row, and all the
 * rows are read at once. The rest is in blocks that are unpacked when they are needed. Both are gzipped JSON in base64.
 */
import type { Hold, Outcome } from "#core/internal";
import type { Fate, ShownFile, ShownRecord } from "./choice.js";

export interface PageHeader {
  /** The same for two scans that found the same, so that a browser can keep the choices. */
  id: string;
  folder: string;
  windows: boolean;
  /** The number of the first file in each block. */
  starts: number[];
}

export const FINDINGS = [
  "doubtful",
  "malformed",
  "mixed",
  "held",
  "garbled",
  "name",
  "unreadable",
  "unexpected",
  "neighbours",
] as const;
export type Finding = (typeof FINDINGS)[number];

/** `name` is the likely reading of a path that is not UTF-8. */
export type PackedRow = [
  path: string,
  category: string,
  fate: Fate,
  findings: Finding[],
  confidence: number | null,
  bom: 0 | 1,
  name?: string,
];

export interface PackedFile {
  record: ShownRecord;
  /** The bytes are one character each. */
  excerpt: [offset: number, line: number, bytes: string][];
  /** A character for each outcome: its place in PLAIN followed by `holds`. */
  whole: string;
  mixed?: string;
  holds: Hold[];
}

const PLAIN: Outcome[] = ["converted", "unchanged", "invalid"];
const ZERO = 0x30;

export function packFile({ record, excerpt, outcomes: { whole, mixed } }: ShownFile): PackedFile {
  const table = [...PLAIN];
  const placeOf = (outcome: Outcome): number =>
    table.includes(outcome) ? table.indexOf(outcome) : table.push(outcome) - 1;
  const pack = (outcomes: Outcome[]): string => String.fromCharCode(...outcomes.map((one) => ZERO + placeOf(one)));
  return {
    record,
    excerpt: excerpt.map(({ offset, line, bytes }) => [
      offset,
      line,
      Reflect.apply(String.fromCharCode, undefined, bytes),
    ]),
    whole: pack(whole),
    mixed: mixed && pack([mixed.found, ...mixed.lines]),
    holds: table.slice(PLAIN.length) as Hold[],
  };
}

export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function unpackFile({ record, excerpt, whole, mixed, holds }: PackedFile): ShownFile {
  const table = [...PLAIN, ...holds];
  const unpack = (codes: string): Outcome[] => codes.split("").map((code) => table[code.charCodeAt(0) - ZERO]);
  const [found, ...lines] = unpack(mixed ?? "");
  return {
    record,
    excerpt: excerpt.map(([offset, line, text]) => ({ offset, line, bytes: bytesOf(text) })),
    outcomes: { whole: unpack(whole), mixed: found && { found, lines } },
  };
}
