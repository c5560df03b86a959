/** What text costs, in nats. A text repeats its words, so each is priced once. */
import { NAT } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { LATER_EDIT_NATS } from "../model/parameters.js";
import { remembered } from "../remembered.js";
import { scoreText, type TextScore } from "../score/text.js";
import type { Sort } from "./accident.js";
import { type CharacterCounts, CharacterModel, History } from "./characters.js";
import { COUNTS } from "./generated/counts.js";
import { BEYOND_BYTES, lengthsOf, NON_ASCII, type Word, wordsIn } from "./words.js";

/** What `train build` has counted and fitted for repair. */
export interface Counts {
  /** Of each sign that a repair is an accident. */
  prices: Record<Sort, Record<string, number>>;
  /** In nats, for each of `lengthsOf`. */
  typicalWord: number[];
  /** In nats, that a word is odd: of no language that has a model. */
  word: number;
  /** The models of odd words: one of rare names, and one of notation. */
  characters: CharacterCounts[];
}

export const LOST = "\ufffd";

/** A program puts soft hyphens into all of a text at once, and its words stay what they were. After "Ã" it is part of "í". */
export const HYPHENATION = /\xad(?:(?<=[\p{Ll}A-Z].)(?=\p{L})|(?<=(?:^|[^\p{L}\x80-\xff])[Ä-Þ].)(?=[\p{Ll}A-Z]))/gu;
/** What is lost, and a no-break space after ASCII: neither can be part of another character. */
const AS_SPACE = /\ufffd|(?<=[!-~]\xa0*)\xa0/g;
/** Keyboards have the eth "Ð" for "Đ", and no language starts a word with it. */
const TYPED_ETH = /(?<!\p{L})Ð(?=[A-Za-zÀ-ÿ])/gu;
/** The first half of a hanzi beyond U+FFFF. The language models do not price which one it is, so each pays as an edit. */
const RARE_HANZI = /[\ud840-\ud8bf]/g;
const PARTS = new RegExp(`${BEYOND_BYTES.source}|( )`);

const characterModels = new Map<CharacterCounts, CharacterModel>();

export class Costs {
  private readonly scores = new Map<string, TextScore>();
  private readonly costs = new Map<string, number>();
  private readonly odd = new Map<string, number>();
  private readonly words = new Map<string, Word[]>();

  constructor(
    readonly models: Models,
    readonly counts: Counts = COUNTS,
  ) {}

  wordsIn(text: string): Word[] {
    return remembered(this.words, text, () => wordsIn(text, this.models.tables));
  }

  /** A text with each word replaced. */
  mapWords(text: string, replace: (word: string) => string): string {
    const words = this.wordsIn(text);
    const parts = words.map((word, at) => text.slice(words[at - 1]?.end, word.start) + replace(word.text));
    return parts.join("") + text.slice(words.at(-1)?.end);
  }

  /** As text in a language, in which the words that are cheaper so are priced by a model of characters. */
  costOf(text: string): number {
    return remembered(this.costs, text, () => {
      // No language has both East Asian characters and accented letters.
      const isEastAsian = BEYOND_BYTES.test(text);
      const isOdd = (word: string): boolean =>
        (isEastAsian && !BEYOND_BYTES.test(word)) ||
        (this.surpriseOf(word) > 0 && this.allOdd(word) + this.counts.word < this.inLanguage(word));
      return Math.min(this.inLanguage(text), this.withCharacters(text, isOdd, this.counts.word));
    });
  }

  /** The same, or as a language without a model, in which every word is odd. `elsewhere` has the characters around it. */
  costIfClean(text: string, elsewhere?: Set<number>): number {
    return Math.min(this.costOf(text), this.counts.word + this.allOdd(text, elsewhere));
  }

  private allOdd(text: string, elsewhere?: Set<number>): number {
    const cost = (): number => this.withCharacters(text, () => true, 0, elsewhere);
    return elsewhere?.size ? cost() : remembered(this.odd, text, cost);
  }

  languageOf(text: string): Language | undefined {
    return this.scoreOf(text).language;
  }

  /** How much more a word costs in its likeliest language than a typical one of its length. */
  surpriseOf(word: string): number {
    const { typicalWord } = this.counts;
    return lengthsOf(word).reduce((rest, length, at) => rest - length * typicalWord[at], this.inLanguage(word));
  }

  /** In nats. The language models take U+FFFD for a sign that the encoding is wrong; here it is only a loss. */
  private scoreOf(text: string): TextScore {
    return remembered(this.scores, text, () => {
      const isPlain = !/[\xa0\xadÐ\ufffd]/.test(text);
      const plain = isPlain ? text : text.replace(AS_SPACE, " ").replace(HYPHENATION, "").replace(TYPED_ETH, "Đ");
      const edits = plain === text ? 0 : Math.max(1, text.split(LOST).length - 1 + Number(plain.length < text.length));
      const { cost, language } = scoreText(plain, this.models);
      return { cost: cost / NAT + (edits + (text.match(RARE_HANZI)?.length ?? 0)) * LATER_EDIT_NATS, language };
    });
  }

  inLanguage(text: string): number {
    return this.scoreOf(text).cost;
  }

  /** Under whichever model of characters makes it cheaper. `each` is what a word pays for being odd. */
  private withCharacters(text: string, isOdd: (word: string) => boolean, each: number, elsewhere?: Set<number>) {
    const plain = text.replace(HYPHENATION, "");
    const costs = this.counts.characters.map((counts) => {
      const model = remembered(characterModels, counts, () => new CharacterModel(counts));
      const history = new History(new Set(elsewhere));
      let total = 0;
      const read = (word = ""): string => {
        if (!NON_ASCII.test(word) || !isOdd(word)) return word;
        const { ascii, cost } = model.read(word, history);
        total += each + cost;
        return ascii;
      };
      const rest = this.mapWords(plain, (word) => word.split(PARTS).map(read).join(""));
      return total + this.inLanguage(rest);
    });
    return Math.min(...costs) + (plain === text ? 0 : LATER_EDIT_NATS);
  }
}
