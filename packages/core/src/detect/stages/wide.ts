/** UTF-16 and UTF-32 without a byte order mark, judged by how the start of the input reads. */
import { ENCODINGS, isWide, UTF8 } from "../../encoding/table.js";
import { WideValidator } from "../../encoding/validators.js";
import type { Block } from "../../io/blocks.js";
import { NAT } from "../../model/format.js";
import type { Rules } from "../../options.js";
import { OUT } from "../../score/costs.js";
import type { Candidate, Detection } from "../../types.js";
import { answer, BELOW_ONE, WORTH_LISTING } from "../answers.js";
import { HEAD, narrowCost, readWide } from "./wide-costs.js";

/** The wide encodings that the start of the input could be in, each with its probability. */
export class WideStage {
  private constructor(private readonly rivals: { validator: WideValidator; confidence: number }[]) {}

  static open(bytes: Uint8Array, rules: Rules, controls: boolean): WideStage | undefined {
    const length = Math.min(bytes.length, HEAD);
    const readings = readWide(bytes, length, rules, controls || !rules.neutral);
    if (!readings) return undefined;
    const narrowAllowed = ENCODINGS.some((encoding) => !isWide(encoding) && rules.allows(encoding));
    const narrow = narrowAllowed ? narrowCost(bytes, length, rules) : OUT;
    const least = Math.min(narrow, ...readings.map(({ cost }) => cost));
    const weigh = (cost: number): number => Math.exp((least - cost) / NAT);
    const total = readings.reduce((sum, { cost }) => sum + weigh(cost), weigh(narrow));
    const rivals = readings
      .map(({ encoding, cost }) => ({
        validator: new WideValidator(encoding),
        confidence: (weigh(cost) / total) * BELOW_ONE,
      }))
      .filter(({ confidence }) => confidence >= WORTH_LISTING);
    return rivals.length > 0 ? new WideStage(rivals) : undefined;
  }

  take(block: Block): void {
    for (const { validator } of this.rivals) validator.check(block);
  }

  /** Joins these candidates to those of the narrow reading. */
  end(narrow: Detection, size: number): Detection {
    const { rivals } = this;
    let share = rivals.reduce((sum, { confidence }) => sum + confidence, 0);
    // Valid UTF-8 with a non-ASCII character ranks first here as well.
    const scale = narrow.encoding === UTF8.name && !narrow.malformed ? Math.min(1, narrow.confidence / 4 / share) : 1;
    share *= scale;
    const candidates: Candidate[] = [
      ...narrow.candidates.map((candidate) => ({
        ...candidate,
        confidence: candidate.confidence * (1 - share) * BELOW_ONE,
      })),
      ...rivals.map(({ validator, confidence }) => ({
        encoding: validator.encoding.name,
        confidence: confidence * scale * validator.trust,
        language: null,
        sameAs: [],
      })),
    ]
      .sort((a, b) => b.confidence - a.confidence)
      .filter(({ confidence }, place) => place === 0 || confidence >= WORTH_LISTING);
    const winner = rivals.find(({ validator }) => validator.encoding.name === candidates[0].encoding);
    if (!winner) return { ...narrow, confidence: candidates[0].confidence, candidates };
    if (narrow.method === "binary" && share < 0.5) return narrow;
    return answer("model", candidates, winner.validator.malformed, size);
  }
}
