import { ENCODINGS, readsAscii } from "../../encoding/table.js";
import type { Rules } from "../../options.js";
import { Explanation, explainAs } from "../posterior.js";

const READ_ASCII = ENCODINGS.filter(readsAscii);
const NAMES = READ_ASCII.map(({ name }) => name);

/** US-ASCII; where that is not allowed, the commonest encoding that is and reads ASCII as ASCII. */
export function explainAscii(rules: Rules, mayShift: boolean): Explanation {
  const names = rules.neutral ? NAMES : READ_ASCII.filter((row) => rules.allows(row)).map(({ name }) => name);
  const encoding = names[0];
  const sameAs = names.slice(1);
  if (encoding) return new Explanation(1, "ascii", () => ({ encoding, language: null, sameAs }));
  const unshifted = ENCODINGS.find((row) => row.family === "escape" && !mayShift && rules.allows(row));
  return unshifted ? explainAs(unshifted, "ascii") : new Explanation(1, "none");
}
