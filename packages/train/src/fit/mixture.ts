/** The inputs that the prices are fitted on: every kind that people bring, made of text that was not counted. */
import { isAscii, isUtf8 } from "node:buffer";
import type { Encoding } from "#core/internal";
import { decodeAs, encodeAs } from "#core/internal";
import { priorOf } from "../compile/priors.js";
import { encodeExactly, type Sample, SampleCutter } from "../eval/samples.js";
import { type LanguageEntry, usualEncodings } from "../manifest.js";
import { Random } from "../random.js";
import type { Corpora } from "../text/corpus.js";

export interface Trial extends Sample {
  group: string;
  /** The encodings that are kept from the detector. */
  exclude?: string[];
  /** Set where the truth is no one encoding, so that no answer is right. */
  unanswerable?: boolean;
  /** Set where "none of these" is as good as the truth. */
  mayAbstain?: boolean;
}

/** A language in one of its usual encodings, with the text that this can write. */
export interface Voice {
  encoding: Encoding;
  weight: number;
  prose: string[];
  names: string[];
}

/** Short samples in each bucket from each list, for an encoding whose prior is 1. */
const SHORT = 1400;

const TRIES = 4;

export function mixtureOf(entries: LanguageEntry[], corpora: Corpora, real: Sample[]): Trial[] {
  const voices = voicesOf(entries, corpora);
  if (voices.length === 0) return [];
  const short = voices.flatMap(({ encoding, weight, prose, names }, seed) =>
    [prose, names].flatMap((lines) => new SampleCutter(lines, seed).cut(encoding.name, Math.round(weight * SHORT))),
  );
  const maker = new Maker(voices, corpora);
  const kinds: [group: string, count: number, make: () => Omit<Trial, "group"> | undefined][] = [
    ["files", 800, () => maker.file()],
    ["tables", 1500, () => maker.table()],
    ["name lists", 1200, () => maker.nameList()],
    ["a name among English", 2500, () => maker.amongEnglish()],
    ["symbols", 2500, () => maker.symbols()],
    ["tables of letters", 200, () => maker.letterTable()],
    ["damaged", 600, () => maker.damaged()],
    ["two encodings", 100, () => maker.twoEncodings()],
    ["languages held out", 900, () => maker.otherLanguage()],
    ["pages held out", 400, () => maker.otherPage()],
    ["Unicode", 2500, () => maker.unicode()],
    ["padded", 300, () => maker.padded()],
    ["noise", 100, () => maker.noise()],
  ];
  const trials: Trial[] = [
    ...short.map((sample) => ({ ...sample, group: "short" })),
    ...real.map((sample) => ({ ...sample, group: "real files" })),
  ];
  for (const [group, count, make] of kinds) {
    for (let tries = count * TRIES, last = trials.length + count; tries > 0 && trials.length < last; tries--) {
      const trial = make();
      if (trial) trials.push({ ...trial, group });
    }
  }
  return trials;
}

export function voicesOf(entries: LanguageEntry[], { languages }: Corpora): Voice[] {
  return entries.flatMap((entry) =>
    usualEncodings(entry).flatMap((encoding) => {
      const rivals = entries.filter((other) => usualEncodings(other).includes(encoding));
      const total = rivals.reduce((sum, { share }) => sum + Math.sqrt(share), 0);
      const { prose = [], names = [] } = languages.get(entry.id)?.heldOut ?? {};
      const writable = (lines: string[]): string[] =>
        lines.slice(0, 1000).filter((line) => encodeExactly(line, encoding.name));
      const voice = {
        encoding,
        weight: (priorOf(encoding) * Math.sqrt(entry.share)) / total,
        prose: writable(prose),
        names: writable(names),
      };
      return voice.prose.length > 0 && voice.names.length > 0 ? [voice] : [];
    }),
  );
}

/** Each method makes one input of its kind, or fails to. */
class Maker extends Random {
  private readonly english: string[];

  constructor(
    private readonly voices: Voice[],
    private readonly corpora: Corpora,
  ) {
    super(1);
    this.english = (corpora.languages.get("en")?.heldOut.prose ?? []).map((line) => line.replace(/[^ -~]/g, ""));
  }

  file({ encoding, prose }: Voice = this.voice()): Sample | undefined {
    return legacy(this.some(12, () => this.pick(prose)).join("\n"), encoding);
  }

  table(): Sample | undefined {
    const { encoding, names } = this.voice();
    const upper = (name: string): string => name.toUpperCase();
    const asciiUpper = (name: string): string => name.replace(/[a-z]/g, upper);
    const recase = this.pick([String, String, String, String, String, upper, upper, asciiUpper]);
    const stem = this.below(5) === 0 ? this.pick(names) : undefined;
    const separator = this.pick([...",;\t"]);
    const row = (): string =>
      [this.below(999), recase(stem ? stem + this.below(10) : this.pick(names)), this.below(99)].join(separator);
    return legacy(this.some(10, row).join("\r\n"), encoding);
  }

  /** Credits, with names from the languages that one page can write. */
  nameList(): Sample | undefined {
    const { encoding } = this.voice();
    const own = this.voices.filter((voice) => voice.encoding === encoding);
    const name = (): string => this.pick(this.pick(this.below(3) > 0 ? own : this.voices).names);
    const names = this.some(30, name).filter((line) => encodeExactly(line, encoding.name));
    return legacy(names.map((line) => `${this.words(this.english, 3)} ${line}`).join("\n"), encoding);
  }

  amongEnglish(): Sample | undefined {
    const { encoding, names } = this.voice();
    const line = (): string =>
      `${this.words(this.english, 6)} ${this.pick(names)}${this.pick([" ", ", ", ".\n"])}${this.words(this.english, 6)}`;
    return legacy(this.some(4, line).join("\n"), encoding);
  }

  symbols(): Sample | undefined {
    // Technical text is mostly English, and so in the commonest page.
    const { encoding } = this.below(4) > 0 ? this.voices.reduce(commoner) : this.voice();
    if (encoding.family !== "single" || this.corpora.heldOutSymbols.length === 0) return undefined;
    const line = (): string => `${this.pick(this.corpora.heldOutSymbols)} ${this.words(this.english, 4)}`;
    return legacy(this.some(2, line).join("\n"), encoding);
  }

  /** A keyboard layout, or a table of characters. */
  letterTable(): Omit<Trial, "group"> | undefined {
    const { encoding, prose } = this.voice();
    const cell = (): string => decodeAs(this.highBytes(1), encoding.name).replace(/\P{L}/u, "");
    const cells = this.some(60, cell).join(this.pick([" ", "\n", "', '"]));
    const sample = encoding.family === "single" ? legacy(`${this.words(prose, 5)}\n${cells}`, encoding) : undefined;
    return sample && { ...sample, mayAbstain: true };
  }

  /** Cut at one end, with a stray byte, or with a word that is none. */
  damaged(): Sample | undefined {
    const voice = this.voice();
    const text = this.below(2) ? this.words(voice.prose, 8) : this.some(6, () => this.pick(voice.prose)).join("\n");
    const encoding = this.below(6) === 0 ? "UTF-8" : voice.encoding.name;
    const whole = encodeAs(text, encoding);
    const at = this.below(whole.length);
    // Pages that read the text alike seldom agree on a stray byte, and nothing can tell which of them it was.
    if (voice.encoding.family === "single" && encoding !== "UTF-8" && this.below(3) > 0) return undefined;
    const bytes = this.pick([
      () => whole.subarray(1),
      () => whole.subarray(0, at + 1),
      () => Buffer.concat([whole.subarray(0, at), this.highBytes(1), whole.subarray(at)]),
      () => (whole.length > 200 ? Buffer.concat([whole, Buffer.from(" "), this.highBytes(6)]) : whole),
    ])();
    return isUtf8(bytes) || isAscii(whole) ? undefined : { bytes, encoding };
  }

  twoEncodings(): Omit<Trial, "group"> | undefined {
    const voice = this.voice();
    const first = this.file(voice);
    const line = this.words(voice.prose, 8);
    const second = this.below(2) ? this.file() : { bytes: Buffer.from(line), encoding: "UTF-8" };
    if (!first || !second) return undefined;
    const alike = ({ bytes }: Sample): boolean => decodeAs(bytes, first.encoding) === decodeAs(bytes, second.encoding);
    if (alike(first) || alike(second)) return undefined;
    return {
      ...first,
      bytes: Buffer.concat([first.bytes, Buffer.from("\n"), second.bytes]),
      unanswerable: true,
      mayAbstain: true,
    };
  }

  /** Most of these files are in a language that has no model. */
  otherLanguage(): Sample | undefined {
    const lines = this.pick(this.corpora.anyLanguageFiles) ?? [];
    const text = this.some(20, () => this.pick(lines) ?? "").join("\n");
    for (let tries = 0; tries < 3 * TRIES; tries++) {
      const { encoding } = this.voice();
      const sample = encoding.family === "single" ? legacy(text, encoding) : undefined;
      if (sample) return sample;
    }
    return undefined;
  }

  otherPage(): Omit<Trial, "group"> | undefined {
    const voice = this.pick(this.voices);
    const sample = this.below(3) === 0 ? this.file(voice) : legacy(this.words(voice.prose, 10), voice.encoding);
    return sample && { ...sample, exclude: [voice.encoding.name], mayAbstain: true };
  }

  /** A few words without a byte order mark, in any language; and legacy text that is valid UTF-8 by chance. */
  unicode(): Sample | undefined {
    const { encoding, names } = this.voice();
    const text = this.words(this.below(2) ? names : (this.pick(this.corpora.anyLanguageFiles) ?? names), 3);
    const chance = encodeExactly(text, encoding.name);
    // UTF-8 is as common as all the rest together, and this kind of trial far rarer.
    if (chance && this.below(4) === 0 && !isAscii(chance) && isUtf8(chance))
      return { bytes: chance, encoding: encoding.name };
    const form = this.pick(["UTF-8", "UTF-8", "UTF-8", "UTF-8", "UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE"]);
    return text === "" ? undefined : { bytes: encodeAs(text, form), encoding: form };
  }

  /** A field of fixed width. */
  padded(): Sample | undefined {
    const { encoding, names } = this.voice();
    const text = this.words(this.below(2) ? names : this.english, 2);
    return text === ""
      ? undefined
      : { bytes: encodeAs(text + "\0".repeat(1 + this.below(20)), encoding.name), encoding: encoding.name };
  }

  noise(): Omit<Trial, "group"> | undefined {
    const bytes = Uint8Array.from({ length: 2 + this.below(1 + this.below(40)) }, () => this.below(0x100));
    return isUtf8(bytes) ? undefined : { bytes, encoding: "UTF-8", unanswerable: true, mayAbstain: true };
  }

  private voice(): Voice {
    return this.weighted(this.voices, ({ weight }) => weight);
  }

  /** A run of up to `most` words of one of some lines. */
  private words(lines: string[], most: number): string {
    const words = (this.pick(lines) ?? "").split(" ");
    const from = this.below(words.length);
    return words.slice(from, from + 1 + this.below(most)).join(" ");
  }

  private highBytes(length: number): Uint8Array {
    return Uint8Array.from({ length }, () => 0x80 + this.below(0x80));
  }

  private some<Item>(most: number, make: () => Item): Item[] {
    return Array.from({ length: 1 + this.below(most) }, make);
  }
}

function commoner(a: Voice, b: Voice): Voice {
  return b.encoding.usage > a.encoding.usage ? b : a;
}

function legacy(text: string, { name }: Encoding): Sample | undefined {
  const bytes = encodeExactly(text, name);
  return bytes && !isUtf8(bytes) ? { bytes, encoding: name } : undefined;
}
