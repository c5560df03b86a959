/** The one way of showing and choosing a reading, for the review page and the playground. */
export { Chooser, ENCODING_NAMES } from "./chooser.js";
export { Garbled } from "./garbled.js";
export { CopyButton, download } from "./output.js";
export { Bar } from "./readings.js";
export { count, Isolated } from "./text.js";
