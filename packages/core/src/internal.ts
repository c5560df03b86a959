/** What the sibling packages need beyond index.ts. None of it is promised to users. */
export * from "./convert/index.js";
export { nothing, WORTH_LISTING } from "./detect/answers.js";
export { detectUnder } from "./detect/detector.js";
export * from "./encoding/table.js";
export { sequenceLength } from "./encoding/utf8.js";
export * from "./explain/readings.js";
export { parseHex } from "./io/hex.js";
export * from "./io/pass.js";
export { asciiSign } from "./model/characters.js";
export * from "./model/format.js";
export { LetterModel } from "./model/letters.js";
export { Models } from "./model/models.js";
export { packDifferences, packNumbers } from "./model/packing.js";
export { PRICE_NAMES, type Prices } from "./model/prices.js";
export { isLetterShape, nextState } from "./model/shape.js";
export { Tables } from "./model/tables.js";
export { rulesFor } from "./options.js";
export { EXHAUSTIVE } from "./score/pruning.js";
