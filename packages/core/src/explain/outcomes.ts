/** What a conversion to UTF-8 would do with a file under each encoding that a person could choose for it. */
import { type Hold, inspectFormat } from "../convert/holds.js";
import { MixedDecoder } from "../convert/mixed-decoder.js";
import { findFault, obeyed, readsAs, type Source, sourceOf } from "../convert/source.js";
import { resolveEncoding } from "../encoding/labels.js";
import { StrictDecoder } from "../encoding/strict-decoder.js";
import { ASCII, CESU8, ENCODINGS, type Encoding, isLegacy, UTF8 } from "../encoding/table.js";
import { concat } from "../io/input.js";
import { type Filter, type Passes, through } from "../io/pass.js";
import type { Mixed } from "../mixed/mixed.js";
import { RangeSplitter } from "../mixed/ranges.js";
import type { Detection } from "../types.js";
import { findValidity } from "./validity.js";

export type Outcome = "converted" | "unchanged" | "invalid" | Hold;

type Findings = Detection & { mixed?: Mixed; held?: Hold };

/** The lists are in the order of ENCODINGS. */
export interface Outcomes {
  /** With all of the file read in one encoding. */
  whole: Outcome[];
  /** Of a mixed file: as it was found, and with another encoding for the lines of its first legacy one. */
  mixed?: { found: Outcome; lines: Outcome[] };
}

const OUTPUT = { encoding: UTF8, name: UTF8.name, bom: false };

export function* findOutcomes(findings: Findings, fileName: string): Passes<Outcomes> {
  const { mixed, malformed, method, held } = findings;
  const isAnswer = (encoding: Encoding): boolean => !malformed && readsAs(findings, encoding);
  const open = ENCODINGS.filter((encoding) => !isAnswer(encoding));
  const { invalid, ascii } = yield* findValidity(
    open,
    likelyIn(findings).filter((encoding) => !isAnswer(encoding)),
  );
  const holds = method === "ascii" && !mixed ? new Map<Encoding, Hold>() : yield* findHolds(findings, fileName);

  // Where several encodings give the same text, a mention of any of them holds the file.
  const groups = findings.candidates.map(({ encoding, sameAs }) => [encoding, ...sameAs].map(resolveEncoding));
  const holdAmong = (encodings: Encoding[]): Hold | undefined => encodings.map((one) => holds.get(one)).find(Boolean);
  const whole = ENCODINGS.map((encoding): Outcome => {
    if (invalid.has(encoding)) return "invalid";
    if (encoding === UTF8 || encoding === ASCII || (isAnswer(UTF8) && (isAnswer(encoding) || ascii.has(encoding))))
      return "unchanged";
    if (isAnswer(encoding) && !isLegacy(encoding) && !mixed) return held ?? "converted";
    if (holds.size === 0) return "converted";
    return holdAmong(groups.find(([first]) => first === encoding) ?? [encoding]) ?? "converted";
  });
  if (!mixed) return { whole };
  if (mixed.unclear) return { whole, mixed: { found: "invalid", lines: ENCODINGS.map(() => "invalid") } };

  const source = yield* sourceOf(findings, undefined, mixed, {});
  const fault = yield* findFault(source.open());
  const found = fault ? "invalid" : ((yield* inspectFormat(source, OUTPUT, { fileName })).hold ?? "converted");
  const [first, ...others] = mixed.legacy.map(resolveEncoding);
  const { invalid: invalidThere } = yield* through(findValidity(ENCODINGS.filter(isLegacy), []), () =>
    firstLegacyLines(mixed),
  );
  // A fault that is not in those lines stays, whatever they are read as.
  const hopeless = !first || (fault && !invalidThere.has(first));
  const lines = ENCODINGS.map((encoding): Outcome => {
    if (encoding === first) return found;
    if (hopeless || !isLegacy(encoding) || invalidThere.has(encoding)) return "invalid";
    return holdAmong([encoding, ...others]) ?? "converted";
  });
  return { whole, mixed: { found, lines } };
}

function likelyIn({ encoding: answer, candidates }: Detection): Encoding[] {
  return [...candidates.map(({ encoding }) => resolveEncoding(encoding)), ...(answer === UTF8.name ? [CESU8] : [])];
}

function firstLegacyLines({ ranges, rangeCount, legacy }: Mixed): Filter {
  // What follows the last range of a list that was cut short is of any kind.
  const end = rangeCount > ranges.length ? ranges[ranges.length - 1].offset : Number.POSITIVE_INFINITY;
  const parts: Uint8Array[] = [];
  const splitter = new RangeSplitter(ranges, ({ bytes, encoding, offset }) => {
    if (encoding.name === legacy[0] && offset < end) parts.push(bytes);
  });
  return {
    write(chunk): Uint8Array {
      splitter.write(chunk);
      return concat(parts.splice(0));
    },
  };
}

/**
 * A file is held for its format, whatever it is in, or for naming the encoding that it is in. The words that show
 * either are ASCII, so one reading answers for a whole set of encodings, and a set that is held is halved.
 */
function* findHolds(findings: Findings, fileName: string): Passes<Map<Encoding, Hold>> {
  const { mixed, encoding: answer } = findings;
  const reader = resolveEncoding(answer ?? "latin1");
  function* holdIn(encodings: Encoding[]): Passes<Hold | undefined> {
    const named = obeyed(encodings[0]);
    const source: Source = {
      findings: { ...named, candidates: [{ ...named.candidates[0], sameAs: encodings.map(({ name }) => name) }] },
      encoding: mixed ? undefined : reader,
      valid: true,
      doubt: undefined,
      open: () => (mixed ? new MixedDecoder(mixed, undefined, true) : new StrictDecoder(reader, true)),
    };
    return (yield* inspectFormat(source, OUTPUT, { fileName, from: encodings[0].name, scope: "chosen" })).hold;
  }
  function* search(encodings: Encoding[]): Passes<[Encoding, Hold][]> {
    const hold = yield* holdIn(encodings);
    if (!hold || encodings.length === 1) return hold ? [[encodings[0], hold]] : [];
    const half = encodings.length >> 1;
    return [...(yield* search(encodings.slice(0, half))), ...(yield* search(encodings.slice(half)))];
  }

  const legacy = ENCODINGS.filter(isLegacy);
  if (!(yield* holdIn(legacy))) return new Map();
  // No file names both the commonest encoding and the rarest.
  const always = (yield* holdIn(legacy.slice(0, 1))) && (yield* holdIn(legacy.slice(-1)));
  return new Map(always ? ENCODINGS.map((encoding) => [encoding, always]) : yield* search(legacy));
}
