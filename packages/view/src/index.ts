/** How users' text and a ranking are shown, for the command's output, the review page and the playground alike. */
export { Html, html } from "./html.js";
export { barOf, readingCards, STYLE } from "./ranking.js";
export { toJson, visible } from "./visible.js";
