/** The input as bytes in which ASCII is ASCII: plain ASCII, ISO-2022-JP, UTF-8, a legacy encoding, or binary. */
import { platform } from "#platform";
import { DECLARATION_REACH, declaredEncoding } from "../../encoding/declaration.js";
import { ISO_2022_JP, UTF8 } from "../../encoding/table.js";
import { Utf8Validator } from "../../encoding/validators.js";
import { type Block, partOf } from "../../io/blocks.js";
import type { Rules } from "../../options.js";
import type { Pruning } from "../../score/pruning.js";
import { Scorer } from "../../score/scorer.js";
import { type Priors, priorsUnder } from "../policy.js";
import { type Explanation, explainAs } from "../posterior.js";
import { explainAscii } from "./ascii.js";
import { type Controls, PROBE, surveyControls } from "./binary.js";
import { withRival } from "./damage.js";
import { EscapeStage, findDesignation } from "./escape.js";
import { explainEvidence } from "./legacy.js";
import { isPlainUtf8 } from "./utf8.js";

/** So many blocks of valid UTF-8 are held back, to be replayed to the scorer should a later one be invalid. */
const HELD_BLOCKS = 8;

const LONG_FILL = 256;

export class NarrowStage {
  /** Whether every byte so far is ASCII; whether all of them are valid UTF-8; whether that is settled as the answer. */
  private ascii = true;
  private valid: boolean;
  private settled = false;

  private readonly utf8 = new Utf8Validator();
  private readonly held: Block[] = [];
  private opening: Uint8Array | undefined;
  private legacy: { scorer: Scorer; priors: Priors } | undefined;
  private escapes: EscapeStage | "unsupported" | undefined;
  /** Blocks that end in binary data, less those that end in legacy text. */
  private binaryBalance = 0;
  /** Whether every byte so far is the first one. */
  private uniform = true;

  /** Blocks that are not `lasting` are overwritten after `take`. */
  constructor(
    private readonly rules: Rules,
    private readonly controls: Controls,
    private readonly lasting: boolean,
    private readonly pruning: Pruning | undefined,
  ) {
    this.valid = rules.allows(UTF8);
  }

  take(block: Block): void {
    if (this.settled) {
      this.utf8.check(block);
      return;
    }
    const { bytes, start, end } = block;
    this.opening ??= this.lasting || block.last ? bytes : bytes.slice(0, DECLARATION_REACH);
    for (let at = start; this.uniform && at < end; at++) this.uniform = bytes[at] === this.opening[0];
    const ascii = platform.isAscii(partOf(block, start, end));
    if (this.ascii) this.watchEscapes(block);
    if (this.escapes instanceof EscapeStage) this.escapes.check(block);
    if (ascii) return;
    this.ascii = false;

    this.valid &&= this.utf8.accept(block);
    if (this.valid && !this.legacy) {
      this.hold(block);
      return;
    }
    if (!this.valid && block.offset + end > 2 * PROBE) {
      this.binaryBalance += surveyControls(bytes, Math.max(start, end - PROBE), end).binary ? 1 : -1;
    }
    if (this.valid || !this.controls.binary) this.openLegacy().scorer.take(block);
  }

  end(size: number): Explanation[] {
    const { rules, escapes, controls } = this;
    const validUtf8 = this.valid && !this.ascii;
    if (this.settled || (validUtf8 && this.isPlain(size))) {
      const { malformed } = this.utf8;
      return withRival({ ...explainAs(UTF8, "utf8", 1, malformed), first: !malformed }, size, rules);
    }
    if (!validUtf8) {
      if (controls.binary || this.binaryBalance > 0 || this.isFill(size)) return [{ weight: 1, method: "binary" }];
      if (escapes instanceof EscapeStage && escapes.fits)
        return withRival(explainAs(ISO_2022_JP, "escape", 1, escapes.malformed), size, rules);
      if (this.ascii) return [escapes === "unsupported" ? { weight: 1, method: "none" } : explainAscii(rules)];
    }
    const { scorer, priors } = this.openLegacy();
    // Blocks are no longer held once they have been found not to be plain.
    const oddUtf8 = validUtf8 && (this.held.length === 0 || !isPlainUtf8(this.held));
    return explainEvidence(scorer.finish(), priors, rules, { size, controls, validUtf8, oddUtf8 });
  }

  /** Zeros, or a long run of one non-ASCII byte such as erased flash. */
  private isFill(size: number): boolean {
    return this.uniform && (this.ascii ? this.opening?.[0] === 0 : size >= LONG_FILL);
  }

  private watchEscapes(block: Block): void {
    if (this.escapes) return;
    const designation = findDesignation(block);
    if (designation === "other") this.escapes = "unsupported";
    else if (designation && this.rules.allows(ISO_2022_JP)) this.escapes = new EscapeStage(block.offset + block.start);
  }

  /** Valid UTF-8 needs no models as long as it stays valid and looks ordinary. */
  private hold(block: Block): void {
    this.held.push(this.lasting || block.last ? block : { ...block, bytes: block.bytes.slice() });
    if (this.held.length < HELD_BLOCKS) return;
    this.settled = isPlainUtf8(this.held);
    if (!this.settled) this.openLegacy();
    this.held.length = 0;
  }

  private openLegacy(): { scorer: Scorer; priors: Priors } {
    if (!this.legacy) {
      const priors = priorsUnder(this.rules, declaredEncoding(this.opening as Uint8Array));
      this.legacy = { scorer: Scorer.open(this.rules.models(), priors, this.pruning), priors };
      for (const block of this.held) this.legacy.scorer.take(block);
    }
    return this.legacy;
  }

  /** Whether valid UTF-8 needs no second look. One character and a line end prove nothing against it. */
  private isPlain(size: number): boolean {
    if (this.legacy || this.rules.expectsLegacy) return false;
    return (size <= 4 && this.held[0].bytes.filter((byte) => byte > 0x20).length === 2) || isPlainUtf8(this.held);
  }
}
