/**
 * Seven-bit text that shifts out of ASCII with no escape sequence to prove it: UTF-7, HZ, and ISO 2022 that has only SO
 * and SI. Plain ASCII has the same signs in it, so some of the shifted runs are priced both ways.
 */

import { platform } from "#platform";
import { CELLS } from "../../encoding/codecs/character-sets.js";
import { decodeSample } from "../../encoding/codecs/detecting.js";
import { TILDE } from "../../encoding/codecs/hz.js";
import { SI, SO } from "../../encoding/codecs/iso2022.js";
import { DecodingValidator } from "../../encoding/decoding-validator.js";
import { type Encoding, HZ, ISO_2022_JP, ISO_2022_KR, UTF7 } from "../../encoding/table.js";
import { PLUS, Utf7Validator } from "../../encoding/utf7-validator.js";
import { isOddControl } from "../../io/ascii.js";
import type { Block } from "../../io/blocks.js";
import { byteString } from "../../io/input.js";
import { choiceCost } from "../../model/cost.js";
import {
  CONTEXT_BYTES,
  MOST_RUNS_PRICED,
  MOST_RUNS_SEEN,
  MOST_STRAY_BYTES,
  OPENING_BYTES,
  STRETCH_BYTES,
} from "../../model/parameters.js";
import type { Rules } from "../../options.js";
import { Sampler } from "../../sample/sampler.js";
import { costOfText, scoreText } from "../../score/text.js";
import type { Malformed } from "../../types.js";
import { rareOdds } from "../policy.js";
import { Explanation } from "../posterior.js";
import { withDamage } from "./damage.js";
import { oddsOf, type Rival } from "./rival.js";

/** A run's opener, its body and its closer. */
const UTF7_RUN = /^\+[A-Za-z0-9+/]{3,}(-?)/;
const HZ_RUN = /^~\{(?:[!-w][!-~])+(~\})?/;
const SHIFTED_RUN = /^\cN[!-~]+(\cO?)/;

/** Different runs, each with the letters and digits beside it. A run that comes again proves nothing more. */
class Runs {
  private readonly kept: string[] = [];
  private sampler: Sampler | undefined;
  private tries = 0;

  constructor(private readonly pattern: RegExp) {}

  get size(): number {
    return this.kept.length;
  }

  get full(): boolean {
    return this.size === MOST_RUNS_PRICED || this.tries > MOST_RUNS_SEEN;
  }

  add(bytes: Uint8Array, at: number): void {
    if (this.full || at < 0) return;
    const ahead = byteString(bytes.subarray(at, at + STRETCH_BYTES));
    const [whole, closer] = this.pattern.exec(ahead) ?? [];
    if (whole === undefined) return;
    this.tries++;
    this.sampler ??= new Sampler();
    if (!this.sampler.keeps(bytes.subarray(at, at + whole.length), 0)) return;
    const before = /[A-Za-z\d]*$/.exec(byteString(bytes.subarray(Math.max(0, at - CONTEXT_BYTES), at)))?.[0] ?? "";
    const after = closer ? (/^[A-Za-z\d]*/.exec(ahead.substr(whole.length, CONTEXT_BYTES))?.[0] ?? "") : "";
    this.kept.push((at === 0 ? "" : " ") + before + whole + after);
  }

  explain(encoding: Encoding, malformed: Malformed | undefined, rules: Rules): Explanation {
    const models = rules.models();
    // A byte order mark that opens the input is no part of the text, and the end of a long run was cut off.
    const decoded = this.kept.map((run) =>
      decodeSample(new TextEncoder().encode(run), encoding, models.tables).replace(/^\ufeff|(?<=.{8})\ufffd$/g, ""),
    );
    const { cost, language } = scoreText(decoded.join(""), models);
    // As ASCII, a run is words, or else random signs. The base64 of a text has at most five bits to a sign.
    const ascii = this.kept.join("");
    const asRandom = ascii.length * choiceCost(encoding === UTF7 ? 2 ** 5 : CELLS) + models.prices.unknown;
    const weight = rareOdds(encoding, rules) * oddsOf(Math.min(costOfText(ascii, models), asRandom) - cost, rules);
    const tag = language?.tag ?? null;
    return new Explanation(weight, "escape", () => ({ encoding: encoding.name, language: tag, sameAs: [] }), malformed);
  }
}

class Utf7Stage implements Rival {
  readonly runs = new Runs(UTF7_RUN);
  private readonly validator = new Utf7Validator((block, offset) => this.runs.add(block.bytes, offset - block.offset));

  constructor(private readonly rules: Rules) {}

  take(block: Block): void {
    if (!this.validator.ruledOut) this.validator.check(block);
  }

  end(size: number): Explanation[] {
    const { validator, rules } = this;
    if (validator.ruledOut || !validator.fits || validator.runs === 0) return [];
    const explanation = this.runs.explain(UTF7, validator.malformed, rules);
    // It is not named, but nor is the text then sure to be ASCII.
    return validator.hides ? [new Explanation(explanation.weight, "none")] : withDamage(explanation, size, rules);
  }
}

/** Decodes from the block with the first run on. */
class DecodedStage implements Rival {
  readonly runs: Runs;
  private validator: DecodingValidator | undefined;
  /** The first opener in an earlier block, where it opens nothing. */
  private stray: number | undefined;
  private idle = 0;
  /** The other control characters. Among several, SO is just one more. */
  private controls = 0;

  constructor(
    private readonly encoding: Encoding,
    private readonly rules: Rules,
  ) {
    this.runs = new Runs(encoding === HZ ? HZ_RUN : SHIFTED_RUN);
  }

  take(block: Block): void {
    const { bytes, start, end, offset } = block;
    if (this.idle > MOST_RUNS_SEEN) return;
    const hz = this.encoding === HZ;
    const opener = hz ? TILDE : SO;
    let stray: number | undefined;
    for (
      let at = platform.indexOf(bytes, opener, start);
      at >= 0 && at < end && !this.runs.full;
      at = platform.indexOf(bytes, opener, at + 1)
    ) {
      const next = bytes[at + 1];
      // That is how HZ writes a tilde, so it says nothing against it.
      if (hz && next === TILDE) at++;
      else if (this.runs.size === 0 && ++this.idle > MOST_RUNS_SEEN) return;
      else if (!hz || next === 0x7b) this.runs.add(bytes, at);
      else if (next !== 0x0a && next !== 0x0d) stray ??= offset + at;
    }
    if (this.runs.size > 0) this.validator ??= new DecodingValidator(this.encoding, this.rules.models().tables);
    else this.stray ??= stray;
    if (!this.validator?.fits || this.controls >= MOST_STRAY_BYTES) return;
    this.validator.check(block);
    for (let at = start; at < end && !hz; at++)
      if (isOddControl(bytes[at]) && bytes[at] !== SO && bytes[at] !== SI) this.controls++;
  }

  end(size: number): Explanation[] {
    const { validator, stray, rules } = this;
    if (!validator?.fits || this.controls >= MOST_STRAY_BYTES) return [];
    const count = validator.malformed?.count ?? 0;
    const malformed = stray === undefined ? validator.malformed : { count: count + 1, firstOffset: stray };
    const explanation = this.runs.explain(this.encoding, malformed, rules);
    const { invalid, control } = rules.models().prices;
    // ISO 2022 seldom comes without a designation, so its SO is as unusual as any control character.
    const cost = Math.min(count, MOST_STRAY_BYTES) * invalid + (this.encoding === HZ ? 0 : control);
    explanation.weight *= oddsOf(-cost, rules);
    return withDamage(explanation, size, rules);
  }
}

const OPENERS = [
  [UTF7, PLUS],
  [HZ, TILDE],
  [ISO_2022_JP, SO],
  [ISO_2022_KR, SO],
] as const;

/** Opens the stage of each encoding at the first block that has its opener. */
export class ShiftStage implements Rival {
  private readonly stages: (Utf7Stage | DecodedStage | undefined)[] = [];
  /** The offsets of the non-ASCII bytes. */
  private readonly strays: number[] = [];

  private constructor(private readonly rules: Rules) {}

  static open({ bytes, start }: Block, rules: Rules): ShiftStage | undefined {
    // One look at each byte costs a short input less than three searches.
    if (bytes.length > STRETCH_BYTES) return new ShiftStage(rules);
    for (let at = start; at < bytes.length; at++)
      if (bytes[at] === PLUS || bytes[at] === TILDE || bytes[at] === SO) return new ShiftStage(rules);
    return undefined;
  }

  get opened(): boolean {
    return this.stages.length > 0;
  }

  take(block: Block): void {
    const { rules, stages } = this;
    for (const [place, [encoding, opener]] of OPENERS.entries()) {
      // More searches of a whole input would halve the speed on ASCII.
      if (block.offset + block.start >= OPENING_BYTES && !stages[place]?.runs.size) continue;
      if (!stages[place] && rules.allows(encoding) && platform.indexOf(block.bytes, opener, block.start) >= 0)
        stages[place] = encoding === UTF7 ? new Utf7Stage(rules) : new DecodedStage(encoding, rules);
      stages[place]?.take(block);
    }
  }

  /** Takes a block that is neither ASCII nor UTF-8, and says whether the input can still be seven-bit text with some damage. */
  takeDamaged(block: Block): boolean {
    const { bytes, start, end, offset } = block;
    for (let at = start; at < end; at++)
      if (bytes[at] >= 0x80 && this.strays.push(offset + at) > MOST_STRAY_BYTES) return false;
    this.take(block);
    return this.stages.some((stage) => stage?.runs.size);
  }

  end(size: number): Explanation[] {
    const { strays, rules } = this;
    const explanations = this.stages.flatMap((stage) => stage?.end(size) ?? []);
    if (strays.length === 0) return explanations;
    // UTF-7's validator looks only at the runs.
    return explanations.map(({ weight, method, describe, malformed }) => {
      const { count = 0, firstOffset = strays[0] } = malformed ?? {};
      const all = { count: Math.max(count, strays.length), firstOffset: Math.min(firstOffset, strays[0]) };
      const unpaid = (all.count - count) * rules.models().prices.invalid;
      return new Explanation(weight * oddsOf(-unpaid, rules), method, describe, all);
    });
  }
}
