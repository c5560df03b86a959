/** The first reading of a file that may be mixed: which encodings its lines could be in. */
import { platform } from "#platform";
import { createDetector, detect, detectUnder } from "../detect/detector.js";
import { isPlainUtf8 } from "../detect/stages/utf8.js";
import { resolveEncoding } from "../encoding/labels.js";
import { ENCODINGS, type Encoding, isLegacy, UTF8 } from "../encoding/table.js";
import { inspectUtf8, isWellFormed } from "../encoding/utf8.js";
import { onlyBlock } from "../io/blocks.js";
import { concat } from "../io/input.js";
import { type Line, LineReader } from "../io/lines.js";
import type { Passes } from "../io/pass.js";
import { rulesFor } from "../options.js";
import type { Candidate, Detection, Options } from "../types.js";
import { DECISIVE, weigher } from "./weigh.js";

export interface Survey {
  /** The legacy encodings, the main one first. */
  legacy: Encoding[];
  /** That the legacy encodings are the right ones. */
  confidence: number;
  /** The readings of the lines that are not UTF-8. */
  candidates: Candidate[];
}

/** A line speaks for a second legacy encoding only with this many non-ASCII bytes, and this much confidence. */
const WITNESS = { highBytes: 16, confidence: 0.9999, kept: 4 };
const MOST_LEGACY = 4;

const NOT_LEGACY = ENCODINGS.filter((encoding) => !isLegacy(encoding)).map(({ name }) => name);

/** Whether most non-ASCII bytes of a line that is not valid UTF-8 stand in ordinary UTF-8 characters all the same. */
export function mayBeDamagedUtf8({ bytes, highBytes }: Line): boolean {
  return (1 - inspectUtf8(bytes).share) * bytes.length < highBytes * 0.4 && isPlainUtf8([onlyBlock(bytes)]);
}

/** Undefined where one encoding must do for all lines. A `known` legacy encoding is taken as given. */
export function* surveyLines(whole: Detection, options: Options, known?: Encoding): Passes<Survey | undefined> {
  const legacyOptions = { ...options, exclude: [...(options.exclude ?? []), ...NOT_LEGACY] };
  const detector = createDetector(legacyOptions);
  const main = whole.method === "model" ? { include: [whole.encoding as string], models: options.models } : undefined;
  const rules = { legacy: rulesFor(legacyOptions), main: main && rulesFor(main) };
  const witnesses = new Map<string, Uint8Array[]>();
  let utf8Lines = 0;
  let legacyBytes = 0;
  let judgedBytes = 0;

  const reader = new LineReader((line) => {
    const { bytes, highBytes } = line;
    if (highBytes === 0) return;
    if (isWellFormed(bytes)) {
      utf8Lines++;
      return;
    }
    if (mayBeDamagedUtf8(line) && detect(bytes, options).encoding === UTF8.name) return;
    detector.write(bytes);
    legacyBytes += bytes.length;
    // Judging a line by itself is slow, so the share of them that is judged falls as the file grows.
    if (known || highBytes < WITNESS.highBytes || judgedBytes > 4096 + 64 * Math.sqrt(legacyBytes)) return;
    judgedBytes += bytes.length;
    // Trying one encoding is quicker than trying all.
    if (rules.main && detectUnder(bytes, rules.main).confidence >= WITNESS.confidence) return;
    const { encoding, confidence, malformed } = detectUnder(bytes, rules.legacy);
    if (encoding === null || confidence < WITNESS.confidence || malformed) return;
    const kept = witnesses.get(encoding) ?? [];
    if (kept.length < WITNESS.kept) witnesses.set(encoding, [...kept, new Uint8Array(bytes)]);
  });
  yield reader;
  reader.end();

  if (known) return { legacy: [known], confidence: 1, candidates: [] };
  if (legacyBytes === 0 || (utf8Lines === 0 && witnesses.size === 0)) return undefined;
  const { encoding, confidence, candidates } = detector.end();
  if (encoding === null) return undefined;
  const legacy = [resolveEncoding(encoding)];
  for (const [name, lines] of witnesses) {
    if (legacy.length < MOST_LEGACY && readsFarBetter(resolveEncoding(name), legacy, lines, options)) {
      legacy.push(resolveEncoding(name));
    }
  }
  if (legacy.length === 1) return utf8Lines > 0 ? { legacy, confidence, candidates } : undefined;
  return {
    legacy,
    confidence: witnesses.has(encoding) || encoding === whole.encoding ? WITNESS.confidence : confidence,
    candidates,
  };
}

/** Kindred code pages differ in a letter here and there, which a garbled word explains as well. Those do not count. */
function readsFarBetter(rival: Encoding, legacy: Encoding[], lines: Uint8Array[], { models }: Options): boolean {
  if (legacy.includes(rival)) return false;
  const bytes = concat(lines);
  const [, ...behind] = weigher([rival, ...legacy], models)(bytes);
  const wordsUnder = ({ name }: Encoding): string[] =>
    platform
      .iconv()
      .decode(bytes, name)
      .match(/[^\0-\x7f]+/g) ?? [];
  const words = wordsUnder(rival);
  return legacy.every((encoding, place) => {
    const others = new Set(wordsUnder(encoding));
    return behind[place] >= DECISIVE && words.filter((word) => others.has(word)).length < words.length / 4;
  });
}
