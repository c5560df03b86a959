import { priorsUnder } from "../detect/policy.js";
import { decodeAs } from "../encoding/codecs/index.js";
import { type Encoding, scoredName, UTF8 } from "../encoding/table.js";
import { OUT } from "../model/cost.js";
import { NAT } from "../model/format.js";
import type { Models } from "../model/models.js";
import { rulesFor } from "../options.js";
import { withMargin } from "../score/pruning.js";
import { score } from "../score/scorer.js";
import { costOfText } from "../score/text.js";

/** No line counts for more than this many nats. */
export const DECISIVE = 40;

/** Where the models have no page for an encoding, so many bytes of a line are decoded and priced as text. */
const LONGEST = 512;

const PRUNING = withMargin(DECISIVE * NAT);

/** Makes a function that says how many nats behind the best each of `encodings` is on a line, their priors aside. */
export function weigher(encodings: readonly Encoding[], given: Models | undefined): (line: Uint8Array) => number[] {
  const rules = rulesFor({ include: encodings.map(({ name }) => name), models: given });
  const models = rules.models();
  const priors = priorsUnder(rules);
  const { pages, languages } = models.tables;
  const own = encodings.map((encoding) => pages.find((page) => page.encoding.name === scoredName(encoding)));
  if (encodings.some((encoding, place) => !own[place] && encoding !== UTF8))
    return (line) =>
      behindBest(encodings.map((encoding) => costOfText(decodeAs(line.subarray(0, LONGEST), encoding), models)));
  return (line) => {
    const { readings, utf8 } = score(line, models, priors, PRUNING);
    const costs = own.map((page) => {
      if (!page) return utf8?.cost ?? OUT;
      const scores = readings.find((reading) => reading.pages.includes(page))?.scores ?? [];
      const row = page.index * languages.length;
      return Math.min(
        OUT,
        ...scores.map(({ language, cost }) => cost + priors.costs[row + language.index] - priors.least[page.index]),
      );
    });
    return behindBest(costs);
  };
}

function behindBest(costs: number[]): number[] {
  const least = Math.min(...costs);
  return costs.map((cost) => Math.min(DECISIVE, (cost - least) / NAT));
}
