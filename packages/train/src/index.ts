/**
 * Training and evaluation. `build` reads a `Manifest`, obtains its sources (sources/), mixes each language's text
 * (corpus.ts), compiles counts into cost tables (compile/), fits the confidence and writes the model file.
 * `evaluate` measures models on `Sample`s (eval/). Nothing here prints: progress goes to a callback.
 */
export { type BuildOptions, type BuildResult, build } from "./build.js";
export { TrainError } from "./errors.js";
export { type Change, type Evaluation, evaluate, gatherSamples, type SampleOptions } from "./eval/evaluate.js";
export { judge, type Metrics, measure, type Outcome, readsRight, type Tally } from "./eval/metrics.js";
export { BUCKETS, readSamples, type Sample, SampleCutter } from "./eval/samples.js";
export type { Progress } from "./sources/store.js";
export { respell } from "./text/spelling.js";
