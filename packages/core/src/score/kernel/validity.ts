/** What all of the input, and not only the sample, is under an encoding. */
import { OUT } from "../../model/cost.js";
import { NO_CHARACTER, Shape } from "../../model/format.js";
import { FEW_WORDS } from "../../model/parameters.js";
import { validate } from "./host.js";
import type { Page } from "./layout.js";
import { decoded } from "./multi-byte.js";
import { Validity } from "./report.js";
import { sample } from "./sample.js";
import { placesOf, prices, tables } from "./tables.js";

/**
 * The cost of errors that the sample did not show, or that an outlier could hide; `OUT` if the encoding is ruled out.
 * Ask once in a search, when the sample has been read in the page, or as UTF-8 for none.
 */
export function unsampledCost(page: Page | null): number {
  const index = page ? page.index : -1;
  if (page && !page.single && sample.isWhole && decoded.errors + decoded.unmodelled === 0) return 0;
  const validity = !page || needsValidation(index) ? validate(index) : Validity.valid;
  if (validity === Validity.ruledOut) return OUT;
  const unpaid = validity === Validity.malformed && decoded.errors === 0;
  if (!page) return unpaid ? prices.invalid : 0;
  return (page.single ? sample.words > FEW_WORDS && hasNoCharacter(page) : unpaid) ? prices.invalid : 0;
}

/** A single-byte page that has every byte of the input needs none. */
export function needsValidation(index: number): boolean {
  const page = tables.pages[index];
  if (!page.single) return true;
  for (let at = 0; at < sample.seenCount; at++) if (page.singles[sample.seen[at]] === NO_CHARACTER) return true;
  return false;
}

/** Whether a byte of the input is undefined or a control character in a single-byte page. */
function hasNoCharacter(page: Page): boolean {
  const places = placesOf(page);
  const { shapes } = tables.shape;
  for (let index = 0; index < sample.seenCount; index++)
    if (shapes[places[sample.seen[index]]] === Shape.invalid) return true;
  return false;
}
