import { priorsUnder } from "../detect/priors.js";
import { type Encoding, UTF8 } from "../encoding/table.js";
import { onlyBlock } from "../io/blocks.js";
import { NAT } from "../model/format.js";
import type { Models } from "../model/models.js";
import { rulesFor } from "../options.js";
import { Search } from "../score/search.js";

/** No line counts for more than this many nats. */
export const DECISIVE = 40;

/** Makes a function that says how many nats behind the best each of `encodings` is on a line, priors aside. */
export function weigher(encodings: readonly Encoding[], models: Models | undefined): (line: Uint8Array) => number[] {
  const rules = rulesFor({ include: encodings.map(({ name }) => name), models });
  const { least: priors } = priorsUnder(rules);
  const pages = encodings.map((encoding) => rules.models().pageFor(encoding));
  return (line) => {
    const search = Search.open(rules, priorsUnder(rules), undefined, DECISIVE * NAT);
    search.take(onlyBlock(line));
    search.finish();
    const costs = pages.map((page, place) => {
      if (encodings[place] === UTF8) return search.totals.utf8;
      return page ? search.totals.least[page.index] - priors[page.index] : Number.MAX_SAFE_INTEGER;
    });
    search.release();
    const least = Math.min(...costs);
    return costs.map((cost) => Math.min(DECISIVE, (cost - least) / NAT));
  };
}
