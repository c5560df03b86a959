/** The encodings that bytes may have been read as by mistake, and the way back from their characters to the bytes. */
import { readsAscii } from "../encoding/table.js";
import { LENGTH_SHIFT } from "../model/charset.js";
import { NO_CHARACTER, RARE_CHARACTER } from "../model/format.js";
import type { Page, Tables } from "../model/tables.js";

/**
 * How often text is read as a page by mistake, against windows-1252: the defaults of programs that were told nothing,
 * such as the DOS page of a zip file. Any other page has its `usage`, over `OTHERS`.
 */
const USUAL: Readonly<Record<string, number>> = {
  "windows-1252": 1,
  "windows-1251": 0.1,
  GBK: 0.1,
  IBM437: 0.1,
  Shift_JIS: 0.05,
  "KOI8-R": 0.05,
  IBM866: 0.03,
  macintosh: 0.05,
  IBM850: 0.05,
  "windows-1250": 0.02,
};
const OTHERS = 4000;

/** What a Mac page had for some bytes before the euro and Ukrainian, and in some converters still has. */
const EARLIER: Readonly<Record<string, Record<string, number>>> = {
  macintosh: { "¤": 0xdb, "€": 0xdb },
  "x-mac-cyrillic": { "¢": 0xa2, "∂": 0xb6, "¤": 0xff, "€": 0xff },
};

export class Misreading {
  readonly prior: number;
  /** Whether some byte is no character, so that a decoder may have put "?" or U+FFFD for it. */
  readonly lossy: boolean;
  private readonly secondCodes = new Map<number, number>();
  private codes: Map<number, number> | undefined;

  constructor(readonly page: Page) {
    const { name, usage } = page.encoding;
    this.prior = USUAL[name] ?? usage / OTHERS;
    const isGap = (unit: number): boolean => unit < 0xa0;
    this.lossy = !page.single || page.charset.singles.subarray(0x80).some(isGap);
  }

  get usual(): boolean {
    return this.page.encoding.name in USUAL;
  }

  /** Whether it is read as ISO-8859-1 too, which has controls where windows-1252 has letters and quotes. */
  get western(): boolean {
    return this.page.encoding.name === "windows-1252";
  }

  /** The byte of a non-ASCII UTF-16 unit, or its two bytes as one number. */
  codeOf(unit: number): number | undefined {
    this.codes ??= this.tabulate();
    return this.codes.get(unit);
  }

  /** The other pair of a character that has two, as some of Shift_JIS's signs do. */
  secondCodeOf(unit: number): number | undefined {
    return this.secondCodes.get(unit);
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
export function misreadingsFor(word: string, tables: Tables): Misreading[] {
  let all = known.get(tables);
  if (!all) {
    all = tables.pages.filter(({ encoding }) => readsAscii(encoding)).map((page) => new Misreading(page));
    known.set(
      tables,
      all.sort((a, b) => b.prior - a.prior),
    );
  }
  return /[\u2e80-\uf8ff\uff00-\uffef]/.test(word) ? all : all.filter(({ page }) => page.single);
}
