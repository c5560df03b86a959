/** Files whose lines are in different encodings, such as logs that several programs appended to. */

import { resolveEncoding } from "../encoding/labels.js";
import { type Encoding, isWide, UTF8 } from "../encoding/table.js";
import type { Passes } from "../io/pass.js";
import { rulesFor } from "../options.js";
import type { Candidate, Detection, Options } from "../types.js";
import { LineSplitter } from "./line-splitter.js";
import { surveyLines } from "./survey.js";

export interface LineRange {
  /** From 1, and inclusive. ASCII lines belong to the range before them. */
  firstLine: number;
  lastLine: number;
  /** Of the first byte. */
  offset: number;
  encoding: string;
}

export interface Mixed {
  /** The encodings of the lines that are not UTF-8. */
  legacy: string[];
  /** That those are the right ones. */
  confidence: number;
  /** The readings of the lines that are not UTF-8. */
  candidates: Candidate[];
  /** The first `MOST_RANGES` of `rangeCount`. */
  ranges: LineRange[];
  rangeCount: number;
}

const MOST_RANGES = 10_000;

/** In nats. The more lines a file has, the more a run of them must prove, or chance would make some file mixed. */
const proofNeeded = (lines: number): number => 7 + Math.log(lines);

/** Below this, lines that are not UTF-8 in a UTF-8 file are damage and not text. */
const LEGACY_TEXT = 0.3;

/** The line ranges of a mixed input, or undefined for one that is not. `legacy` names the lines that are not UTF-8. */
export function* findMixed(detection: Detection, options: Options, legacy?: Encoding): Passes<Mixed | undefined> {
  const { encoding, method, malformed } = detection;
  const suspect =
    encoding === UTF8.name ? malformed : method === "model" && !isWide(resolveEncoding(encoding as string));
  if (!suspect || !rulesFor(options).allows(UTF8)) return undefined;
  const survey = yield* surveyLines(detection, options, legacy);
  if (!survey || (encoding === UTF8.name && survey.confidence < LEGACY_TEXT)) return undefined;

  const ranges: LineRange[] = [];
  /** For each encoding, the most that one run of lines spoke for it. */
  const proofs = new Map<Encoding, number>();
  let range: LineRange | undefined;
  let rangeCount = 0;
  let proof = 0;
  let lines = 0;
  const splitter = new LineSplitter(survey.legacy, options.models, ({ line, offset, highBytes, encoding, lead }) => {
    if (highBytes > 0 && encoding.name !== range?.encoding) {
      range = { firstLine: range ? line : 1, lastLine: line, offset: range ? offset : 0, encoding: encoding.name };
      if (rangeCount++ < MOST_RANGES) ranges.push(range);
      proof = 0;
    }
    if (range) range.lastLine = line;
    if (highBytes === 0) return;
    lines++;
    proof += lead;
    proofs.set(encoding, Math.max(proof, proofs.get(encoding) ?? 0));
  });
  yield splitter;
  splitter.end();

  if ([...proofs.values()].filter((best) => best > proofNeeded(lines)).length < 2) return undefined;
  const { confidence, candidates } = survey;
  return { legacy: survey.legacy.map(({ name }) => name), confidence, candidates, ranges, rangeCount };
}

/** "lines 1-4 UTF-8, line 5 GBK", and how many more there are. */
export function describeRanges({ ranges, rangeCount }: Mixed, most = 6): string {
  const parts = ranges
    .slice(0, most)
    .map(
      ({ firstLine, lastLine, encoding }) =>
        `${firstLine === lastLine ? `line ${firstLine}` : `lines ${firstLine}-${lastLine}`} ${encoding}`,
    );
  return parts.join(", ") + (rangeCount > parts.length ? ` and ${rangeCount - parts.length} more ranges` : "");
}
