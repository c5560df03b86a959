import { createHash } from "node:crypto";
import { ConversionError, createDetector, detect, type Options } from "#core";
import type { Encoding, Passes } from "#core/internal";
import { findMixed, resolveEncoding, StrictDecoder } from "#core/internal";
import type { Content } from "../files/content.js";
import type { Findings } from "./record.js";

/** Reads all of a file once, for its Detection and its hash. */
export async function identify(content: Content, options: Options): Promise<Findings> {
  const hash = createHash("sha256");
  const detector = content.whole ? undefined : createDetector(options);
  let size = 0;
  await content.feed({
    write(chunk): void {
      hash.update(chunk);
      detector?.write(chunk);
      size += chunk.length;
    },
  });
  const detection = detector?.end() ?? detect(content.whole as Buffer, options);
  return { ...detection, size, sha256: hash.digest("hex") };
}

/** Adds what takes another reading: whether the file is mixed, and the line of its first fault. */
export async function examine(content: Content, options: Options): Promise<Findings> {
  const findings = await identify(content, options);
  const mixed = await content.run(findMixed(findings, options));
  const { malformed, encoding } = findings;
  if (malformed && encoding) malformed.line = (await content.run(findFault(resolveEncoding(encoding))))?.line;
  return mixed ? { ...findings, mixed } : findings;
}

/** The first thing that does not decode under an encoding. */
export function* findFault(encoding: Encoding): Passes<ConversionError | undefined> {
  const decoder = new StrictDecoder(encoding);
  let fault: ConversionError | undefined;
  const write = (chunk: Uint8Array, last = false): void => {
    try {
      if (!fault) decoder.write(chunk, last);
    } catch (error) {
      if (!(error instanceof ConversionError)) throw error;
      fault = error;
    }
  };
  yield {
    write,
    get done(): boolean {
      return fault !== undefined;
    },
  };
  write(new Uint8Array(0), true);
  return fault;
}
