/** The conversion of one file: what to read it as, and its checked output. */
import { createHash } from "node:crypto";
import { ConversionError, type Mixed, type Options } from "#core";
import {
  type DeclarationChange,
  decodingOf,
  type Encoding,
  findMixed,
  findReadings,
  isLegacy,
  isWide,
  namedOrigin,
  type Origin,
  originOf,
  type Reading,
  readsAs,
  Transcoder,
  targetForm,
} from "#core/internal";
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
  /** Whether there is just one input, so that `from` was meant for it. */
  single: boolean;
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

/** What it takes to show that a file is not in the encoding of `--from`. */
const BEYOND_DOUBT = 0.999;

export async function planConversion(
  content: Content,
  settings: Settings,
  reported?: ReportedFile,
): Promise<Conversion> {
  const { options, to } = settings;
  const choice = reported && choiceIn(reported, settings);
  const from = choice ?? settings.from;
  const findings = await identify(content, from ? { ...options, prefer: [...(options.prefer ?? []), from] } : options);
  const asItIs = (outcome: Conversion["outcome"], remark?: string): Conversion => ({
    outcome,
    origin: findings.encoding ?? "binary",
    chunks: () => content.chunks(),
    declarations: [],
    remark,
  });
  if (reported && reported.sha256 !== findings.sha256) {
    throw new Refusal(
      `changed since the report${readsAs(findings, to) ? `, and is ${to.name} now` : "; scan it again"}`,
    );
  }
  // What was doubtful under the scan's options stays so.
  if (reported && !reported.mixed && !from) findings.confidence = Math.min(findings.confidence, reported.confidence);
  let named = from === undefined ? undefined : namedOrigin(from, findings);
  if (findings.method === "binary" && !choice && !(named && isWide(named))) return asItIs("binary");

  const legacy = named && isLegacy(named) ? named : undefined;
  const mixed = named && !legacy ? undefined : await content.run(findMixed(findings, options, legacy));
  // --from speaks for a whole tree, some of which may plainly be something else. A choice speaks for its one file.
  let remark: string | undefined;
  if (named && !choice && !mixed && findings.confidence >= BEYOND_DOUBT && !readsAs(findings, named)) {
    const message = `is ${findings.encoding}, not ${named.name}; --include ${named.name} overrules that`;
    if (readsAs(findings, to)) [named, remark] = [undefined, message];
    else if (!settings.single || findings.method === "bom" || findings.method === "utf8") throw new Refusal(message);
  }

  const origin = named && !mixed ? named : await detectedOrigin(content, findings, mixed, settings);
  const { bom, already } = targetForm(origin, findings, to, settings.bom);
  if (already) {
    const fault = (findings.malformed || !readsAs(findings, to)) && (await content.run(findFault(to)));
    if (fault) throw fault;
    return asItIs("unchanged", remark);
  }
  const conversion: Conversion = {
    outcome: "converted",
    origin: Array.isArray(origin)
      ? [...new Set(mixed?.ranges.map(({ encoding }) => encoding))].join(" and ")
      : origin.name,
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

/** What a report settles: by its `choice`, an `encoding` edited to differ from the best candidate, or its confidence. */
function choiceIn(
  { choice, encoding, confidence, candidates, mixed }: ReportedFile,
  settings: Settings,
): string | undefined {
  const sure = confidence >= settings.minConfidence && !mixed && settings.from === undefined;
  return choice ?? (encoding !== null && (sure || encoding !== candidates[0]?.encoding) ? encoding : undefined);
}

async function detectedOrigin(
  content: Content,
  findings: Findings,
  mixed: Mixed | undefined,
  settings: Settings,
): Promise<Origin> {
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
