/** The planner and its parts, for a caller whose input does not fit in memory. */
export { decodeAs, encodeAs } from "../encoding/codecs/index.js";
export { findEncoding, resolveEncoding } from "../encoding/labels.js";
export { StrictDecoder } from "../encoding/strict-decoder.js";
export type { Target } from "../encoding/target.js";
export { describeRanges, detectAll, findMixed } from "../mixed/mixed.js";
export { MOST_RANGES } from "../mixed/ranges.js";
export { withEditedLines, withLegacy } from "../mixed/reviewed.js";
export { describeCandidates, formatConfidence } from "./describe.js";
export { findHold, findRepairHold, type Hold } from "./holds.js";
export { type Plan, planConversion } from "./plan.js";
export { type OptionNames, type Request, targetOf } from "./request.js";
export { findFault, readsAs } from "./source.js";
