import { EncsenseError, type Options } from "#core";
import {
  describeRanges,
  ENCODINGS,
  type Encoding,
  findFault,
  findTellingBytes,
  formatConfidence,
  isWide,
  parseHex,
  readingOf,
  rulesFor,
  StrictDecoder,
  WORTH_LISTING,
} from "#core/internal";
import { Content, openInput, STANDARD_INPUT } from "../files/content.js";
import { type DetectionFlags, optionsOf } from "../flags.js";
import { examine } from "../report/examine.js";
import type { Findings } from "../report/record.js";
import { bar, clip, table } from "../table.js";
import { count, printAll } from "../terminal.js";

interface Flags extends DetectionFlags {
  hex?: string;
}

const READING_COLUMNS = 48;
/** In a larger input, encodings are not each searched for their first invalid byte. */
const MOST_SEARCHED = 4 * 1024 * 1024;

const METHODS: Record<Findings["method"], string> = {
  bom: "It starts with a byte order mark.",
  ascii: "Every byte is ASCII.",
  escape: "It has ISO-2022-JP's escape sequences.",
  utf8: "Its non-ASCII bytes form UTF-8 sequences.",
  model: "The language models ranked the readings.",
  binary: "It is binary: it has a binary format's signature, or a mixture of control bytes.",
  none: "No allowed encoding fits.",
};

export async function run(file: string | undefined, flags: Flags): Promise<void> {
  if (file !== undefined && flags.hex !== undefined) throw new EncsenseError("give a file or --hex, not both");
  const options = optionsOf(flags);
  const content =
    flags.hex === undefined ? await openInput(file ?? STANDARD_INPUT) : await Content.spool([parseHex(flags.hex)]);
  const findings = await examine(content, options);
  const { size, method, candidates, malformed, mixed } = findings;
  const telling = await content.run(findTellingBytes(candidates));

  const lines = [`${count(size, "byte")}. ${METHODS[method]}`];
  if (malformed)
    lines.push(
      `Malformed in ${count(malformed.count, "place")}, first at line ${malformed.line}, byte ${malformed.firstOffset}.`,
    );
  if (mixed) lines.push(`Mixed: ${describeRanges(mixed)}.`);
  if (method !== "binary")
    lines.push(...ranking(findings, telling), ...(await losers(content, findings, telling, options)));
  await printAll(lines);
}

function ranking({ candidates }: Findings, telling: Uint8Array): string[] {
  if (candidates.length === 0) return [];
  const rows = candidates.map(({ encoding, confidence, language }) => [
    encoding,
    `${bar(confidence)} ${formatConfidence(confidence)}`,
    language ?? "-",
    clip(readingOf(telling, encoding), READING_COLUMNS),
  ]);
  const rest = 1 - candidates.reduce((sum, { confidence }) => sum + confidence, 0);
  if (rest >= WORTH_LISTING) rows.push(["none of these", `${bar(rest)} ${formatConfidence(rest)}`]);
  const same = candidates
    .filter(({ sameAs }) => sameAs.length > 0)
    .map(({ encoding, sameAs }) => `The same text as ${encoding}: ${sameAs.join(", ")}.`);
  return [
    "",
    ...table([["Encoding", "Confidence", "Language", "Reading"], ...rows]),
    ...(same.length > 0 ? ["", ...same] : []),
  ];
}

/** Why each other encoding is not a candidate. Those with one reason share a line. */
async function losers(content: Content, findings: Findings, telling: Uint8Array, options: Options): Promise<string[]> {
  const listed = new Set(findings.candidates.flatMap(({ encoding, sameAs }) => [encoding, ...sameAs]));
  const reasonFor = async (encoding: Encoding): Promise<string> => {
    if (!rulesFor(options).allows(encoding)) return "not allowed by --include or --exclude";
    if (findings.method === "bom") return "the byte order mark says otherwise";
    const fault =
      findings.size <= MOST_SEARCHED ? await content.run(findFault(new StrictDecoder(encoding))) : undefined;
    if (fault) return `invalid at byte ${fault.offset}`;
    if (findings.method === "escape") return "has no such escape sequences";
    if (findings.method === "utf8" && !isWide(encoding)) return "well-formed UTF-8 is far likelier";
    const reading = readingOf(telling, encoding.name);
    return `${/[\x80-\x9f]/.test(reading) ? "gives control characters" : "unlikely text"}: ${clip(reading, READING_COLUMNS / 2)}`;
  };
  const byReason = new Map<string, string[]>();
  for (const encoding of ENCODINGS.filter(({ name, scoredAs }) => !listed.has(name) && !scoredAs)) {
    const reason = await reasonFor(encoding);
    byReason.set(reason, [...(byReason.get(reason) ?? []), encoding.name]);
  }
  return ["", "Ruled out:", ...table([...byReason].map(([reason, names]) => ["", reason, names.join(", ")]))];
}
