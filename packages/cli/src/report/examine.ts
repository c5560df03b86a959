import type { Options } from "#core";
import { detectAll, findFault, findHold, findMixed, resolveEncoding, StrictDecoder } from "#core/internal";
import type { Content } from "../files/content.js";
import type { Findings } from "./record.js";

/** A file's Detection and hash, whether it is mixed, and the line of its first fault. With its name, any hold too. */
export async function examine(content: Content, options: Options, fileName?: string): Promise<Findings> {
  const detection = await content.run(detectAll(options));
  const findings: Findings = { ...detection, ...(await content.digest()) };
  const { malformed, encoding } = findings;
  if (malformed && encoding)
    malformed.line = (await content.run(findFault(new StrictDecoder(resolveEncoding(encoding)))))?.line;
  const mixed = await content.run(findMixed(detection, options));
  if (mixed) return { ...findings, mixed };
  const held = fileName === undefined ? undefined : await content.run(findHold(detection, fileName));
  return held ? { ...findings, held } : findings;
}
