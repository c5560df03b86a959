import { ASCII, ENCODINGS, readsAscii } from "../../encoding/table.js";
import type { Rules } from "../../options.js";
import { type Explanation, explainAs } from "../posterior.js";

const READ_ASCII = ENCODINGS.filter(readsAscii);
const SAME_AS_ASCII = READ_ASCII.slice(1).map(({ name }) => name);

/** US-ASCII; where that is not allowed, the commonest encoding that is and reads ASCII as ASCII. */
export function explainAscii(rules: Rules, mayShift: boolean): Explanation {
  const [encoding, ...sameAs] = rules.neutral
    ? [ASCII.name, ...SAME_AS_ASCII]
    : READ_ASCII.filter((row) => rules.allows(row)).map(({ name }) => name);
  if (encoding) return { weight: 1, method: "ascii", describe: () => ({ encoding, language: null, sameAs }) };
  const unshifted = ENCODINGS.find((row) => row.family === "escape" && !mayShift && rules.allows(row));
  return unshifted ? explainAs(unshifted, "ascii") : { weight: 1, method: "none" };
}
