import { ASCII, ENCODINGS, ISO_2022_JP, isWide } from "../../encoding/table.js";
import type { Rules } from "../../options.js";
import { type Explanation, explainAs } from "../posterior.js";

/** ISO-2022-JP reads most ASCII as it is, but not its control characters. */
const READ_ASCII = ENCODINGS.filter(
  (encoding) => !isWide(encoding) && !encoding.altersAscii && encoding !== ISO_2022_JP,
);
const SAME_AS_ASCII = READ_ASCII.slice(1).map(({ name }) => name);

/** US-ASCII; where that is not allowed, the commonest encoding that is and reads ASCII as ASCII. */
export function explainAscii(rules: Rules): Explanation {
  const [encoding, ...sameAs] = rules.neutral
    ? [ASCII.name, ...SAME_AS_ASCII]
    : READ_ASCII.filter((row) => rules.allows(row)).map(({ name }) => name);
  if (encoding) return { weight: 1, method: "ascii", describe: () => ({ encoding, language: null, sameAs }) };
  return rules.allows(ISO_2022_JP) ? explainAs(ISO_2022_JP, "ascii") : { weight: 1, method: "none" };
}
