/** A label in a text. */
export interface Found {
  label: string;
  index: number;
  /** Set where another declaration says what the file is in. This one changes only if it names the same. */
  secondary?: boolean;
  /** For a declaration that is left out: what to insert for a label. */
  insert?: (label: string) => string;
}

/** The first group of each match. The pattern has the flag `d`; `offset` is where the text starts in the whole. */
export function labelsIn(text: string, pattern: RegExp, offset = 0): Found[] {
  const matches = pattern.global ? [...text.matchAll(pattern)] : [pattern.exec(text)];
  return matches.flatMap((match) =>
    match?.indices?.[1] ? { label: match[1], index: offset + match.indices[1][0] } : [],
  );
}

/** The first lines of a text, or as much of them as a declaration could be in. */
export function firstLines(text: string, count: number): string {
  return new RegExp(`^(?:.{0,1000}(?:\\r\\n?|\\n)?){${count}}`).exec(text)?.[0] ?? "";
}
