/** The usual readings, byte by byte: plain ASCII, a seven-bit encoding, UTF-8 or CESU-8, a legacy encoding, or binary. */
import { platform } from "#platform";
import { declaredEncoding } from "../../encoding/declaration.js";
import { UTF8 } from "../../encoding/table.js";
import { Utf8Validator } from "../../encoding/validators.js";
import { type Block, partOf } from "../../io/blocks.js";
import {
  CERTAIN_IN_TREE,
  DECLARATION_REACH,
  OPENING_BYTES,
  PROBE_BYTES,
  SPARSEST_LEGACY_BYTES,
  STRETCH_BYTES,
} from "../../model/parameters.js";
import type { Rules } from "../../options.js";
import type { Pruning } from "../../score/pruning.js";
import { Scorer } from "../../score/scorer.js";
import { type Priors, priorsUnder } from "../policy.js";
import { Explanation, explainAs } from "../posterior.js";
import { explainAscii } from "./ascii.js";
import { type Controls, surveyControls } from "./binary.js";
import { Cesu8Stage } from "./cesu8.js";
import { withDamage } from "./damage.js";
import { EscapeStage } from "./escape.js";
import { explainEvidence } from "./legacy.js";
import { type Rival, withRivals } from "./rival.js";
import { ShiftStage } from "./shifts.js";
import { type OddRuns, oddRunsIn } from "./utf8.js";

export class NarrowStage {
  /** Whether every byte so far is ASCII; whether all of them are valid UTF-8; whether that is settled as the answer. */
  private ascii = true;
  private valid: boolean;
  private settled = false;

  private readonly utf8 = new Utf8Validator();
  /** Blocks of valid UTF-8, to be replayed to the scorer should a later one be invalid; and the bytes in them. */
  private readonly held: Block[] = [];
  private heldBytes = 0;
  private oddRuns: OddRuns | undefined;
  private opening: Uint8Array | undefined;
  private scoring: { scorer: Scorer; priors: Priors } | undefined;
  private escapes: EscapeStage | undefined;
  private shifts: ShiftStage | undefined;
  private cesu8: Rival | undefined;
  /** Blocks that end in binary data, less those that end in legacy text. */
  private binaryBalance = 0;
  /** Whether every byte so far is the first one. */
  private uniform = true;

  /** The input `opensAsUtf8`, or is known not to be that. Blocks that are not `lasting` are overwritten after `take`. */
  constructor(
    private readonly rules: Rules,
    private readonly controls: Controls,
    private readonly opensAsUtf8: boolean,
    private readonly lasting: boolean,
    private readonly pruning: Pruning | undefined,
  ) {
    this.valid = opensAsUtf8 && rules.allows(UTF8);
  }

  take(block: Block): void {
    const { bytes, start, end } = block;
    const { utf8, rules } = this;
    const from = utf8.startIn(block);
    if (this.settled) {
      const sound = !utf8.malformed;
      utf8.check(block);
      if (sound && utf8.malformed) this.cesu8 = Cesu8Stage.open(block, from, rules);
      this.cesu8?.take(block);
      return;
    }
    if (!this.opening) {
      this.opening = this.lasting || block.last ? bytes : bytes.slice(0, DECLARATION_REACH);
      if (rules.hasModels) this.shifts = ShiftStage.open(block, rules);
    }
    for (let at = start; this.uniform && at < end; at++) this.uniform = bytes[at] === this.opening[0];
    const ascii = (this.opensAsUtf8 || !this.ascii) && platform.isAscii(partOf(block, start, end));
    if (this.ascii) this.escapes ??= EscapeStage.open(block, rules);
    this.escapes?.take(block);
    if (!ascii) this.takeNonAscii(block, from);
    this.cesu8?.take(block);
    if (ascii) this.shifts?.take(block);
    else if (this.valid || !this.shifts?.takeDamaged(block)) this.shifts = undefined;
  }

  /** `rivals` are those of the other stages. A designation of ISO 2022 has none. */
  end(size: number, rivals: Explanation[]): Explanation[] {
    const { rules, controls, shifts, cesu8 } = this;
    const validUtf8 = this.valid && !this.ascii;
    if (validUtf8 && !this.settled && !this.scoring) this.judgeHeld(size);
    let usual: Explanation[];
    if (this.settled) usual = withDamage(explainAs(UTF8, "utf8", 1, this.utf8.malformed), size, rules);
    else if (validUtf8) usual = this.explainLegacy(size, true);
    else if (this.isFill(size) || controls.binary || this.binaryBalance > 0) usual = [new Explanation(1, "binary")];
    else {
      const escaped = this.escapes?.end(size, this.ascii);
      if (escaped) return escaped;
      usual = this.ascii ? [explainAscii(rules, shifts?.opened === true)] : this.explainLegacy(size, false);
    }
    // Odd UTF-8 that was too sparse to doubt stays just short of certain, so that a tree has it weighed.
    if (this.settled && this.oddRuns) usual.push(new Explanation(2 * (1 - CERTAIN_IN_TREE), "none"));
    // Valid UTF-8 ranks first, unless it has the controls or the label of UTF-16.
    if (validUtf8 && !this.utf8.malformed && !controls.any && !rules.expectsWide) return usual;
    if (shifts) rivals.push(...shifts.end(size));
    if (cesu8) rivals.push(...cesu8.end(size));
    return withRivals(usual, rivals);
  }

  /** `from` is where the block's first character starts, if all before it is UTF-8. */
  private takeNonAscii(block: Block, from: number): void {
    const { bytes, start, end } = block;
    const unbroken = this.ascii || this.valid;
    this.ascii = false;
    this.valid &&= this.utf8.accept(block);
    if (this.valid && !this.scoring) {
      this.hold(block);
      return;
    }
    if (!this.valid && block.offset + end > 2 * PROBE_BYTES) {
      this.binaryBalance += surveyControls(bytes, Math.max(start, end - PROBE_BYTES), end).binary ? 1 : -1;
    }
    if (!this.valid && this.controls.binary) return;
    this.openScorer().scorer.take(block);
    if (!this.valid && unbroken) this.cesu8 = Cesu8Stage.open(block, from, this.rules);
  }

  private explainLegacy(size: number, validUtf8: boolean): Explanation[] {
    const { rules, controls } = this;
    const { scorer, priors } = this.openScorer();
    const input = { size, controls, validUtf8, oddRuns: this.oddRuns };
    return explainEvidence(scorer.finish(), priors, rules, input);
  }

  /** Zeros, a 32-bit number with all bits set, or a long run of one non-ASCII byte such as erased flash. */
  private isFill(size: number): boolean {
    const byte = this.opening?.[0];
    return this.uniform && (this.ascii ? byte === 0 : size >= (byte === 0xff ? 4 : STRETCH_BYTES));
  }

  /** Valid UTF-8 needs no models as long as it stays valid and looks ordinary. */
  private hold(block: Block): void {
    this.held.push(this.lasting || block.last ? block : { ...block, bytes: block.bytes.slice() });
    this.heldBytes += block.end - block.start;
    if (this.heldBytes >= OPENING_BYTES) this.judgeHeld(block.offset + block.end);
  }

  /** `size` is that of the input so far. */
  private judgeHeld(size: number): void {
    const { rules, held } = this;
    const odd = rules.hasModels ? oddRunsIn(held) : undefined;
    const doubted = rules.expectsLegacy
      ? odd !== undefined || (rules.hasModels && this.heldBytes < OPENING_BYTES)
      : odd !== undefined && size <= odd.count * SPARSEST_LEGACY_BYTES;
    this.oddRuns = odd;
    this.settled = !doubted;
    if (!this.settled) this.openScorer();
    held.length = 0;
  }

  private openScorer(): { scorer: Scorer; priors: Priors } {
    if (!this.scoring) {
      const priors = priorsUnder(this.rules, declaredEncoding(this.opening as Uint8Array));
      this.scoring = { scorer: new Scorer(this.rules.models(), priors, this.pruning), priors };
      for (const block of this.held) this.scoring.scorer.take(block);
    }
    return this.scoring;
  }
}
