/** Fits the temperature, on text that was neither counted nor is reported on. */
import { detect } from "#core";
import type { ModelData } from "#core/internal";
import { Models } from "#core/internal";
import { readsRight } from "../eval/metrics.js";
import { type Sample, SampleCutter } from "../eval/samples.js";
import { type LanguageEntry, usualEncodings } from "../manifest.js";

/** Held-out text is from the sources that were counted, and so easier than real input. Hence no less than 1.2. */
const TEMPERATURES = [1.2, 1.3, 1.4, 1.5];

/** Samples in each bucket from each list, for each unit of an encoding's usage. */
const SAMPLES_PER_USAGE = 5;
const TOO_FEW = 1000;
/** About so many samples are garbled or foreign, and no temperature should be bent to suit them. */
const NOISE = 1e-3;

export function fitTemperature(data: Omit<ModelData, "temperature">, heldOut: Map<LanguageEntry, string[][]>): number {
  const languages = [...heldOut.keys()];
  const samples: Sample[] = [...heldOut].flatMap(([language, sources]) =>
    sources.flatMap((lines) => {
      const cutter = new SampleCutter(lines);
      return usualEncodings(language).flatMap((encoding) => {
        const rivals = languages.filter((other) => usualEncodings(other).includes(encoding)).length;
        return cutter.cut(encoding.name, Math.ceil((encoding.usage * SAMPLES_PER_USAGE) / rivals));
      });
    }),
  );
  if (samples.length < TOO_FEW) return TEMPERATURES[0];
  const losses = TEMPERATURES.map((temperature) => {
    const models = new Models({ ...data, temperature });
    return samples.reduce((loss, sample) => {
      const { encoding, confidence } = detect(sample.bytes, { models });
      return loss - Math.log(Math.max(NOISE, readsRight(sample, encoding) ? confidence : 1 - confidence));
    }, 0);
  });
  return TEMPERATURES[losses.indexOf(Math.min(...losses))];
}
