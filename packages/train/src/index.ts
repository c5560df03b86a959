/**
 * Training and evaluation. `build` reads a `Manifest`, obtains its sources (sources/), mixes each language's text
 * (text/), compiles counts into cost tables (compile/), fits the prices (fit/) and writes the model file. The user's
 * own text is added to those models, or to the shipped ones (adapt/). `evaluate` measures models on `Sample`s (eval/).
 * Nothing here prints: progress goes to a callback.
 */
export type { Added } from "./adapt/additions.js";
export { type BuildOptions, type BuildResult, build } from "./build.js";
export { TrainError } from "./errors.js";
export { type Comparison, compareInAllLanguages } from "./eval/compare.js";
export { type Change, type Evaluation, evaluate, gatherSamples, type SampleOptions } from "./eval/evaluate.js";
export { judge, type Metrics, measure, type Outcome, readsRight, type Tally } from "./eval/metrics.js";
export { BUCKETS, readSamples, type Sample, SampleCutter } from "./eval/samples.js";
export type { Progress } from "./sources/store.js";
export { respell } from "./text/spelling.js";
