export { HEAD } from "../../score/wide.js";
