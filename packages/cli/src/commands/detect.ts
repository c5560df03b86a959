import { statSync } from "node:fs";
import { type Candidate, createDetector, type Detection, EncsenseError } from "#core";
import { formatConfidence } from "#core/internal";
import { toJson } from "#view";
import { STANDARD_INPUT, streamOf } from "../files/content.js";
import { checkNotOutput } from "../files/identity.js";
import { systemPath } from "../files/names.js";
import { standardStats } from "../files/standard.js";
import { type DetectionFlags, optionsOf } from "../flags.js";
import { complain, print } from "../terminal.js";

interface Flags extends DetectionFlags {
  json?: boolean;
  minimal?: boolean;
  top?: number;
}

export async function run(files: string[], flags: Flags): Promise<void> {
  const options = optionsOf(flags);
  const paths = files.length > 0 ? files : [STANDARD_INPUT];
  // An empty file has just been made for the output, and a second run of "detect * > list" names it.
  if (standardStats(1).size > 0) checkNotOutput(paths);
  for (const path of paths) {
    const detector = createDetector(options);
    try {
      if (path !== STANDARD_INPUT && statSync(systemPath(path)).isDirectory()) {
        throw new EncsenseError('is a folder; "encsense scan" takes those');
      }
      for await (const chunk of streamOf(path)) detector.write(chunk);
      await print(format(path, detector.end(), flags));
    } catch (error) {
      complain(error, path);
    }
  }
}

function format(path: string, detection: Detection, { json, minimal, top }: Flags): string {
  const { method, bom, malformed } = detection;
  const candidates = detection.candidates.slice(0, top ?? (json ? undefined : minimal ? 1 : 3));
  if (json) return toJson({ path, ...detection, candidates });
  const nothing = method === "binary" ? "binary" : "unknown";
  if (minimal) return candidates.map(({ encoding }) => encoding).join(" ") || nothing;
  const [best, ...rivals] = candidates.map(describe);
  const remarks = [
    bom ? ", with BOM" : "",
    malformed ? `, malformed (${malformed.count}, first at byte ${malformed.firstOffset})` : "",
    rivals.length > 0 ? `; or ${rivals.join(", ")}` : "",
  ];
  return `${path}: ${best ?? nothing}${remarks.join("")}`;
}

function describe({ encoding, confidence, language }: Candidate): string {
  return `${encoding} ${formatConfidence(confidence)}${language ? ` (${language})` : ""}`;
}
