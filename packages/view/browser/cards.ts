/** A file's readings: the detector's candidates, and those of all the other encodings in which it is valid. */
import {
  decodePart,
  ENCODINGS,
  findTellingBytes,
  hasByteLines,
  type Outcome,
  readingOf,
  runPasses,
  startOfDifference,
  stretchesOf,
  WORTH_LISTING,
} from "#core/internal";
import { outcomeOf, type ShownFile } from "#view";
import type { Card } from "./readings.js";

export interface Cards {
  likely: Card[];
  rest: number | undefined;
  others(): Card[];
}

export function warningOf(outcome: Outcome): string | undefined {
  if (outcome === "invalid") return "not valid for this file";
  return typeof outcome === "object" ? "held back" : undefined;
}

/** Unless they are for the `whole`, a mixed file's cards are for the lines of its first legacy encoding. */
export function cardsOf(file: ShownFile, whole: boolean): Cards {
  const { record, excerpt } = file;
  const mixed = whole ? undefined : record.mixed;
  const found = (mixed ?? record).candidates;
  const candidates =
    mixed && found.length === 0
      ? [{ encoding: mixed.legacy[0], confidence: mixed.confidence, language: null, sameAs: [] }]
      : found;
  const rivals = candidates.slice(0, 2).map(({ encoding }) => encoding);

  const stretches = stretchesOf(excerpt, record.size, mixed ?? "UTF-8").filter(
    ({ encoding }) => !mixed || encoding === mixed.legacy[0],
  );
  const telling = stretches.filter(({ bytes }) => rivals.length > 0 && startOfDifference(bytes, rivals) >= 0);
  const sample = telling.length > 0 ? telling : stretches;
  // Nothing can follow a stretch that is cut in mid-line, and so perhaps in mid-character.
  const broken = sample.findIndex(({ bytes, cut }) => cut && !(rivals.every(hasByteLines) && bytes.at(-1) === 0x0a));
  const joined = Uint8Array.from(
    sample.slice(0, broken < 0 ? undefined : broken + 1).flatMap(({ bytes }) => [...bytes]),
  );
  const bytes = runPasses(findTellingBytes(candidates), joined);

  const cardOf = (encoding: string): Card => {
    const outcome = outcomeOf(file, encoding, whole);
    const text = readingOf(bytes, encoding);
    return {
      encoding,
      sameAs: [],
      text: broken < 0 ? text : text.replace(/\ufffd?$/, "…").replace(/……$/, "…"),
      warning: warningOf(outcome),
      disabled: outcome === "invalid",
    };
  };
  const others = (): Card[] => {
    const listed = new Set(candidates.flatMap(({ encoding, sameAs }) => [encoding, ...sameAs]));
    const byText = new Map<string, Card>();
    for (const { name } of ENCODINGS) {
      if (listed.has(name) || outcomeOf(file, name, whole) === "invalid") continue;
      const text = stretches.map((stretch) => decodePart(stretch.bytes, name, !stretch.cut)).join("");
      if (!byText.get(text)?.sameAs.push(name)) byText.set(text, cardOf(name));
    }
    return [...byText.values()];
  };
  const rest = 1 - candidates.reduce((sum, { confidence }) => sum + confidence, 0);
  return {
    likely: candidates.map((candidate) => ({ ...cardOf(candidate.encoding), ...candidate })),
    rest: candidates.length > 0 && rest >= WORTH_LISTING ? rest : undefined,
    others,
  };
}
