/** A person's word on a file, and what `convert --report --mixed` then does with it. */
import type { Detection, Malformed, Mixed } from "#core";
import { ENCODINGS, type Hold, type Outcome, type Outcomes, type Passage, withLegacy } from "#core/internal";

/** The fields that the review page adds to a report's record. */
export interface Choice {
  choice?: string;
  whole?: true;
  skip?: true;
  ignoreFormat?: true;
}

/** The fields of a report's record that the pages show. */
export interface ShownRecord extends Detection {
  path: string;
  size: number;
  minConfidence: number;
  sha256?: string | null;
  relative?: string;
  error?: string;
  malformed?: Malformed & { line?: number };
  mixed?: Mixed;
  held?: Hold;
  neighbours?: { encoding: string | null; confidence: number };
  garbled?: { steps: { was: string; readAs: string }[]; line: number; before: string; after: string };
  name?: { encoding: string | null; confidence: number; text: string };
}

export interface ShownFile {
  record: ShownRecord;
  excerpt: Passage[];
  outcomes: Outcomes;
}

/** An unsettled file is left as it is, and makes the command exit 1. */
export type Fate = "unsettled" | "converted" | "unchanged" | "skipped";

export interface Verdict {
  fate: Fate;
  outcome: Outcome;
  doubtful: boolean;
}

const PLACES = new Map(ENCODINGS.map(({ name }, place) => [name, place]));

/** For a mixed file, `encoding` is that of its legacy lines, unless it is for the `whole`. */
export function outcomeOf({ outcomes }: ShownFile, encoding: string, whole = false): Outcome {
  const list = outcomes.mixed && !whole ? outcomes.mixed.lines : outcomes.whole;
  return list[PLACES.get(encoding) ?? -1] ?? "invalid";
}

export const isBinary = ({ method, mixed }: ShownRecord): boolean => method === "binary" && !mixed;

export const isDoubtful = (record: ShownRecord): boolean =>
  record.error === undefined && !isBinary(record) && (record.mixed ?? record).confidence < record.minConfidence;

function outcomeAsFound(file: ShownFile): Outcome {
  const { record, outcomes } = file;
  if (outcomes.mixed) return outcomes.mixed.found;
  if (isBinary(record)) return "unchanged";
  if (record.encoding === null || record.malformed) return "invalid";
  return record.held ?? (outcomeOf(file, record.encoding) === "unchanged" ? "unchanged" : "converted");
}

export function verdictOf(file: ShownFile, { choice, whole, skip, ignoreFormat }: Choice): Verdict {
  const outcome = choice ? outcomeOf(file, choice, whole) : outcomeAsFound(file);
  const doubtful = !choice && isDoubtful(file.record);
  const held = typeof outcome === "object" && !ignoreFormat;
  const refused = doubtful || held || outcome === "invalid";
  const fate = skip ? "skipped" : refused ? "unsettled" : outcome === "unchanged" ? outcome : "converted";
  return { fate, outcome, doubtful };
}

/** What the file is read as: an encoding, line ranges, or nothing. */
export function sourceOf({ encoding, mixed }: ShownRecord, { choice, whole }: Choice): string | Mixed | undefined {
  if (!mixed || (choice && whole)) return choice ?? encoding ?? undefined;
  return choice ? withLegacy(mixed, choice) : mixed;
}
