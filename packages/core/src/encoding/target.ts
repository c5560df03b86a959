/** What a label means as the target of a conversion, and how each character is written in it. */

import { decodeAll, decoderOf, type Encoder, encodeAll, encoderOf } from "./codecs/index.js";
import { ESC } from "./codecs/iso2022.js";
import { bare, resolveEncoding } from "./labels.js";
import { isIn, type Repertoire, type Subset, type Variants, variantsOf } from "./repertoires.js";
import { type Encoding, UTF8 } from "./table.js";

export interface Spelling {
  /** What to encode: the character, or another form of it. */
  text: string;
  /** A bit for each of the target's `repertoires` that has it. */
  fits: number;
}

const known = new Map<string, Target>();

export class Target {
  readonly name: string;
  readonly codec: string;
  readonly repertoires: readonly Repertoire[];
  readonly variants: Variants;
  private readonly spellings = new Map<string, Spelling | null>();

  private constructor(
    readonly encoding: Encoding,
    readonly subset: Subset | undefined,
  ) {
    this.variants = variantsOf(encoding);
    this.name = subset?.name ?? encoding.name;
    this.codec = subset?.codec ?? encoding.strictCodec ?? encoding.name;
    this.repertoires = subset ? [subset] : this.variants.repertoires;
  }

  static named(label: string): Target {
    const encoding = resolveEncoding(label);
    const subset = variantsOf(encoding).subsets?.find(({ labels }) => labels.split(" ").includes(bare(label)));
    const target = known.get(subset?.name ?? encoding.name) ?? new Target(encoding, subset);
    known.set(target.name, target);
    return target;
  }

  /** Whether it has every character. */
  get complete(): boolean {
    return (this.encoding.bom !== undefined && !this.subset) || /^(?:UTF-7|CESU-8)/.test(this.name);
  }

  encoder(): Encoder {
    return encoderOf(this.codec, this.encoding.fourByteForm === undefined);
  }

  /** Null for a character that the target lacks. */
  spell(character: string): Spelling | null {
    let spelling = this.spellings.get(character);
    if (spelling === undefined) {
      spelling = this.findSpelling(character);
      // There are a million characters that it might lack.
      if (spelling && character.length === 1) this.spellings.set(character, spelling);
    }
    return spelling;
  }

  /** The nearest target that has a character which this one lacks. */
  supersetWith(character: string): Target {
    const { name, scoredAs, fourByteForm } = this.encoding;
    const nearer = [name, scoredAs, fourByteForm, ...(this.variants.subsets ?? []).map((subset) => subset.name)];
    const targets = nearer.flatMap((label) => (label ? Target.named(label) : []));
    return targets.find((target) => target.spell(character)) ?? Target.named(UTF8.name);
  }

  private findSpelling(character: string): Spelling | null {
    // GBK has both forms, and only GB 2312 needs the one for the other.
    const forms = this.encoding.fourByteForm && !this.subset ? [] : (this.variants.twoForms ?? []);
    const other = forms.filter(([standard]) => standard === character).map(([, windows]) => windows);
    for (const text of [character, ...other, ...withToneApart(character)]) {
      const code = this.codeOf(text);
      if (code === undefined) continue;
      const fits = this.repertoires.reduce(
        (bits, repertoire, place) => bits | (character < "\x80" || isIn(repertoire, character, code) ? 1 << place : 0),
        0,
      );
      if (fits !== 0 || !this.subset) return { text, fits };
    }
    return null;
  }

  /** Encoders put look-alikes for some characters without a word, so only decoding the output shows a loss. */
  private codeOf(text: string): number | undefined {
    const bytes = encodeAll(this.encoder(), text);
    try {
      if (decodeAll(decoderOf(this.codec, true), bytes) !== text) return undefined;
    } catch {
      return undefined;
    }
    const shifted = bytes[0] === ESC && this.encoding.family === "escape";
    const code = (shifted ? bytes.subarray(2, -3) : bytes).reduce((sum, byte) => sum * 256 + byte, 0);
    return this.variants.preferredCodes?.get(code) ?? code;
  }
}

/** windows-1258 has "ê" and the five tone marks, and so writes "ệ" as two characters. */
function withToneApart(character: string): string[] {
  const parts = character.normalize("NFD");
  const tone = /[\u0300\u0301\u0303\u0309\u0323]/.exec(parts)?.[0];
  if (tone === undefined || parts === tone) return [];
  const apart = parts.replace(tone, "").normalize() + tone;
  return apart.normalize() === character ? [apart] : [];
}
