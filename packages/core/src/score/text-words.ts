/** Decoded text as the models see it: words, and between them the characters that no language has a say in. */
import { isDigit, isLetter } from "../io/ascii.js";
import { Place, Script, Shape } from "../model/format.js";
import type { Tables } from "../model/tables.js";
import { unicodeUnit } from "../model/unicode.js";

/** What a word has in it. A letter of no code page rules out the letter models. */
export const Has = { nonAscii: 1, unplaced: 2, eastAsian: 4, otherLetter: 8 } as const;

const EDGE = 0x0a;

/** A letter model has paid for the end of its word, which is so much of the price of the character that ends it. */
const WORD_END = 14;
/** Nothing parts a word of an alphabet from an East Asian one. */
const NO_SPACE = 48;
/** A rule, padding or a drawn-out vowel: each character of a run, after the second. */
const REPEAT = 3;

/** Jamo, then the radicals up to the syllables, the compatibility ideographs, and the full-width and half-width forms. */
function isEastAsian(unit: number): boolean {
  if (unit < 0x2e80) return unit >= 0x1100 && unit < 0x1200;
  if (unit < 0xd800) return unit < 0xa000 || unit >= 0xac00;
  return (unit >= 0xf900 && unit < 0xfb00) || (unit >= 0xfe30 && unit < 0xfe70) || (unit >= 0xff00 && unit < 0xfff0);
}

const contextOf = (unit: number): number => (unit === 0x20 || isDigit(unit) ? unit : EDGE);

export class TextWords {
  /** Word n is `starts[n]` to `starts[n + 1]` of these, with a unit of context at each end. */
  readonly units: Uint16Array;
  readonly places: Uint16Array;
  readonly starts: Int32Array;
  /** By word: what it `Has`, and the script of its letters, which is Latin only if all of them are. */
  readonly contents: Uint8Array;
  readonly scripts: Uint8Array;
  count = 0;
  /** The cost of all that is in no word. */
  between = 0;

  /** `capacity` is the length of the longest text. */
  constructor(
    private readonly tables: Tables,
    readonly capacity: number,
  ) {
    this.units = new Uint16Array(3 * capacity);
    this.places = new Uint16Array(3 * capacity);
    this.starts = new Int32Array(capacity + 2);
    this.contents = new Uint8Array(capacity + 1);
    this.scripts = new Uint8Array(capacity + 1);
  }

  read(text: string): void {
    const { scripts, scriptCosts, costs } = this.tables.unicode;
    this.count = this.between = 0;
    let length = 0;
    let inWord = false;
    for (let at = 0, previous = EDGE, run = 0; at < text.length; at++) {
      const code = text.codePointAt(at) as number;
      if (code > 0xffff) at++;
      const unit = unicodeUnit(code);
      run = code === previous ? run + 1 : 0;
      const belongs = this.isWordUnit(unit);
      if (run >= 2 && (belongs || unit > 0x9f || (unit >= 0x20 && unit < 0x7f))) this.between += REPEAT;
      else if (belongs) {
        if (inWord && this.startsAnother(unit)) {
          this.put(length++, EDGE);
          this.starts[++this.count] = length;
          if (scripts[unit] >= Script.latin && scripts[unicodeUnit(previous)] >= Script.latin) this.between += NO_SPACE;
          inWord = false;
        }
        if (!inWord) {
          this.contents[this.count] = 0;
          this.scripts[this.count] = Script.neutral;
          this.put(length++, contextOf(previous));
        }
        this.put(length++, unit);
        this.note(unit);
        inWord = true;
      } else {
        this.between += costs[unit] + (scripts[unit] === Script.neutral ? 0 : scriptCosts[scripts[unit]]);
        if (inWord) {
          this.put(length++, contextOf(unit));
          this.starts[++this.count] = length;
          this.between -= WORD_END;
        }
        inWord = false;
      }
      previous = code;
    }
    if (!inWord) return;
    this.put(length++, EDGE);
    this.starts[++this.count] = length;
  }

  private isWordUnit(unit: number): boolean {
    if (unit < 0x80) return isLetter(unit);
    const { places, shape, unicode } = this.tables;
    if (places[unit] !== Place.none) return shape.shapes[places[unit]] !== Shape.invalid;
    return unicode.scripts[unit] >= Script.mark || isEastAsian(unit);
  }

  /** No one model has both East Asian characters and an alphabet's accented letters. */
  private startsAnother(unit: number): boolean {
    const contents = this.contents[this.count];
    if (isEastAsian(unit)) return contents & Has.eastAsian ? false : (contents & Has.otherLetter) !== 0;
    return (contents & Has.eastAsian) !== 0 && unit >= 0x80 && this.tables.unicode.scripts[unit] >= Script.latin;
  }

  private put(at: number, unit: number): void {
    this.units[at] = unit;
    this.places[at] = this.tables.places[unit];
  }

  private note(unit: number): void {
    const { count, tables } = this;
    const script = tables.unicode.scripts[unit];
    if (script >= Script.latin && this.scripts[count] <= Script.latin) this.scripts[count] = script;
    if (unit < 0x80) return;
    this.contents[count] |= Has.nonAscii;
    if (tables.places[unit] === Place.none) this.contents[count] |= Has.unplaced;
    if (isEastAsian(unit)) this.contents[count] |= Has.eastAsian;
    else if (script >= Script.latin) this.contents[count] |= Has.otherLetter;
  }
}
