/** The encodings that bytes may have been read as by mistake, and the way back from their characters to the bytes. */
import { readsAscii } from "../encoding/table.js";
import { LENGTH_SHIFT } from "../model/charset.js";
import { NO_CHARACTER, RARE_CHARACTER } from "../model/format.js";
import * as parameters from "../model/parameters.js";
import type { Page, Tables } from "../model/tables.js";
import { remembered } from "../remembered.js";

/** Beside windows-1252, the defaults of programs that were told nothing, the commonest first. */
const USUAL = "windows-1251 GBK IBM437 Shift_JIS KOI8-R IBM866 macintosh IBM850 windows-1250".split(" ");

/** In place of a byte: U+FFFD stood there; a character that the page does not have. */
export const MARK = -1;
export const STRAY = -2;
export const QUESTION = 0x3f;

/** The bytes that a word was read from, each with the index of its character. */
export interface Source {
  codes: number[];
  origins: number[];
}

/** How many continuation bytes UTF-8 still needs after some bytes. */
function owedAfter(codes: number[]): number {
  const lead = codes.findLastIndex((code, at) => (code & 0xc0) !== 0x80 || at < codes.length - 3);
  return Math.max(0, Math.clz32(~(codes[lead] << 24)) - (codes.length - lead));
}

/** What a Mac page had for some bytes before the euro and Ukrainian, and in some converters still has. */
const EARLIER: Readonly<Record<string, Record<string, number>>> = {
  macintosh: { "¤": 0xdb, "€": 0xdb },
  "x-mac-cyrillic": { "¢": 0xa2, "∂": 0xb6, "¤": 0xff, "€": 0xff },
};

export class Misreading {
  /** How often text is read as this page by mistake, with windows-1252 as 1. */
  readonly prior: number;
  readonly usual: boolean;
  /** Whether it is read as ISO-8859-1 too, which has controls where windows-1252 has letters and quotes. */
  readonly western: boolean;
  /** Whether some byte is no character, so that a decoder may have put "?" or U+FFFD for it. */
  readonly lossy: boolean;
  private readonly secondCodes = new Map<number, number>();
  private codes: Map<number, number> | undefined;

  constructor(readonly page: Page) {
    const { name, usage } = page.encoding;
    this.western = name === "windows-1252";
    this.usual = this.western || USUAL.includes(name);
    const rare = (parameters.RARE_MISREADING_FACTOR * usage) / 100;
    this.prior = this.western ? 1 : this.usual ? parameters.USUAL_MISREADING_FACTOR : rare;
    this.lossy = !page.single || page.charset.singles.subarray(0x80).some((unit) => unit < 0xa0);
  }

  /** The byte of a non-ASCII UTF-16 unit, or its two bytes as one number. */
  codeOf(unit: number): number | undefined {
    this.codes ??= this.tabulate();
    return this.codes.get(unit);
  }

  sourceOf(word: string, utf8 = false): Source {
    const codes: number[] = [];
    const origins: number[] = [];
    for (let at = 0; at < word.length; at++) {
      const unit = word.charCodeAt(at);
      let code = unit < 0x80 ? unit : unit === 0xfffd ? MARK : (this.codeOf(unit) ?? STRAY);
      // Some of Shift_JIS's signs have two pairs. UTF-8 has the one whose second byte goes on with a sequence where it must.
      const second = utf8 && code > 0xff ? this.secondCodes.get(unit) : undefined;
      if (second && owedAfter([...codes.slice(-3), code >> 8]) > 0 !== ((code & 0xc0) === 0x80)) code = second;
      if (code > 0xff) origins.push(at);
      if (code > 0xff) codes.push(code >> 8);
      codes.push(code > 0xff ? code & 0xff : code);
      origins.push(at);
    }
    return { codes, origins };
  }

  /** A quick test that most words and pages fail: a lead byte of UTF-8, then something that may go on with it. */
  mayBeUtf8(word: string): boolean {
    let lead = false;
    for (let at = 0; at < word.length; at++) {
      const unit = word.charCodeAt(at);
      const code = unit < 0x80 ? 0 : (this.codeOf(unit) ?? 0);
      // In pairs, nearly every one has a continuation byte.
      if (code > 0xff && (code >> 14 === 2 || (code & 0xc0) === 0x80)) return true;
      if (lead && ((code & 0xc0) === 0x80 || ` ?"'\ufffd`.includes(word[at]))) return true;
      lead = code >= 0xc2 && code < 0xf5;
    }
    return false;
  }

  /** Whether a text lists characters in this page's order. Its bytes are then a list in any page, and tell nothing. */
  isInOrder(text: string): boolean {
    const codes = text.match(/[^\0-\x7f]/g)?.map((one) => this.codeOf(one.charCodeAt(0)) ?? STRAY) ?? [];
    const breaks = codes.filter((code, at) => code <= codes[at - 1]).length;
    return codes.length >= parameters.SHORTEST_LIST && breaks * parameters.CHARACTERS_PER_LIST_BREAK < codes.length;
  }

  /** Whether a text shows that it was read as ISO-8859-1, and not as windows-1252. */
  hasControls(text: string): boolean {
    const isStrict = (control: string): boolean => this.page.charset.singles[control.charCodeAt(0)] > 0xff;
    return this.western && (text.match(/[\x80-\x9f]/g)?.some(isStrict) ?? false);
  }

  private tabulate(): Map<number, number> {
    const { charset, single } = this.page;
    const codes = new Map<number, number>();
    const pair = new Uint8Array(2);
    for (let code = 0xffff; code >= 0x8000 && !single; code--) {
      pair[0] = code >> 8;
      pair[1] = code;
      const read = charset.read(pair, 0, 2);
      if (read >> LENGTH_SHIFT !== 2) continue;
      const later = codes.get(read & 0xffff);
      if (later) this.secondCodes.set(read & 0xffff, later);
      codes.set(read & 0xffff, code);
    }
    for (let byte = 0x80; byte < 0x100; byte++) {
      const unit = charset.singles[byte];
      codes.set(unit, byte);
      // Browsers and Windows give a control character for a byte that a page leaves out.
      if (single && byte < 0xa0 && (unit === NO_CHARACTER || this.western)) codes.set(byte, byte);
    }
    // Windows reads Shift_JIS's spare 0xA0, which UTF-8 is full of, as a character for private use.
    if (this.page.encoding.name === "Shift_JIS") codes.set(0xf8f0, 0xa0);
    for (const [sign, byte] of Object.entries(EARLIER[this.page.encoding.name] ?? {}))
      codes.set(sign.charCodeAt(0), byte);
    if (!single) codes.set(0x80, 0x80);
    codes.delete(NO_CHARACTER);
    codes.delete(RARE_CHARACTER);
    return codes;
  }
}

const known = new WeakMap<Tables, Misreading[]>();

/** The likeliest first. Pages of pairs take a while to unpack, and are left out for a word that has none of their scripts. */
export function misreadingsFor(tables: Tables, word?: string): Misreading[] {
  const placeOf = ({ page }: Misreading): number => USUAL.indexOf(page.encoding.name);
  const all = remembered(known, tables, () => {
    const own = tables.pages.filter(({ encoding }) => readsAscii(encoding)).map((page) => new Misreading(page));
    return own.sort((a, b) => b.prior - a.prior || placeOf(a) - placeOf(b));
  });
  return !word || /[\u2e80-\uf8ff\uff00-\uffef]/.test(word) ? all : all.filter(({ page }) => page.single);
}
