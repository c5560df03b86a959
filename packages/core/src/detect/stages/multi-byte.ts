/** Johab and EUC-TW. The first characters must have the form of one before its tables are unpacked and its text is priced. */

import { REPLACEMENT } from "../../encoding/codecs/codec.js";
import { isEucByte, PLANE_SHIFT } from "../../encoding/codecs/euc-tw.js";
import { decodeAs } from "../../encoding/codecs/index.js";
import { hangulOf, isJohabPair } from "../../encoding/codecs/johab.js";
import { DecodingValidator } from "../../encoding/decoding-validator.js";
import { type Encoding, EUC_TW, JOHAB } from "../../encoding/table.js";
import type { Block } from "../../io/blocks.js";
import { byteString } from "../../io/input.js";
import type { Rules } from "../../options.js";
import { scoreText } from "../../score/text.js";
import { narrowCost } from "../../score/wide.js";
import { expectsRare, isExpected, priorsUnder, rareOdds } from "../policy.js";
import { Explanation } from "../posterior.js";
import { withRival } from "./damage.js";
import { oddsOf, type Rival } from "./rival.js";

/** A pair of bytes is no character; is one; or is a syllable or a simple hanzi, as most in a text are. */
const Form = { invalid: 0, valid: 1, usual: 2 } as const;

function johabForm(lead: number, trail: number): number {
  if (isJohabPair(lead, trail)) return Form.valid;
  const unit = hangulOf((lead << 8) | trail);
  return unit === REPLACEMENT ? Form.invalid : unit >= 0xac00 ? Form.usual : Form.valid;
}

function eucTwForm(lead: number, trail: number): number {
  // The first half of a four-byte character. Its second half can have any row.
  if (lead === PLANE_SHIFT) return trail >= 0xa1 && trail <= 0xa7 ? Form.usual : Form.invalid;
  if (!isEucByte(lead) || !isEucByte(trail)) return Form.invalid;
  if (lead > 0xa6 && (lead < 0xc4 || lead > 0xfd)) return Form.invalid;
  // Hanzi are in the order of their strokes, and most in a text have few. The later rows are other pages' small letters.
  return lead >= 0xc4 && lead < 0xe0 ? Form.usual : Form.valid;
}

const FORMS = [
  { encoding: JOHAB, formOf: johabForm },
  { encoding: EUC_TW, formOf: eucTwForm },
];

/** So many characters are looked at; a whole input needs so many; and among so many, one may be damage. */
const SCREEN = { most: 32, least: 3, sound: 8 };
/** Where the usual readings are sure, it takes so many characters among so many bytes to look further. */
const AGAINST_SURE = { characters: 24, bytes: 512 };
/** The bytes of words that are priced. */
const SAMPLE = 256;

/** How many characters have been looked at; 0 if those do not have the form. */
function countInForm({ bytes, start }: Block, end: number, formOf: (lead: number, trail: number) => number): number {
  let seen = 0;
  let usual = 0;
  let errors = 0;
  // A Latin letter and the one after it can have the form, but seldom twice in a row.
  let inWords = false;
  for (let at = start, previous = -1; at < end && seen < SCREEN.most; at++) {
    if (bytes[at] < 0x80) continue;
    const form = formOf(bytes[at], bytes[at + 1] ?? 0);
    if (form === Form.invalid) {
      if (++errors > 1 || seen === 0) return 0;
      continue;
    }
    if (++seen > SCREEN.sound && !inWords) return 0;
    inWords ||= at === previous;
    if (form === Form.usual) usual++;
    previous = at + (formOf === eucTwForm && bytes[at] === PLANE_SHIFT ? 4 : 2);
    at = previous - 1;
  }
  return inWords && errors * SCREEN.sound <= seen && usual * 3 >= seen ? seen : 0;
}

export class MultiByteStage implements Rival {
  private readonly validator: DecodingValidator;
  private readonly sample: number[] = [];
  private readonly words = new Set<string>();
  private hopeless = false;

  private constructor(
    encoding: Encoding,
    private readonly rules: Rules,
    private readonly claimed: Encoding | undefined,
  ) {
    this.validator = new DecodingValidator(encoding);
  }

  /** Takes the first block that is not ASCII, and whether the usual readings of it are `doubtful`. */
  static open(block: Block, rules: Rules, claimed: Encoding | undefined, doubtful: boolean): MultiByteStage[] {
    const stages: MultiByteStage[] = [];
    for (const { encoding, formOf } of FORMS) {
      const open = doubtful || encoding === claimed;
      const least = open ? (block.last ? SCREEN.least : 1) : AGAINST_SURE.characters;
      const end = open ? block.end : Math.min(block.end, block.start + AGAINST_SURE.bytes);
      const likely = end >= 2 * least && countInForm(block, end, formOf) >= least && rules.allows(encoding);
      if (likely || (expectsRare(rules) && isExpected(encoding, rules)))
        stages.push(new MultiByteStage(encoding, rules, claimed));
    }
    return stages;
  }

  take(block: Block): void {
    if (this.hopeless) return;
    const { sample, validator } = this;
    const { bytes, start, end } = block;
    const filling = sample.length < SAMPLE;
    validator.check(block);
    // No byte below 0x30 is part of a character, so a word between two such is whole.
    for (let at = start, from = start, wanted = false; at <= end && sample.length < SAMPLE; at++) {
      if (at < end && bytes[at] >= 0x30) {
        wanted ||= bytes[at] >= 0x80;
        continue;
      }
      const whole = sample.length === 0 || from > start;
      if (wanted && whole) this.add(cutAround(bytes.subarray(from, at), SAMPLE - sample.length));
      [from, wanted] = [at + 1, false];
    }
    // Other text can have the form, and need not be decoded to its end.
    this.hopeless = !validator.fits || (filling && !block.last && sample.length >= SAMPLE && this.weigh().odds < 1e-9);
  }

  end(size: number): Explanation[] {
    if (this.hopeless || this.sample.length === 0) return [];
    const { encoding, malformed } = this.validator;
    const { odds, language } = this.weigh();
    const describe: Explanation["describe"] = () => ({ encoding: encoding.name, language, sameAs: [] });
    return withRival(new Explanation(odds, "model", describe, malformed), size, this.rules);
  }

  /** A word that comes again, or a character that is drawn out into a rule, proves nothing more. */
  private add(bytes: Uint8Array): void {
    const word = byteString(bytes).replace(/([\x80-\xff].)\1{2,}/gs, "$1");
    if (!this.words.has(word)) this.sample.push(...Array.from(word, (byte) => byte.charCodeAt(0)), 0x20);
    this.words.add(word);
  }

  private weigh(): { odds: number; language: string | null } {
    const { rules, claimed } = this;
    const { encoding } = this.validator;
    const models = rules.models();
    const bytes = Uint8Array.from(this.sample.slice(0, -1));
    const { cost, language } = scoreText(decodeAs(bytes, encoding), models);
    const gain = narrowCost(bytes, models, priorsUnder(rules, claimed)) - cost;
    return { odds: rareOdds(encoding, rules, claimed) * oddsOf(gain, rules), language: language?.tag ?? null };
  }
}

/** At most `length` bytes of a word, from a little before its first non-ASCII one, and an even number from that. */
function cutAround(word: Uint8Array, length: number): Uint8Array {
  const first = word.findIndex((byte) => byte >= 0x80);
  return word.subarray(Math.max(0, first - 8), first + length + (length & 1));
}
