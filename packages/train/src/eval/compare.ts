/** How a build's models do beside the shipped ones. */
import { fileURLToPath } from "node:url";
import { detect, type Models } from "#core";
import { judge, measure, type Tally } from "./metrics.js";
import { readSamples, type Sample } from "./samples.js";

/** Short strings in every modelled language, from sources that no build counts. scripts/check-samples.js cuts them. */
const CHECK_SAMPLES = fileURLToPath(new URL("../../../../corpora/check-samples.jsonl.gz", import.meta.url));

/** A build is worse once it has lost this share of the strings, or is sure and wrong on so many more. */
const TOLERANCE = { right: 0.001, sureAndWrong: 0.0005 };

export interface Comparison {
  /** The strings that were measured. */
  subject: string;
  before: Tally;
  after: Tally;
  worse: boolean;
}

export function compare(subject: string, samples: Sample[], models: Models): Comparison {
  const [before, after] = [undefined, models].map((models): Tally => {
    const outcomes = samples.map((sample) => judge(sample, detect(sample.bytes, { models })));
    const { right, sureAndRight, sureAndWrong } = measure(outcomes);
    return { samples: samples.length, right, sureAndRight, sureAndWrong };
  });
  const worse =
    before.right - after.right >= TOLERANCE.right * samples.length ||
    after.sureAndWrong - before.sureAndWrong >= TOLERANCE.sureAndWrong * samples.length;
  return { subject, before, after, worse };
}

export async function compareInAllLanguages(models: Models): Promise<Comparison> {
  return compare("other text, in all languages", await readSamples(CHECK_SAMPLES), models);
}
