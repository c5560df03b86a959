/** The conversion of one file: what to read it as, and its checked output. */
import { createHash } from "node:crypto";
import { ConversionError, type Options } from "#core";
import { decodingOf, namedOrigin, type Origin, originOf, readsAs, targetForm } from "#core/codec/plan";
import { type DeclarationChange, Transcoder } from "#core/codec/transcoder";
import { type Encoding, isWide, UTF8 } from "#core/encodings";
import { resolveEncoding } from "#core/labels";
import { findMixed } from "#core/mixed/mixed";
import { findReadings, type Reading } from "#core/readings";
import type { Content } from "./files/content.js";
import { type Chunks, Refusal } from "./files/write.js";
import { findFault, identify } from "./report/examine.js";
import type { ReportedFile } from "./report/read.js";
import type { Findings } from "./report/record.js";

export interface Settings {
  options: Options;
  to: Encoding;
  from?: string;
  bom?: boolean;
  mixed?: boolean;
  minConfidence: number;
  keepDeclaration?: boolean;
}

export interface Conversion {
  outcome: "converted" | "unchanged" | "binary";
  /** What it was read as. */
  origin: string;
  /** The output. Throws, perhaps after some of it, where anything would be lost. */
  chunks(): Chunks;
  /** Known once the output has been read. */
  declarations: DeclarationChange[];
  remark?: string;
}

/** A doubtful file, with its rival readings. */
export class Doubt extends Refusal {
  constructor(
    message: string,
    readonly readings: Reading[],
  ) {
    super(message);
  }
}

/** What it takes to overrule `--from` by showing that a file has been converted already. */
const BEYOND_DOUBT = 0.999;

export async function planConversion(
  content: Content,
  settings: Settings,
  reported?: ReportedFile,
): Promise<Conversion> {
  const { options, to } = settings;
  const choice = reported && choiceIn(reported);
  const from = choice ?? settings.from;
  const findings = await identify(content, from ? { ...options, prefer: [...(options.prefer ?? []), from] } : options);
  const asItIs = (outcome: Conversion["outcome"], remark?: string): Conversion => ({
    outcome,
    origin: findings.encoding ?? "binary",
    chunks: () => content.chunks(),
    declarations: [],
    remark,
  });
  const isTarget = findings.confidence >= BEYOND_DOUBT && !findings.malformed && readsAs(findings, to);

  if (reported && reported.sha256 !== findings.sha256) {
    // The report's own first run is the usual change, and leaves nothing to do.
    const finished =
      isTarget && (settings.bom ?? findings.bom) === findings.bom && !sameEncoding(reported.encoding, to);
    if (finished) return asItIs("unchanged", `changed since the report, and is ${to.name} now`);
    throw new Refusal("changed since the report; scan it again");
  }
  let named = from === undefined ? undefined : namedOrigin(from, findings);
  if (findings.method === "binary" && !choice && !(named && isWide(named))) return asItIs("binary");

  // --from speaks for a whole tree, some of which may plainly be something else. A choice speaks for its one file.
  let remark: string | undefined;
  if (named && !choice && !readsAs(findings, named) && (isTarget || isEvident(findings))) {
    remark = `is ${findings.encoding}, not ${named.name}; --exclude ${findings.encoding} overrules that`;
    if (!isTarget) throw new Refusal(remark);
    named = undefined;
  }

  const origin = await settleOrigin(content, findings, named, settings);
  const { bom, already } = targetForm(origin, findings, to, settings.bom);
  if (already) {
    const fault = (findings.malformed || !readsAs(findings, to)) && (await content.run(findFault(to)));
    if (fault) throw fault;
    return asItIs("unchanged", remark);
  }
  const conversion: Conversion = {
    outcome: "converted",
    origin: Array.isArray(origin) ? [UTF8, ...origin].map(({ name }) => name).join(" and ") : origin.name,
    declarations: [],
    async *chunks(): Chunks {
      const transcoder = new Transcoder(decodingOf(origin, options.models), {
        encoding: to,
        bom,
        keepDeclaration: settings.keepDeclaration,
      });
      const hash = createHash("sha256");
      for await (const chunk of content.chunks()) {
        hash.update(chunk);
        yield transcoder.write(chunk, false);
      }
      yield transcoder.write(new Uint8Array(0), true);
      if (hash.digest("hex") !== findings.sha256) throw new Refusal("changed while it was being converted");
      conversion.declarations = transcoder.declarations;
    },
  };
  return conversion;
}

/** A person's word in a report: its `choice`, or an `encoding` that was edited to differ from the best candidate. */
function choiceIn({ choice, encoding, candidates }: ReportedFile): string | undefined {
  return choice ?? (encoding !== null && encoding !== candidates[0]?.encoding ? encoding : undefined);
}

function sameEncoding(label: string | null, encoding: Encoding): boolean {
  return label !== null && resolveEncoding(label) === encoding;
}

function isEvident({ method, malformed, confidence }: Findings): boolean {
  return (method === "bom" || method === "utf8") && !malformed && confidence >= BEYOND_DOUBT;
}

async function settleOrigin(
  content: Content,
  findings: Findings,
  named: Encoding | undefined,
  settings: Settings,
): Promise<Origin> {
  const legacy = named && (named.family === "single" || named.family === "double") ? named : undefined;
  const mixed = named && !legacy ? undefined : await content.run(findMixed(findings, settings.options, legacy));
  if (named && !mixed) return named;
  try {
    return originOf(findings, mixed, settings);
  } catch (error) {
    if (!(error instanceof ConversionError)) throw error;
    if (error.code === "mixed") throw new Refusal(`${error.message}; --mixed repairs it`);
    const readings = await content.run(findReadings((mixed ?? findings).candidates.slice(0, 4), Boolean(mixed)));
    throw new Doubt(
      `${error.code === "doubtful" ? "doubtful" : error.message}; --from or a choice in the report settles it`,
      readings,
    );
  }
}
