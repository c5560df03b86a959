/** The parts of a conversion, for a caller whose input does not fit in memory. */
export { findEncoding, resolveEncoding } from "../encoding/labels.js";
export { StrictDecoder } from "../encoding/strict-decoder.js";
export { describeRanges, findMixed } from "../mixed/mixed.js";
export * from "./plan.js";
export { type DeclarationChange, Transcoder } from "./transcoder.js";
