/**
 * The kernel takes a sample of an input, and finds the hypotheses that explain it best. Its types are few:
 *
 * - A cost is minus the logarithm of a probability, in eighths of a nat. Less is likelier.
 * - A hypothesis is a `Page` (an encoding) with a `Language`. A reading is the pages that give one text.
 * - The `Sample` is some words of the input. It is all that is kept of an input, and every other record is made from it.
 * - The `Baseline` and the `Context` are what the sample costs whatever its encoding.
 * - The `Beam` is the languages of one reading on their way through the words, each in a lane of some arrays.
 * - The `Leader` is the best hypothesis so far. What falls far behind it is given up.
 * - The `report` is the result of a search, laid out for the host to read.
 *
 * For example: `reset()`; for each window of the input, `input.set(bytes)`, `openWindow` and `sampleUpTo`; then `search`.
 * There is one of each record, at a constant address, so the host saves the sample while another input has the kernel.
 *
 * It runs as WebAssembly, or as it stands where a host forbids that. scripts/translate.js lists the syntax that it may
 * use, and refuses the rest. A `number` is a 32-bit integer. There are no closures, strings or `undefined`. Arrays have
 * no `length`, and are never read past their end. Nothing is freed, so only tables are allocated, once.
 */
export { scoreAlteredPage } from "./altered-page.js";
export { excesses, leaderCosts, report } from "./report.js";
export { extent, input, keepOutliers, reset, sample } from "./sample.js";
export { checkpoint, copyStretch, openWindow, sampleEveryByte, sampleUpTo, stretch } from "./sampler.js";
export { search } from "./search.js";
export { choiceCosts, complete, leastPriors, prices, priorCosts, pruning, tables, textPriors } from "./tables.js";
export { scoreText } from "./text.js";
export { needsValidation } from "./validity.js";
