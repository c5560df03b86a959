/** The input as bytes in which ASCII is ASCII: plain ASCII, ISO-2022-JP, UTF-8, a legacy encoding, or binary. */
import { platform } from "#platform";
import { DECLARATION_REACH, declaredEncoding } from "../../encoding/declaration.js";
import { ISO_2022_JP, UTF8 } from "../../encoding/table.js";
import { Utf8Validator } from "../../encoding/validators.js";
import { type Block, partOf } from "../../io/blocks.js";
import type { Rules } from "../../options.js";
import { evidenceOf } from "../../score/evidence.js";
import { Search } from "../../score/search.js";
import type { Candidate, Detection } from "../../types.js";
import { answer, asciiCandidates, BELOW_ONE, nothing, only, WORTH_LISTING } from "../answers.js";
import { type Ranking, rank } from "../posterior.js";
import { priorsUnder } from "../priors.js";
import { type Controls, PROBE, surveyControls } from "./binary.js";
import { EscapeStage, findDesignation } from "./escape.js";
import { isPlainUtf8 } from "./utf8.js";

/** So many blocks of valid UTF-8 are held back, to be replayed to the search should a later one be invalid. */
const HELD_BLOCKS = 8;

/** Valid UTF-8 ranks first whatever the models say. Where they would rather not, it gets this and its rivals the rest. */
const DOUBTED_UTF8 = 0.51;

/** Input with suspect controls is binary when no reading of it reaches this. */
const NO_TEXT = 0.001;

const LONG_FILL = 256;

export class NarrowStage {
  /** Whether every byte so far is ASCII; whether all of them are valid UTF-8; whether that is settled as the answer. */
  private ascii = true;
  private valid: boolean;
  private settled = false;

  private readonly utf8 = new Utf8Validator();
  private readonly held: Block[] = [];
  private opening: Uint8Array | undefined;
  private search: Search | undefined;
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
    if (this.valid && !this.search) {
      this.hold(block);
      return;
    }
    if (!this.valid && block.offset + end > 2 * PROBE) {
      this.binaryBalance += surveyControls(bytes, Math.max(start, end - PROBE), end).binary ? 1 : -1;
    }
    if (this.valid || !this.controls.binary) this.openSearch().take(block);
  }

  end(size: number): Detection {
    const { rules, escapes } = this;
    if (this.settled) return answer("utf8", only(UTF8), this.utf8.malformed, size);
    if (this.valid && !this.ascii) return answer("utf8", this.validUtf8(size), undefined, size);
    if (this.controls.binary || this.binaryBalance > 0 || this.isFill(size)) return nothing("binary");
    if (escapes instanceof EscapeStage && escapes.fits)
      return answer("escape", only(ISO_2022_JP), escapes.malformed, size);
    if (this.ascii)
      return escapes === "unsupported" ? nothing("none") : answer("ascii", asciiCandidates(rules), undefined, size);
    const { candidates, malformed } = this.rank();
    if (this.controls.suspect && candidates[0]?.confidence < NO_TEXT) return nothing("binary");
    return answer(candidates[0]?.encoding === UTF8.name ? "utf8" : "model", candidates, malformed, size);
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
    if (!this.settled) this.openSearch();
    this.held.length = 0;
  }

  private openSearch(): Search {
    if (!this.search) {
      this.search = Search.open(this.rules, priorsUnder(this.rules), declaredEncoding(this.opening as Uint8Array));
      for (const block of this.held) this.search.take(block);
    }
    return this.search;
  }

  private rank(): Ranking {
    const search = this.openSearch();
    search.finish();
    const ranking = rank(evidenceOf(search), this.rules, this.controls.kinds);
    search.release();
    return ranking;
  }

  private validUtf8(size: number): Candidate[] {
    // One character and a line end prove nothing against UTF-8.
    const lone = size <= 4 && this.held[0].bytes.filter((byte) => byte > 0x20).length === 2;
    if (!this.search && !this.rules.expectsLegacy && (lone || isPlainUtf8(this.held))) return only(UTF8);
    const rivals = this.rank().candidates.filter(({ encoding }) => encoding !== UTF8.name);
    const doubt = rivals.reduce((sum, { confidence }) => sum + confidence, 0);
    const kept = Math.min(doubt, 1 - DOUBTED_UTF8);
    const listed = rivals.filter(({ confidence }) => confidence >= WORTH_LISTING);
    for (const rival of listed) rival.confidence *= (kept / doubt) * BELOW_ONE;
    return [...only(UTF8, 1 - kept), ...listed];
  }
}
