/**
 * The rare families that compete with whatever else the input could be: UTF-7 and HZ with ASCII, and CESU-8, Johab,
 * EUC-TW and EBCDIC with the models. Each has a quick screen, so ordinary input opens none of their stages.
 */
import type { Encoding } from "../../encoding/table.js";
import type { Block } from "../../io/blocks.js";
import type { Rules } from "../../options.js";
import { WORTH_LISTING } from "../answers.js";
import { Explanation, totalWeight } from "../posterior.js";
import { Cesu8Stage } from "./cesu8.js";
import { EbcdicStage } from "./ebcdic.js";
import { MultiByteStage } from "./multi-byte.js";
import type { Rival } from "./rival.js";
import { ShiftStage } from "./shifts.js";

/** The usual readings are doubtful when "none of these" has so large a share, or the best of them so small a one. */
const DOUBT = { unexplained: 1e-3, best: 0.9 };
/** Seven-bit text of at least this length can have so many stray bytes. */
const STRAY = { length: 24, bytes: 2 };

export class RareStages {
  private rivals: Rival[] | undefined;
  private shifts: ShiftStage | undefined;
  private strays: number[] | undefined;
  /** A last block is kept, and looked at only if the usual readings of it turn out doubtful. */
  private only: Block | undefined;
  private firstLegacy: Block | undefined;

  constructor(private readonly rules: Rules) {}

  /** Whether some byte of a seven-bit input could be a shift. */
  get mayShift(): boolean {
    return this.shifts?.opened ?? false;
  }

  /** Call for the first block. */
  open(block: Block): void {
    if (block.last) this.only = block;
    else this.add(EbcdicStage.open(block, this.rules, true));
    this.shifts = ShiftStage.open(block, this.rules);
  }

  /** Call for the first block that is not UTF-8, which the input is up to `from` in it. */
  openCesu8(block: Block, from: number): void {
    this.add(Cesu8Stage.open(block, from, this.rules));
  }

  /** Call for the first block that is not ASCII. `claimed` is what the input says that it is in. */
  openMultiByte(block: Block, claimed: Encoding | undefined): void {
    if (block.last) this.firstLegacy = block;
    else for (const stage of MultiByteStage.open(block, this.rules, claimed, true)) this.add(stage);
  }

  dropShifts(): void {
    this.shifts = undefined;
  }

  take(block: Block, ascii: boolean): void {
    if (this.rivals) for (const rival of this.rivals) rival.take(block);
    if (!this.shifts) return;
    if (!ascii && (this.strays || block.end < STRAY.length || !this.takeStrays(block))) this.dropShifts();
    this.shifts?.take(block);
    if (!ascii && !this.shifts?.hasRuns) this.dropShifts();
  }

  /** Adds its explanations to the usual ones. */
  end(usual: Explanation[], size: number, claimed?: Encoding): Explanation[] {
    const { only, firstLegacy, rules } = this;
    let total = 0;
    let unexplained = 0;
    let best = 0;
    for (const { weight, describe, method } of usual) {
      total += weight;
      if (weight > best) best = weight;
      if (!describe || method === "ascii") unexplained += weight;
    }
    const doubtful = unexplained >= DOUBT.unexplained * total || best < DOUBT.best * total;
    this.addLate(only && EbcdicStage.open(only, rules, doubtful), only);
    if (firstLegacy)
      for (const stage of MultiByteStage.open(firstLegacy, rules, claimed, doubtful)) this.addLate(stage, firstLegacy);
    if (!this.rivals && !this.shifts?.hasRuns) return usual;

    const rare = [...(this.rivals ?? []).flatMap((rival) => rival.end(size)), ...this.endShifts(size)];
    // Against bytes that are otherwise binary, text must at least be the likelier.
    const least = usual.every(({ method }) => method === "binary") ? 1 : WORTH_LISTING;
    if (totalWeight(rare) < least) return usual;
    return [...usual, ...rare.map((explanation) => explanation.times(total))];
  }

  private add(rival: Rival | undefined): void {
    if (rival) this.rivals = [...(this.rivals ?? []), rival];
  }

  private addLate(rival: Rival | undefined, block: Block | undefined): void {
    if (block) rival?.take(block);
    this.add(rival);
  }

  /** Whether the non-ASCII bytes are still few enough to be damage. */
  private takeStrays({ bytes, start, end, offset }: Block): boolean {
    this.strays = [];
    for (let at = start; at < end; at++)
      if (bytes[at] >= 0x80 && this.strays.push(offset + at) > STRAY.bytes) return false;
    return true;
  }

  /** UTF-7's validator looks only at the runs. */
  private endShifts(size: number): Explanation[] {
    const { strays } = this;
    return (this.shifts?.end(size) ?? []).map((explanation) => {
      if (!strays) return explanation;
      const { count = 0, firstOffset = strays[0] } = explanation.malformed ?? {};
      const malformed = { count: Math.max(count, strays.length), firstOffset: Math.min(firstOffset, strays[0]) };
      return new Explanation(explanation.weight, explanation.method, explanation.describe, malformed);
    });
  }
}
