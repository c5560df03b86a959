/** The readings of a file that may be mixed, before its lines are weighed: what its parts could be in. */

import { platform } from "#platform";
import { createDetector, detect } from "../detect/detector.js";
import { hasPair } from "../encoding/codecs/cesu8.js";
import { type Encoding, UTF8 } from "../encoding/table.js";
import { isWellFormed } from "../encoding/utf8.js";
import type { Position } from "../errors.js";
import type { Line } from "../io/lines.js";
import { type Passes, readThrough } from "../io/pass.js";
import type { Detection, Options } from "../types.js";
import { fieldsOf, isStrayByte } from "./fields.js";
import { LineCosts, mayBeDamagedUtf8 } from "./line-costs.js";
import { type LineSample, legacyOnly } from "./line-sample.js";
import { SegmentReader, type WideParts } from "./segments.js";
import { isBrokenWideLine, isOddControl } from "./wide-signs.js";

export interface WideSurvey {
  /** The byte orders that occur. */
  orders: Set<Encoding>;
  narrow: boolean;
  /** Set where some UTF-16 is too damaged to have a byte order. */
  broken?: boolean;
  /** The first place that is neither sound UTF-16 nor narrow text. */
  unclear?: Position;
}

/** So many narrow lines with a NUL in them, and more than there are wide ones, end the search. */
const ENOUGH_STRAY_LINES = 64;
/** What is left of a broken CRLF in UTF-16 makes a line of at most this many bytes. */
const REST_OF_LINE_END = 3;

/**
 * Whether there are UTF-16 and narrow parts. Data that is `binary` so far is given up at its first odd byte. Narrow
 * text that is full of NULs has none: where it looks like UTF-16, that is chance.
 */
export function* surveyWide(parts: WideParts, binary: boolean): Passes<WideSurvey> {
  const survey: WideSurvey = { orders: new Set(), narrow: false };
  const counts = { wide: 0, stray: 0 };
  const reader = new SegmentReader(
    parts,
    ({ bytes, offset, line }) => {
      survey.narrow = true;
      const stray = platform.indexOf(bytes, 0, 0) >= 0;
      if (stray && isBrokenWideLine(bytes)) {
        counts.wide++;
        survey.broken = true;
      } else if (stray && !(survey.broken && bytes.length <= REST_OF_LINE_END)) counts.stray++;
      if (stray || (binary && bytes.some(isOddControl))) survey.unclear ??= { offset, line };
    },
    ({ encoding, unclear, offset, line }) => {
      counts.wide++;
      survey.orders.add(encoding);
      if (unclear) survey.unclear ??= { offset, line };
    },
  );
  const isNarrow = (least: number): boolean => !parts.assumed && counts.stray >= least && counts.stray > counts.wide;
  yield* readThrough((chunk, last) => {
    if (last) reader.end();
    else reader.write(chunk);
    return (binary && survey.unclear !== undefined) || isNarrow(ENOUGH_STRAY_LINES);
  });
  return isNarrow(2) ? { orders: new Set(), narrow: true, unclear: survey.unclear } : survey;
}

/** What the narrow text that is not UTF-8 is in; undefined if there is none. */
export function* surveyLegacy(
  wide: WideParts | undefined,
  likely: Encoding | undefined,
  options: Options,
  sample: LineSample | undefined,
): Passes<Detection | undefined> {
  const detector = createDetector(legacyOnly(options));
  const costs = new LineCosts(likely ? [likely] : [], options.models);
  let any = false;
  const take = (line: Line): void => {
    if (line.highBytes === 0 || isWellFormed(line.bytes) || hasPair(line.bytes)) return;
    for (const part of fieldsOf(line, costs)) {
      const { bytes, highBytes } = part;
      if (isWellFormed(bytes)) continue;
      if (mayBeDamagedUtf8(bytes, highBytes) && detect(bytes, options).encoding === UTF8.name) continue;
      // In UTF-8, such bytes alone are damage.
      any ||= likely !== undefined || !isStrayByte(part);
      detector.write(bytes);
      sample?.take(bytes);
    }
  };
  const reader = new SegmentReader(wide, take, () => undefined);
  yield reader;
  reader.end();
  return any ? detector.end() : undefined;
}
