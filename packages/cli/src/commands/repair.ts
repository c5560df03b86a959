import type { RepairOptions, RepairStep } from "#core";
import { detectAll, findRepairHold, formatConfidence, MIN_CONFIDENCE, UTF8 } from "#core/internal";
import { type Content, STANDARD_INPUT } from "../files/content.js";
import { Refusal } from "../files/refusal.js";
import { listedPaths } from "../files/walk.js";
import { type DetectionFlags, optionsOf } from "../flags.js";
import { findGarbling, type Garbling, type Places } from "../repair/garbling.js";
import type { Garble } from "../report/record.js";
import { asItIs, type Rewrite, type RewriteFlags, rewrite } from "../rewrite.js";
import { count, raiseStatus, Status } from "../terminal.js";

interface Flags extends DetectionFlags, RewriteFlags {
  ignoreFormat?: boolean;
}

const MOST_WAYS = 3;

export async function run(paths: string[], flags: Flags): Promise<void> {
  const options = { ...optionsOf(flags), minConfidence: flags.minConfidence ?? MIN_CONFIDENCE };
  await rewrite(paths, flags, {
    verb: "repaired",
    jobs: async (walk) => [...walk.files(paths, await listedPaths(flags.filesFrom))],
    plan: (content, { path }) => repairOf(content, path === STANDARD_INPUT ? undefined : path, options, flags),
  });
}

async function repairOf(
  content: Content,
  fileName: string | undefined,
  options: RepairOptions,
  { ignoreFormat }: Flags,
): Promise<Rewrite> {
  // The flags speak of the encodings that the text went through, not of the file's.
  const detection = await content.run(detectAll({ models: options.models }));
  const { encoding, method, malformed } = detection;
  if (method === "binary") return asItIs(content, "binary");
  if (method === "ascii") return asItIs(content, "unchanged");
  if (encoding !== UTF8.name || malformed) {
    const what = malformed && encoding === UTF8.name ? `not valid UTF-8 at byte ${malformed.firstOffset}` : "not UTF-8";
    throw new Refusal(`${what}; "encsense convert" comes first`);
  }

  const garbling = await content.run(findGarbling(options));
  const { mended, doubtful, lost, escapes } = garbling;
  const doubt = `${count(doubtful.count, "doubtful line")} left alone; a lower --min-confidence takes what is marked "?"`;
  const remarks = [...(doubtful.count > 0 ? [doubt] : []), ...(lost.count > 0 ? [describeLoss(lost)] : [])];
  const shown = [...beforeAndAfter(mended, true), ...beforeAndAfter(doubtful, false)];
  if (remarks.length > 0) raiseStatus(Status.needsPerson);
  if (mended.count === 0 && doubtful.count > 0) throw new Refusal(remarks.join("; "), { shown });
  if (mended.count === 0) return { ...asItIs(content, "unchanged"), remarks };

  const split = escapes.first[0] && { ...escapes.first[0], reason: "the repair would split an escaped backslash" };
  const hold = ignoreFormat ? undefined : (split ?? (await content.run(findRepairHold(detection, fileName))));
  if (hold)
    throw new Refusal(`held at line ${hold.line}: ${hold.reason}; --ignore-format repairs it anyway`, { shown });
  return {
    outcome: "changed",
    remarks: [count(mended.count, "line"), describeWays(garbling), ...remarks],
    shown,
    chunks: () => content.filtered(garbling.open()),
  };
}

function describeWays({ ways }: Garbling): string {
  // The last to be undone happened first.
  const describe = (steps: RepairStep[]): string =>
    steps
      .map(({ was, readAs }) => `${was} read as ${readAs}`)
      .reverse()
      .join(", then ");
  const more = ways.size > MOST_WAYS ? [count(ways.size - MOST_WAYS, "more way")] : [];
  return [...[...ways.values()].slice(0, MOST_WAYS).map(describe), ...more].join("; ");
}

function describeLoss({ count: lines, first }: Garbling["lost"]): string {
  const more = lines > first.length ? ` and ${lines - first.length} more` : "";
  const where = `${lines === 1 ? "line" : "lines"} ${first.map(({ line }) => line).join(", ")}${more}`;
  return `bytes were lost earlier on ${where}, and cannot be restored`;
}

function beforeAndAfter({ count: lines, first }: Places<Garble>, made: boolean): string[] {
  const pairs = first.flatMap(({ line, before, after, confidence }) => {
    const place = `line ${line}`;
    const result = made ? `+ ${after}` : `? ${after} (${formatConfidence(confidence)})`;
    return [`${place} - ${before}`, `${" ".repeat(place.length)} ${result}`];
  });
  return lines > first.length ? [...pairs, `and ${count(lines - first.length, "more line")}`] : pairs;
}
