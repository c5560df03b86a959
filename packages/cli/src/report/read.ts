import { Readable } from "node:stream";
import { z } from "zod";
import { createDecodeStream, EncsenseError } from "#core";
import { findEncoding } from "#core/internal";
import { streamOf } from "../files/content.js";
import { reasonOf } from "../terminal.js";
import { REPORT_VERSION } from "./record.js";

const encodingName = z.string().refine((label) => findEncoding(label), "expected a known encoding");

/** The fields that `convert` acts on. */
const recordSchema = z.object({
  version: z.literal(
    REPORT_VERSION,
    `this release reads version ${REPORT_VERSION}; a later report needs a later encsense`,
  ),
  path: z.string().min(1),
  relative: z.string().optional(),
  sha256: z.hash("sha256").nullable(),
  encoding: encodingName.nullable(),
  confidence: z.number(),
  candidates: z.array(z.object({ encoding: encodingName })).default([]),
  mixed: z.object({}).optional(),
  choice: encodingName.optional(),
});

export type ReportedFile = z.infer<typeof recordSchema>;

/** Reads all of a report before anything is done. PowerShell's `>` saves it as UTF-16, which is fine. */
export async function readReport(file: string): Promise<ReportedFile[]> {
  const records: ReportedFile[] = [];
  let line = 0;
  try {
    const bytes = Readable.toWeb(Readable.from(streamOf(file))) as ReadableStream<Uint8Array>;
    const text = bytes.pipeThrough(createDecodeStream({ include: ["UTF-8", "UTF-16LE", "UTF-16BE"] }));
    let rest = "";
    const take = (json: string): void => {
      line++;
      if (json.trim() !== "") records.push(recordSchema.parse(JSON.parse(json)));
    };
    for await (const chunk of text) {
      const lines = chunk.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() as string;
      lines.forEach(take);
    }
    take(rest);
  } catch (cause) {
    const issue = cause instanceof z.ZodError ? cause.issues[0] : undefined;
    const reason = issue ? `${z.core.toDotPath(issue.path) || "record"}: ${issue.message}` : reasonOf(cause);
    throw new EncsenseError(`cannot read the report ${file}${line > 0 ? `, line ${line}` : ""}: ${reason}`, { cause });
  }
  return records;
}
