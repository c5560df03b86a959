import type { Target } from "./target.js";

/** By UTF-16 unit: met before, and written as it is. */
const PLAIN = 1;

/** Puts text into the characters that a target has, and keeps track of the repertoires that it needs. */
export class Speller {
  private readonly seen = new Uint8Array(0x10000);
  private fits = -1;
  private previous = "";

  /** `lacking` gives what to write for a character that the target lacks, or throws. */
  constructor(
    private readonly target: Target,
    private readonly lacking: (character: string) => string,
  ) {}

  /** The name under which strict readers know all the text so far; null if only WHATWG's decoders read it. */
  get writtenAs(): string | null {
    return this.target.repertoires.find((_, place) => this.fits & (1 << place))?.name ?? null;
  }

  spell(text: string): string {
    if (this.target.complete) return text;
    let spelt = "";
    let copied = 0;
    for (let at = 0; at < text.length; at++) {
      if (this.seen[text.charCodeAt(at)] === PLAIN) continue;
      const character = String.fromCodePoint(text.codePointAt(at) as number);
      const form = this.formOf(character, at > 0 ? text[at - 1] : this.previous);
      if (form !== character) {
        spelt += text.slice(copied, at) + form;
        copied = at + character.length;
      }
      at += character.length - 1;
    }
    this.previous = text.at(-1) ?? this.previous;
    return copied === 0 ? text : spelt + text.slice(copied);
  }

  private formOf(character: string, before: string): string {
    const spelling = this.target.spell(character);
    // HKSCS has some combining marks only as a part of one code with their letter.
    const pair = spelling || !/\p{M}/u.test(character) ? null : this.target.spell(before + character);
    if (pair?.text === before + character) {
      this.fits &= pair.fits;
      return character;
    }
    if (!spelling) return this.lacking(character);
    this.fits &= spelling.fits;
    if (spelling.text === character && character.length === 1) this.seen[character.charCodeAt(0)] = PLAIN;
    return spelling.text;
  }
}
