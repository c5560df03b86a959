import { priorsUnder } from "../detect/priors.js";
import { type Encoding, UTF8 } from "../encoding/table.js";
import { onlyBlock } from "../io/blocks.js";
import { NAT } from "../model/format.js";
import type { Models } from "../model/models.js";
import { rulesFor } from "../options.js";
import { Contest } from "../score/search.js";

/** No line counts for more than this many nats. */
export const DECISIVE = 40;

/** Makes a function that says how many nats behind the best each of `encodings` is on a line, priors aside. */
export function weigher(encodings: readonly Encoding[], models: Models | undefined): (line: Uint8Array) => number[] {
  const rules = rulesFor({ include: encodings.map(({ name }) => name), models });
  const { least: priors } = priorsUnder(rules);
  const entrants = encodings.map((encoding) => rules.models().entrantFor(encoding));
  return (line) => {
    const contest = Contest.open(rules, undefined, DECISIVE * NAT);
    contest.take(onlyBlock(line));
    contest.finish();
    const costs = entrants.map((entrant, place) => {
      if (encodings[place] === UTF8) return contest.standings.utf8;
      return entrant ? contest.standings.least[entrant.index] - priors[entrant.index] : Number.MAX_SAFE_INTEGER;
    });
    contest.release();
    const least = Math.min(...costs);
    return costs.map((cost) => Math.min(DECISIVE, (cost - least) / NAT));
  };
}
