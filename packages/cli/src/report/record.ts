/** One line of a scan report. */
import type { Detection, Malformed, Mixed } from "#core";
import { describeCandidates, describeRanges, type Hold } from "#core/internal";

export const REPORT_VERSION = 2;

/** What reading a file showed. */
export interface Findings extends Detection {
  size: number;
  /** Null for a file that could not be read. */
  sha256: string | null;
  malformed?: Malformed & { line?: number };
  mixed?: Mixed;
  /** Why `convert` would hold it back from UTF-8. */
  held?: Hold;
}

export interface FileRecord extends Findings {
  version: typeof REPORT_VERSION;
  path: string;
  /** Its place under `--out-dir`. */
  relative: string;
  /** The threshold that it was scanned with. */
  minConfidence: number;
  /** Why it could not be read. */
  error?: string;
  /** The encoding that a person chose; for a mixed file, that of the lines that are not UTF-8. */
  choice?: string;
  /** With `choice`: read all of a mixed file in it. */
  whole?: boolean;
  /** A person has said to leave it alone. */
  skip?: boolean;
  /** A person has said to convert it although it is held. */
  ignoreFormat?: boolean;
}

export interface Problem {
  kind: "unreadable" | "mixed" | "malformed" | "doubtful" | "held" | "unexpected";
  detail: string;
}

/** What the summary counts a file under. */
export function categoryOf({ error, mixed, encoding, method }: FileRecord): string {
  if (error !== undefined) return "unreadable";
  if (mixed) return "mixed";
  return encoding ?? (method === "binary" ? "binary" : "unknown");
}

/** Why a file needs a person, if it does. */
export function problemOf(record: FileRecord): Problem | undefined {
  const { error, mixed, malformed, encoding, confidence, candidates, method, held, minConfidence } = record;
  if (error !== undefined) return { kind: "unreadable", detail: error };
  if (mixed) return { kind: "mixed", detail: describeRanges(mixed) };
  if (malformed) {
    const more = malformed.count > 1 ? `, and in ${malformed.count - 1} more places` : "";
    return {
      kind: "malformed",
      detail: `not valid ${encoding} at line ${malformed.line}, byte ${malformed.firstOffset}${more}`,
    };
  }
  if (held) return { kind: "held", detail: `line ${held.line}: ${held.reason}` };
  if (method === "binary" || (encoding !== null && confidence >= minConfidence)) return undefined;
  return { kind: "doubtful", detail: encoding === null ? "no allowed encoding fits" : describeCandidates(candidates) };
}

/** How many files there are in each category, the commonest first. */
export class Tally {
  files = 0;
  private readonly counts = new Map<string, { category: string; plain: number; marked: number }>();

  add(record: FileRecord): void {
    const category = categoryOf(record);
    const row = this.counts.get(category) ?? { category, plain: 0, marked: 0 };
    row[record.bom ? "marked" : "plain"]++;
    this.counts.set(category, row);
    this.files++;
  }

  rows(): { category: string; plain: number; marked: number }[] {
    return [...this.counts.values()].sort(
      (a, b) => b.plain + b.marked - a.plain - a.marked || (a.category < b.category ? -1 : 1),
    );
  }
}
