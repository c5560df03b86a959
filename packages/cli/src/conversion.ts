/** The conversion of one file: the planner's verdict in the command's terms, and the output. */
import { ConversionError, type ConvertOptions, type Mixed } from "#core";
import {
  detectAll,
  findEncoding,
  findReadings,
  MIN_CONFIDENCE,
  type OptionNames,
  type Plan,
  type Request,
} from "#core/internal";
import type { Content } from "./files/content.js";
import type { GitAttributes } from "./files/gitattributes.js";
import { Refusal } from "./files/refusal.js";
import type { Neighbours } from "./neighbours.js";
import { planOf } from "./plan.js";
import { isFinished, underReport } from "./report/obey.js";
import type { ReportedFile } from "./report/read.js";
import { asItIs, type Rewrite } from "./rewrite.js";
import { readingTable } from "./table.js";

export interface Settings {
  /** `minConfidence` is set only if it was given. */
  options: ConvertOptions;
  inPlace: boolean;
  /** Whether there is just one input, so that `from` was meant for it. */
  single: boolean;
  /** Set where the files of a tree settle each other. */
  neighbours?: Neighbours;
  /** Set where the output stays in the working tree. */
  attributes?: GitAttributes;
}

const NAMES: OptionNames = {
  from: "--from or a choice in the report",
  mixed: "--mixed",
  include: "--include",
  ignoreFormat: "--ignore-format",
  elsewhere: "--out-dir",
};

/** Undefined for a doubtful file that its neighbours may yet settle, until its `last` chance. */
export async function conversionOf(
  content: Content,
  fileName: string | undefined,
  { options, inPlace, single, neighbours, attributes }: Settings,
  reported: ReportedFile | undefined,
  last: boolean,
): Promise<Rewrite | undefined> {
  let request: Request = { ...options, fileName, inPlace, scope: single ? undefined : "tree", names: NAMES };
  if (reported && reported.sha256 !== (await content.digest()).sha256) {
    if (await isFinished(content, request, reported)) return asItIs(content, "unchanged");
    throw new Refusal("changed since the report; scan it again");
  }
  if (reported) request = await underReport(content, request, reported);

  const helped = last && fileName !== undefined ? await neighbours?.optionsFor(fileName, content) : undefined;
  const plan = await planOf(content, { ...request, ...helped });
  if (plan instanceof ConversionError) {
    if (plan.code === "undetected" && plan.detection?.method === "binary") return asItIs(content, "binary");
    if (neighbours && !last && (await isInDoubt(content, request, plan))) return undefined;
    throw plan.code === "doubtful" ? await doubtOf(content, plan) : plan;
  }
  const { findings } = plan.source;
  const remarks = [...(plan.remark ? [plan.remark] : []), ...(helped ? ["settled by its neighbours"] : [])];
  const accept = (): void => {
    if (!last && fileName !== undefined && !findings.mixed) neighbours?.add(fileName, findings);
  };
  if (plan.unchanged) return { ...asItIs(content, "unchanged"), remarks, accept };
  const forGit = fileName === undefined || request.ignoreFormat ? undefined : attributes?.workingTreeEncoding(fileName);
  if (forGit !== undefined && findEncoding(forGit) !== plan.target.encoding)
    throw new Refusal(`git reads it as ${forGit}; take working-tree-encoding out of .gitattributes first`);
  return {
    outcome: "changed",
    route: routeOf(plan),
    remarks: [...remarks, ...remarksOn(plan)],
    chunks: () => content.filtered(plan.open()),
    accept,
  };
}

/** A hold or a fault is reported before a doubt, although it may come from the wrong guess. */
async function isInDoubt(content: Content, request: Request, { code, detection }: ConversionError): Promise<boolean> {
  if (code === "doubtful" || code === "mixed" || code === "undetected") return code === "doubtful";
  const { confidence } = detection ?? (await content.run(detectAll(request)));
  return confidence < (request.minConfidence ?? MIN_CONFIDENCE);
}

function routeOf({ source: { findings }, target }: Plan): string {
  const origins = new Set(findings.mixed?.ranges.map(({ encoding }) => encoding) ?? [findings.encoding]);
  return `${[...origins].join(" and ")} to ${target.name}`;
}

function remarksOn({ declarations, target, writtenAs }: Plan): string[] {
  const updates = declarations.map(
    ({ syntax, from, to }) => `${syntax} charset declaration updated from ${from} to ${to}`,
  );
  if (writtenAs === target.name) return updates;
  const extension = writtenAs
    ? `strict readers know it as ${writtenAs}`
    : "only browsers and their like read all of it";
  return [`the output needs an extension of ${target.name}: ${extension}`, ...updates];
}

async function doubtOf(content: Content, { message, detection }: ConversionError): Promise<Refusal> {
  const { mixed, candidates = [] } = (detection ?? {}) as { mixed?: Mixed } & Partial<NonNullable<typeof detection>>;
  const readings = await content.run(findReadings((mixed?.candidates ?? candidates).slice(0, 4), Boolean(mixed)));
  return new Refusal(message.replace(/^doubtful: [^;(]*\d/, "doubtful"), { shown: readingTable(readings) });
}
