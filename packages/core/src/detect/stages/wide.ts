/** UTF-16 and UTF-32 without a byte order mark, judged by how the start of the input reads. */
import { ENCODINGS, isWide } from "../../encoding/table.js";
import { WideValidator } from "../../encoding/validators.js";
import type { Block } from "../../io/blocks.js";
import { OUT } from "../../model/cost.js";
import { NAT } from "../../model/format.js";
import type { Rules } from "../../options.js";
import { HEAD, narrowCost, scoreWide } from "../../score/wide.js";
import { WORTH_LISTING } from "../answers.js";
import { priorOdds, priorsUnder } from "../policy.js";
import { type Explanation, explainAs, totalWeight } from "../posterior.js";
import { withRival } from "./damage.js";

/** The wide encodings that the start of the input could be in, each with its odds against the narrow ones together. */
export class WideStage {
  private constructor(private readonly rivals: { validator: WideValidator; odds: number }[]) {}

  static open(bytes: Uint8Array, rules: Rules, controls: boolean): WideStage | undefined {
    const length = Math.min(bytes.length, HEAD);
    const models = rules.models();
    const readings = scoreWide(bytes, length, models, controls || !rules.neutral)?.filter(({ encoding }) =>
      rules.allows(encoding),
    );
    if (!readings?.length) return undefined;
    const narrowAllowed = ENCODINGS.some((encoding) => !isWide(encoding) && rules.allows(encoding));
    const narrow = narrowAllowed ? narrowCost(bytes.subarray(0, length), models, priorsUnder(rules)) : OUT;
    // Odds this long are certainty, and longer ones would overflow.
    const reference = Math.min(narrow, Math.min(...readings.map(({ cost }) => cost)) + 100 * NAT);
    const rivals = readings
      .map(({ encoding, cost }) => ({
        validator: new WideValidator(encoding),
        odds: priorOdds(encoding, rules) * Math.exp((reference - cost) / NAT),
      }))
      .filter(({ odds }) => odds >= WORTH_LISTING);
    return rivals.length > 0 ? new WideStage(rivals) : undefined;
  }

  take(block: Block): void {
    for (const { validator } of this.rivals) validator.check(block);
  }

  /** Adds its explanations to the narrow ones. */
  end(narrow: Explanation[], size: number, rules: Rules): Explanation[] {
    const total = totalWeight(narrow);
    // Against bytes that are otherwise binary, a wide reading must at least be the likelier.
    const least = narrow.every(({ method }) => method === "binary") ? 1 : 0;
    const wide = this.rivals
      .filter(({ odds }) => odds >= least)
      .flatMap(({ validator: { encoding, malformed, narrowRun }, odds }) =>
        withRival(explainAs(encoding, "model", odds * total, malformed), size, rules, narrowRun),
      );
    return [...narrow, ...wide];
  }
}
