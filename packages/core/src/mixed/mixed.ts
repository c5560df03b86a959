/**
 * Inputs whose parts are in different encodings, such as logs that several programs appended to. parts.ts cuts an
 * input into lines and fields, sample.ts finds the encodings and the evidence for them, and line-splitter.ts gives each
 * part its own. Only an input with evidence of a mixture is read by that last, slow step.
 */
import { platform } from "#platform";
import { createDetector, detect } from "../detect/detector.js";
import { resolveEncoding } from "../encoding/labels.js";
import { ASCII, ENCODINGS, type Encoding, isLegacyPart, startsWithBom, UTF8 } from "../encoding/table.js";
import type { Position } from "../errors.js";
import { byteString, concat } from "../io/input.js";
import { NO_BYTES, type Passes, readThrough, through } from "../io/pass.js";
import { DECISIVE_NATS, MIN_CONFIDENCE, WORTH_LISTING } from "../model/parameters.js";
import { rulesFor } from "../options.js";
import type { Candidate, Detection, Detector, EncodingName, Options } from "../types.js";
import { type Layout, LineSplitter } from "./line-splitter.js";
import { hasBrokenLineEnd, hasDesignation, PartReader, type Utf16Parts } from "./parts.js";
import { type LineRange, RangeList } from "./ranges.js";
import { confidenceIn, isText, Sample } from "./sample.js";
import { hasReturnBeforeEveryLf, ReturnRemover } from "./stray-returns.js";

export interface Mixed {
  /** The code pages and double-byte encodings among the ranges. */
  legacy: EncodingName[];
  /** The probability that the least sure part has the text that was written. */
  confidence: number;
  /** The readings of the lines in the first legacy encoding. */
  candidates: Candidate[];
  /** The first 10,000 of `rangeCount`. */
  ranges: LineRange[];
  rangeCount: number;
  /** Set for UTF-16 that has had a one-byte CR put before each LF. */
  strayReturns?: true;
  /** The first place where it is not clear which encoding the text is in. The confidence is then 0. */
  unclear?: Position;
}

/** What the caller has said of the lines that are not Unicode, and how sure a mixture must be to overrule that. */
export interface Known {
  encoding: Encoding;
  minConfidence: number;
}

const probabilityOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** The line ranges of a mixed input, or undefined for one that is not. `detection` is that of the whole input. */
export function* findMixed(
  detection: Detection,
  options: Options & { ignoreFormat?: boolean },
  known?: Known,
): Passes<Mixed | undefined> {
  const rules = rulesFor(options);
  const whole = detection.encoding === null ? undefined : resolveEncoding(detection.encoding);
  // Binary data has no lines, though a zip's header has the bytes of a line end in UTF-16.
  if (detection.method === "binary" && !options.ignoreFormat) return undefined;
  if (!rules.hasModels || !rules.allows(UTF8) || whole?.family === "utf32" || whole?.family === "ebcdic")
    return undefined;

  const signs = yield* findSigns();
  let utf16: Utf16Parts | undefined;
  if (
    whole?.family === "utf16" ||
    (signs.nul && ENCODINGS.some((row) => row.family === "utf16" && rules.allows(row)))
  ) {
    const restored = (yield* hasReturnBeforeEveryLf()) ? yield* withoutStrayReturns(options) : undefined;
    if (restored) return restored;
    const first = whole?.family === "utf16" ? whole : undefined;
    if ((yield* surveyUtf16({ first }, options)).mixed) utf16 = { first };
    else if (first || detection.method === "binary") return undefined;
  }
  const escapes = signs.escapes && whole?.family !== "escape" && whole !== ASCII;
  const sound = whole && !detection.malformed;
  if (sound && !isLegacyPart(whole) && !escapes && !utf16) return undefined;

  const sample = new Sample(options);
  const onlyNovel = !utf16 && !signs.escapes;
  yield* readAll(new PartReader({ utf16, onlyNovel }, options, (part) => sample.add(part)));
  const fits = !!sound && isLegacyPart(whole) && isText(detection);
  const sure = fits && detection.confidence >= MIN_CONFIDENCE;
  const main = sure ? (known?.encoding ?? whole) : sample.mainEncoding(known?.encoding);
  // Where one encoding fits and the doubt is only which, its rivals are no second encodings.
  const found =
    main && !known && sure === fits ? sample.legacyEncodings(main, sure) : { legacy: main ? [main] : [], evidence: 0 };
  if (main && found.legacy.length === 0 && !sure && !utf16) return undefined;
  const proven = sample.hasProvenPart || (whole === UTF8 && main);
  const evidence = proven ? DECISIVE_NATS : found.evidence + (main ? sample.evidenceOfUtf8(found.legacy) : 0);
  if (evidence === 0 || probabilityOf(evidence) < (known?.minConfidence ?? 0)) return undefined;
  const mixed = yield* findRanges({ legacy: found.legacy, utf16 }, probabilityOf(evidence), options, known);
  // Rare kanji and drawings are no text as a whole, and no better for being shared out among code pages.
  const inVain = sound && !sure && !proven && evidence === found.evidence && mixed && mixed.confidence < WORTH_LISTING;
  return inVain ? undefined : mixed;
}

/** A quick reading that spares most ASCII and UTF-8 input any other. */
function* findSigns(): Passes<{ nul: boolean; escapes: boolean }> {
  const signs = { nul: false, escapes: false };
  let last = NO_BYTES;
  yield* readThrough((chunk) => {
    signs.nul ||= platform.indexOf(chunk, 0, 0) >= 0;
    signs.escapes ||= hasDesignation(chunk) || hasDesignation(concat([last, chunk.subarray(0, 2)]));
    last = new Uint8Array(chunk.subarray(-2));
  });
  return signs;
}

function* readAll(reader: PartReader | LineSplitter): Passes<void> {
  yield reader;
  reader.end();
}

/** Whether UTF-16 stands beside narrow text or its other byte order, or is broken; and the number of the last line. */
function* surveyUtf16(utf16: Utf16Parts, options: Options): Passes<{ mixed: boolean; lines: number }> {
  const orders = new Set<Encoding>();
  let [narrow, broken, units, nuls, lines] = [false, false, 0, 0, 1];
  // UTF-16 that begins and ends inside one narrow line is a string in a program or a record.
  let standsAlone = !!utf16.first;
  // Whether the last part was UTF-16, and did not end with a narrow line end.
  let inUtf16 = false;
  const reader = new PartReader({ utf16 }, options, ({ bytes, encoding, unclear, line, offset }) => {
    standsAlone ||= inUtf16 && line > lines;
    [lines, inUtf16] = [line, false];
    if (encoding?.family === "utf16") {
      inUtf16 = bytes.at(-1) !== 0x0a || bytes.at(-2) === 0;
      standsAlone ||= offset === 0 || startsWithBom(bytes, encoding);
      orders.add(encoding);
      // Padding is no text, and counts against the units beside it.
      units += byteString(bytes).replace(/(\p{Cc})\1{2,}/gu, "").length - bytes.length / 2;
      broken ||= !!unclear && hasBrokenLineEnd(bytes, encoding);
    } else {
      if (unclear) nuls += bytes.filter((byte) => byte === 0).length;
      // A run of rare hanzi can be cheaper byte by byte, but is then no text in any encoding.
      narrow ||= !utf16.first || nuls > 0 || isText(detect(bytes, options));
    }
  });
  yield* readAll(reader);
  // Narrow text that is full of NULs looks like UTF-16 here and there by chance.
  return { mixed: (narrow || broken || orders.size > 1) && units > nuls && (standsAlone || inUtf16), lines };
}

/** Undefined where all the lines turn out to be in one encoding. */
function* findRanges(layout: Layout, prior: number, options: Options, known?: Known): Passes<Mixed | undefined> {
  const list = new RangeList();
  // Each legacy encoding's lines are detected by themselves. The other encodings have no detector.
  const used = new Map<Encoding, Detector | undefined>();
  let margin = DECISIVE_NATS;
  let unclear: Position | undefined;
  const splitter = new LineSplitter(layout, options, (piece) => {
    const { bytes, encoding, offset, line } = piece;
    list.add(piece);
    margin = Math.min(margin, piece.margin);
    if (piece.unclear) unclear ??= { offset, line };
    if (encoding === ASCII) return;
    if (!used.has(encoding)) used.set(encoding, isLegacyPart(encoding) && !known ? createDetector(options) : undefined);
    used.get(encoding)?.write(bytes);
  });
  yield* readAll(splitter);
  if (used.size < 2 && !layout.utf16) return undefined;

  const legacy = layout.legacy.filter((encoding) => used.has(encoding));
  const detections = legacy.map((encoding) => used.get(encoding)?.end());
  const confidences = detections.map((detection, at) => (detection ? confidenceIn(detection, legacy[at]) : 1));
  return {
    legacy: legacy.map(({ name }) => name),
    confidence: unclear ? 0 : Math.min(prior, probabilityOf(margin), ...confidences),
    candidates: detections[0]?.candidates ?? [],
    ranges: list.ranges,
    rangeCount: list.count,
    ...(unclear && { unclear }),
  };
}

/** Undefined unless taking the CRs out leaves sound UTF-16, and nothing else. */
function* withoutStrayReturns(options: Options): Passes<Mixed | undefined> {
  const remover = (): ReturnRemover => new ReturnRemover();
  const { encoding, confidence, malformed } = yield* through(detectAll(options), remover);
  const first = ENCODINGS.find(({ name, family }) => name === encoding && family === "utf16");
  if (!first || malformed) return undefined;
  const { mixed, lines } = yield* through(surveyUtf16({ first }, options), remover);
  const ranges = [{ firstLine: 1, lastLine: lines, offset: 0, encoding: first.name }];
  return mixed ? undefined : { legacy: [], confidence, candidates: [], ranges, rangeCount: 1, strayReturns: true };
}

export function* detectAll(options: Options): Passes<Detection> {
  const detector = createDetector(options);
  yield detector;
  return detector.end();
}

/** "lines 1-4 UTF-8, line 5 GBK", and how many more there are. */
export function describeRanges({ ranges, rangeCount, strayReturns, unclear }: Mixed, most = 6): string {
  const parts = ranges
    .slice(0, most)
    .map(
      ({ firstLine, lastLine, encoding }) =>
        `${firstLine === lastLine ? `line ${firstLine}` : `lines ${firstLine}-${lastLine}`} ${encoding}`,
    );
  return [
    parts.join(", "),
    rangeCount > parts.length ? ` and ${rangeCount - parts.length} more ranges` : "",
    strayReturns ? " with line ends rewritten byte by byte" : "",
    unclear ? `, unclear at line ${unclear.line}` : "",
  ].join("");
}
