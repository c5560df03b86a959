/**
 * The kernel samples an input and searches the hypotheses. It runs as WebAssembly, or as it stands where a host forbids
 * that; score/engine.ts is its only caller. scripts/kernel.js compiles it with AssemblyScript, which sets these rules:
 *
 * - A `number` is a 32-bit integer. Divide by shifting.
 * - There are no closures, strings, `undefined`, `?.`, `??`, `||=` or `for … of`. Only `const { a, b } = name` destructures.
 * - Arrays are made at the top of a module, have no `length`, and are never read past their end.
 * - Nothing else is allocated. The tables are instances of classes, which the host makes and copies in.
 *
 * Its state lives in the modules, where an address is a constant. So it works on one input at a time.
 */
export { spelling, unknown } from "./baseline.js";
export { contextGain } from "./context.js";
export { leaderCosts, report, strange } from "./report.js";
export { added, bytes, context, extent, input, isSeen, keepWords, kept, seen, starts } from "./sample.js";
export { checkpoint, openWindow, quota, reset, resume, sampleUpTo, suspend, suspended } from "./sampler.js";
export { search } from "./search.js";
export { choiceCosts, leastPriors, priorCosts, use } from "./tables.js";
export { needsValidation } from "./validity.js";
