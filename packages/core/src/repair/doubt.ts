/** What speaks against a repair of text that could be clean, beyond what the models say. */
import { NAT } from "../model/format.js";
import type { Costs } from "./costs.js";
import type { Misreading } from "./misreading.js";
import { isMisshapen, wordsIn } from "./words.js";

/** In nats: what fluent text costs, once and for each character. */
const FLUENT = { text: 7, character: 2 };

/**
 * The doubt for each nat that mended text is stranger than that; the most that its ASCII, which may be code, can add;
 * and the doubt for each nat by which the misreading is rare.
 */
const DOUBT = { share: 0.4, most: 4, rarity: 2 };

/**
 * A language without a model may look like a modelled one with some letters changed, as Friulian "â" does like Latvian
 * "ā". Then the mended text is strange too, which counts against it by so many nats, if the text could be a language.
 */
export function doubtOf(text: string, mended: string, readAs: Misreading, costs: Costs): number {
  if (isMisshapen(text)) return 0;
  const latin = !/[^\0-\x7f\p{Script=Latin}‘’“”«»–—…]/u.test(text) && !/(?!\p{Script=Latin})\p{L}/u.test(mended);
  if (!latin && /[^\0-\x7f\p{Script=Cyrillic}‘’“”«»–—…]/u.test(text)) return 0;
  const words = wordsIn(mended).reduce((sum, word) => sum + Math.max(0, costs.surpriseOf(word.text)), 0) / NAT;
  if (!latin) return DOUBT.share * words;
  const excess = costs.scoreOf(mended).cost / NAT - FLUENT.text - FLUENT.character * mended.length;
  // Some two of the many Latin pages are bound to swap an odd accent for a usual one.
  const rarity = -DOUBT.rarity * Math.log(readAs.prior);
  return rarity + DOUBT.share * words + Math.max(0, Math.min(DOUBT.most, DOUBT.share * excess));
}
