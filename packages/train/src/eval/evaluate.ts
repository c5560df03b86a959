import { type Candidate, detect, loadModels } from "#core";
import { decodeAs } from "#core/internal";
import { TrainError } from "../errors.js";
import { BUILT_IN_MANIFEST, readManifest, usualEncodings } from "../manifest.js";
import { obtainAll, type StoreOptions } from "../sources/store.js";
import { fileMatcher, localeOf, passagesOf, speaks } from "../text/corpus.js";
import { judge, type Metrics, measure } from "./metrics.js";
import { BINARY, readSamples, type Sample, SampleCutter } from "./samples.js";

/** For each language, encoding and length. */
const SAMPLES_PER_BUCKET = { alphabet: 40, multiByte: 400 };

/** In place of a folder: the package's own models. */
const BUILT_IN = "built-in";

export interface SampleOptions extends StoreOptions {
  /** A file of samples. Without one, they are cut from the manifest's eval sources. */
  samples?: string;
  manifest?: string;
}

export interface Change {
  hex: string;
  encoding: string;
  text: string;
  /** Under the first and the second models. */
  rankings: { right: boolean; candidates: Candidate[] }[];
}

export interface Evaluation {
  results: (Metrics & { models: string })[];
  /** The samples whose answer or runner-up differs between two sets of models; those whose answer does come first. */
  changes?: Change[];
  skipped: string[];
}

export async function gatherSamples(options: SampleOptions): Promise<{ samples: Sample[]; skipped: string[] }> {
  if (options.samples) return { samples: await readSamples(options.samples), skipped: [] };
  const { languages, sources, directory } = await readManifest(options.manifest ?? BUILT_IN_MANIFEST);
  const { contents, skipped } = await obtainAll(
    sources.filter(({ role }) => role === "eval"),
    directory,
    (source) => fileMatcher(source, languages.map(localeOf)),
    options,
  );
  const samples = languages.flatMap((language) => {
    const own = contents.filter(({ source }) => speaks(source, language));
    const cutter = new SampleCutter(own.flatMap((content) => passagesOf(content, language).map(([text]) => text)));
    return usualEncodings(language).flatMap(({ name, family }) =>
      cutter.cut(name, family === "single" ? SAMPLES_PER_BUCKET.alphabet : SAMPLES_PER_BUCKET.multiByte),
    );
  });
  return { samples, skipped };
}

/** Measures the models in up to two folders, or the built-in ones. */
export async function evaluate(folders: string[], options: SampleOptions): Promise<Evaluation> {
  if (folders.length > 2) throw new TrainError("at most two sets of models can be compared");
  const sets = (folders.length > 0 ? folders : [BUILT_IN]).map((folder) => ({
    folder,
    models: folder === BUILT_IN ? undefined : loadModels(folder),
  }));
  const { samples, skipped } = await gatherSamples(options);
  if (samples.length === 0) throw new TrainError("there are no samples to measure");
  const runs = sets.map(({ models }) => samples.map((sample) => detect(sample.bytes, { models })));
  const outcomes = runs.map((run) => run.map((detection, index) => judge(samples[index], detection)));
  const results = sets.map(({ folder }, set) => ({ models: folder, ...measure(outcomes[set]) }));
  if (sets.length < 2) return { results, skipped };

  const differsAt = (index: number, place: number): boolean =>
    runs[0][index].candidates[place]?.encoding !== runs[1][index].candidates[place]?.encoding;
  const indices = [...samples.keys()];
  const changed = [
    ...indices.filter((index) => differsAt(index, 0)),
    ...indices.filter((index) => !differsAt(index, 0) && differsAt(index, 1)),
  ];
  const changes = changed.map((index) => {
    const { bytes, encoding } = samples[index];
    return {
      hex: Buffer.from(bytes).toString("hex"),
      encoding,
      text: encoding === BINARY ? "" : decodeAs(bytes, encoding),
      rankings: runs.map((run, set) => ({ right: outcomes[set][index].right, candidates: run[index].candidates })),
    };
  });
  return { results, changes, skipped };
}
