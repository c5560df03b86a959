/** Why each encoding that is no candidate lost. */
import type { Options } from "#core";
import {
  ENCODINGS,
  type Encoding,
  findFault,
  isLegacy,
  isWide,
  readingOf,
  resolveEncoding,
  rulesFor,
  StrictDecoder,
} from "#core/internal";
import type { Content } from "../files/content.js";
import type { Findings } from "../report/record.js";
import { clip, table, wrapList } from "../table.js";

const READING_COLUMNS = 24;
const NAME_COLUMNS = 60;
/** In a larger input, encodings are not each searched for their first invalid byte. */
const MOST_SEARCHED = 4 * 1024 * 1024;

/** A kind of reason, and its byte or its reading. */
type Reason = [kind: string, detail?: string];

/** How many details of a kind get a row, those of the commonest encodings first; and the row of the rest. */
const DETAILED: Record<string, { rows: number; rest: string }> = {
  "invalid at byte": { rows: 4, rest: "invalid at other bytes" },
  "unlikely text:": { rows: 7, rest: "other unlikely text" },
  "gives control characters:": { rows: 1, rest: "other control characters" },
};

/** Encodings with one reason share a row. Without `all`, so do the rarer ones with one kind of reason. */
export async function ruledOut(
  content: Content,
  findings: Findings,
  telling: Uint8Array,
  options: Options,
  all: boolean,
): Promise<string[]> {
  const listed = new Set(findings.candidates.flatMap(({ encoding, sameAs }) => [encoding, ...sameAs]));
  const kinds = new Map<string, Map<string, string[]>>();
  for (const encoding of ENCODINGS.filter(({ name, scoredAs }) => !listed.has(name) && !scoredAs)) {
    const [kind, detail] = await reasonFor(encoding, content, findings, telling, options);
    const rows = kinds.get(kind) ?? new Map<string, string[]>();
    const own = detail === undefined ? kind : `${kind} ${detail}`;
    const full = !all && !rows.has(own) && kind in DETAILED && rows.size >= DETAILED[kind].rows;
    const reason = full ? DETAILED[kind].rest : own;
    kinds.set(kind, rows.set(reason, [...(rows.get(reason) ?? []), encoding.name]));
  }
  const rows = [...kinds.values()]
    .flatMap((reasons) => [...reasons])
    .flatMap(([reason, names]) => wrapList(names, NAME_COLUMNS).map((line, at) => ["", at === 0 ? reason : "", line]));
  return rows.length > 0 ? ["", "Ruled out:", ...table(rows)] : [];
}

async function reasonFor(
  encoding: Encoding,
  content: Content,
  { method, size, malformed, encoding: answer }: Findings,
  telling: Uint8Array,
  options: Options,
): Promise<Reason> {
  const rules = rulesFor(options);
  if (!rules.allows(encoding)) return ["not allowed by --include or --exclude"];
  if (method === "bom") return ["the byte order mark says otherwise"];
  const inEbcdic = answer !== null && resolveEncoding(answer).family === "ebcdic";
  if (answer !== null && encoding.family === "ebcdic" && !inEbcdic) return ["it does not read as EBCDIC text"];
  const fault = size <= MOST_SEARCHED ? await content.run(findFault(new StrictDecoder(encoding))) : undefined;
  if (fault) return ["invalid at byte", String(fault.offset)];
  if (method === "escape") return ["would leave the shifts in the text"];
  if (encoding.family === "escape") return ["no shifts, or unlikely text in them"];
  if (isLegacy(encoding) && !rules.models().tables.pages.some((page) => page.encoding === encoding))
    return ["not in these models"];
  if (method === "utf8" && !malformed && !isWide(encoding)) return ["well-formed UTF-8 is far likelier"];
  const reading = readingOf(telling, encoding.name);
  if (answer !== null && reading === readingOf(telling, answer)) return ["rarer, and alike in the part shown"];
  return [/[\x80-\x9f]/.test(reading) ? "gives control characters:" : "unlikely text:", clip(reading, READING_COLUMNS)];
}
