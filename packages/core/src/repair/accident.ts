/**
 * Likelihoods alone overstate the odds of garbling: among so many ways to misread a text, some odd text is bound to become
 * other odd text. So a repair pays for whatever suggests such an accident.
 */
import { NAT } from "../model/format.js";
import { LATER_EDIT_NATS, NEIGHBOUR_LETTER_NATS } from "../model/parameters.js";
import type { Chain } from "./chain.js";
import { type Costs, HYPHENATION } from "./costs.js";

/** A capital or a sign between small letters, as in "ParamËtre" and "ve¾kosti". Apostrophes and hyphens belong there. */
const INTRUDER = /(?<=\p{Ll})[^\p{Ll}\p{Lo}\p{M}\0-\x7f’´·\xad\xa0](?=\p{Ll})/gu;

/** In nats. `text` is the passage with the `chain` of wrong decodings undone. */
export function costOfAccident(passage: string, text: string, chain: Chain, costs: Costs): number {
  // Signs alone are typical of any language, as "«_«" is for the face "¬´_¬´" read as a Mac's.
  const hasLetters = costs.wordsIn(text).some((word) => /\p{L}/u.test(word.text));
  const cost = chain.surchargeOn(text) + (hasLetters || chain.steps[0].readAs.western ? 0 : LATER_EDIT_NATS);
  if (chain.steps.every(({ was, readAs }) => !was || was === readAs.page)) return cost;
  // In a legacy encoding, a result that is odd as a whole weighs up to an edit.
  const oddness = Math.min(LATER_EDIT_NATS, Math.max(0, costs.surpriseOf(text) - 2 * LATER_EDIT_NATS));
  const isLatin = chain.steps.length === 1 && !/[^\P{L}\p{sc=Latin}]/u.test(text);
  return cost + oddness + (isLatin ? costOfOtherAccents(passage, text, costs) : 0);
}

/**
 * A language without a model may be a modelled one with other accents, and the Haitian "mèkredi" would read better as
 * "mäkredi". However often a letter comes, changing it gains no more than such a language would pay for having it.
 */
function costOfOtherAccents(passage: string, text: string, costs: Costs): number {
  const { variant, newLetter, rareOutlier } = costs.models.prices;
  const changed = new Set(passage.match(/[^\0-\x7f]/g)?.filter((one) => !text.includes(one))).size;
  const intruders = new Set(passage.match(INTRUDER)).size;
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  const most = (variant + changed * newLetter + intruders * rareOutlier) / NAT + letters * NEIGHBOUR_LETTER_NATS;
  const excess = Math.max(0, costs.costOf(passage) - costs.costOf(text) - most);
  // The commonest such accident is a macron for a circumflex. Each weighs as an edit, and an intruder makes up for one.
  const parts = text.normalize("NFD").split("\u0304");
  const macrons = parts.join("\u0302").normalize() === passage ? parts.length - 1 : 0;
  // Clean text pays little for a soft hyphen or a lone accent, so a letter must not gain by becoming one.
  const hides = text.match(/[\p{Cf}\p{Sk}]/gu)?.some((sign) => !passage.includes(sign));
  // Soft hyphens, and the eth "Ð" that people type for "Đ", look right to a reader, and so are weak signs of garbling.
  const unseen = (passage.match(HYPHENATION) && !text.includes("\xad")) || passage.replaceAll("Ð", "Đ") === text;
  return excess + (macrons - Math.sign(intruders)) * LATER_EDIT_NATS + (hides || unseen ? rareOutlier / NAT : 0);
}
