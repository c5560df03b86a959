/** The encodings that bytes may have been read as by mistake, and the way back from their characters to the bytes. */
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
  macintosh: 0.02,
  IBM850: 0.02,
  "windows-1250": 0.02,
};
const OTHERS = 4000;

export class Misreading {
  readonly prior: number;
  /** Whether some byte is no character, so that a decoder may have put "?" or U+FFFD for it. */
  readonly lossy: boolean;
  private codes: Map<number, number> | undefined;

  constructor(readonly page: Page) {
    const { name, usage } = page.encoding;
    this.prior = USUAL[name] ?? usage / OTHERS;
    const isGap = (unit: number): boolean => unit < 0xa0;
    this.lossy = !page.single || page.charset.singles.subarray(0x80).some(isGap);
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

  /** The encoding's name, given some text that came of it. */
  nameFor(text: string): string {
    if (!this.western) return this.page.encoding.name;
    const isStrict = (control: string): boolean => this.page.charset.singles[control.charCodeAt(0)] > 0xff;
    return text.match(/[\x80-\x9f]/g)?.some(isStrict) ? "ISO-8859-1" : this.page.encoding.name;
  }

  private tabulate(): Map<number, number> {
    const { charset, single } = this.page;
    const codes = new Map<number, number>();
    const pair = new Uint8Array(2);
    // Where two pairs give one character, the first is the one that UTF-8 can have.
    for (let code = 0xffff; code >= 0x8000 && !single; code--) {
      pair[0] = code >> 8;
      pair[1] = code;
      const read = charset.read(pair, 0, 2);
      if (read >> LENGTH_SHIFT === 2) codes.set(read & 0xffff, code);
    }
    for (let byte = 0x80; byte < 0x100; byte++) {
      const unit = charset.singles[byte];
      codes.set(unit, byte);
      // Browsers and Windows give a control character for a byte that a page leaves out.
      if (single && byte < 0xa0 && (unit === NO_CHARACTER || this.western)) codes.set(byte, byte);
    }
    codes.delete(NO_CHARACTER);
    codes.delete(RARE_CHARACTER);
    return codes;
  }
}

const known = new WeakMap<Tables, Misreading[]>();

/** The likeliest first. */
export function misreadingsOf(tables: Tables): readonly Misreading[] {
  const all = known.get(tables) ?? tables.pages.map((page) => new Misreading(page)).sort((a, b) => b.prior - a.prior);
  known.set(tables, all);
  return all;
}
