/** Weighted text. Mixing shares the passages and changes only their scale, which keeps the build's memory low. */
import type { Passage } from "../sources/formats.js";

export interface Part {
  texts: string[];
  weights: Float64Array;
  /** Whether each passage starts and ends where a text may. */
  whole: boolean;
  scale: number;
}

/** Its passages' weights, times their lengths, sum to 1; or it is empty. */
export type Text = readonly Part[];

export function textOf(passages: Passage[], whole = true): Text {
  const mass = passages.reduce((sum, [text, weight]) => sum + (whole ? text.length + 1 : 1) * weight, 0);
  if (mass === 0) return [];
  const weights = Float64Array.from(passages, ([, weight]) => weight);
  return [{ texts: passages.map(([text]) => text), weights, whole, scale: 1 / mass }];
}

export function mix(shares: { text: Text; weight: number }[]): Text {
  const total = shares.reduce((sum, { text, weight }) => sum + (text.length > 0 ? weight : 0), 0);
  return shares.flatMap(({ text, weight }) => text.map((part) => ({ ...part, scale: (part.scale * weight) / total })));
}

/** A whole passage comes between two line feeds, which stand for the edges of a text. */
export function* passagesIn(text: Text): Iterable<Passage> {
  for (const { texts, weights, whole, scale } of text) {
    for (let at = 0; at < texts.length; at++) yield [whole ? `\n${texts[at]}\n` : texts[at], weights[at] * scale];
  }
}

/** The whole passages of a text, changed. Those that become empty are dropped. */
export function rewritten(text: Text, change: (passage: string) => string): Text {
  const passages = [...passagesIn(text.filter(({ whole }) => whole))];
  return textOf(
    passages.map(([passage, weight]): Passage => [change(passage.slice(1, -1)), weight]).filter(([passage]) => passage),
  );
}
