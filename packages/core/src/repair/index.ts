/** What the command line and the trainer need of repair, beyond the public API. */
export * from "./accident.js";
export { Chain } from "./chain.js";
export * from "./characters.js";
export { Costs, type Counts, LOST } from "./costs.js";
export { unescaped } from "./escapes.js";
export { misreadingsFor } from "./misreading.js";
export { originsOf } from "./origins.js";
export { legacyRulesFor, repairWith } from "./repair.js";
export { BEYOND_BYTES, lengthsOf, passageOf, wordsIn } from "./words.js";
