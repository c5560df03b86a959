/** What words cost as they stand and once they are mended. A text repeats its words, so each is priced once. */
import { OUT } from "../model/cost.js";
import { NAT, Place, Script } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { costInLanguage, scoreText, type TextScore } from "../score/text.js";
import type { Chain } from "./chain.js";
import { LOST, type Step, type Undone, undo } from "./undo.js";
import { isAsGoodAsAscii, isMisshapen, wordsIn } from "./words.js";

/** An ordinary word costs no more than this: once, and for each letter or sign, and for each East Asian character. */
const ORDINARY = { word: 6 * NAT, letter: 2.3 * NAT, kana: 4 * NAT, ideograph: 7.5 * NAT };

const MISSHAPEN = 8 * NAT;

/** What bytes of no known encoding cost, by the same. */
const UNKNOWN = { word: 4 * NAT, ascii: 3.5 * NAT, byte: 5.2 * NAT };

/** A lost character, which the models take for a sign that the encoding is wrong, costs as much as an unknown one. */
const LOST_CHARACTER = 7 * NAT;

const isWide = (unit: number): boolean => unit >= 0x2e80 && (unit < 0xff61 || unit > 0xff9f);

/** A list of characters in the order of their codes: its prior; one that follows closely on the last or the one before; any other. */
const IN_ORDER = { prior: 5 * NAT, next: 1 * NAT, near: 2.5 * NAT, other: 8 * NAT };

/** The cost of a text's non-ASCII characters as an alphabet or a table, which no language model expects; `OUT` if most are not in order. */
function costInOrder(text: string): number {
  let total = IN_ORDER.prior;
  // The first has none to follow.
  let lead = 1;
  for (let at = 0, last = 0, beforeLast = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit < 0x80) continue;
    if (unit < 0xa0) return OUT;
    const step = Math.min((unit - last - 1) >>> 0, (unit - beforeLast - 1) >>> 0);
    total += step === 0 ? IN_ORDER.next : step < 8 ? IN_ORDER.near : IN_ORDER.other;
    lead += step < 8 ? 1 : -1;
    [beforeLast, last] = [last, unit];
  }
  return lead >= 2 ? total : OUT;
}

export class Costs {
  private readonly scores = new Map<string, TextScore>();
  private readonly surprises = new Map<string, number>();
  private readonly undone = new Map<Chain, Map<string, Undone | undefined>>();
  /** That of the last word which needed a search. The next word is mostly in it too. */
  private language: Language | undefined;

  constructor(private readonly models: Models) {}

  scoreOf(text: string): TextScore {
    let score = this.scores.get(text);
    if (!score) {
      const parts = text.split(LOST);
      const { cost, language } = scoreText(parts.join(" "), this.models);
      const whole = cost + (parts.length - 1) * LOST_CHARACTER;
      const sorted = costInOrder(text);
      const rest = sorted < whole ? scoreText(text.replace(/[^\0-\x7f]/g, ""), this.models).cost : 0;
      score = { cost: Math.min(whole, sorted + rest), language };
      this.scores.set(text, score);
    }
    return score;
  }

  /** How much more a word costs than an ordinary one of its length. Nothing above 0 means that it is one. */
  surpriseOf(word: string): number {
    let surprise = this.surprises.get(word);
    if (surprise !== undefined) return surprise;
    if (isAsGoodAsAscii(word) || this.isBeyondPages(word)) return 0;
    let allowance = ORDINARY.word;
    for (let at = 0; at < word.length; at++) {
      const unit = word.charCodeAt(at);
      allowance += !isWide(unit) ? ORDINARY.letter : unit >> 8 === 0x30 ? ORDINARY.kana : ORDINARY.ideograph;
    }
    surprise = this.language ? costInLanguage(word, this.language, this.models) - allowance : 1;
    if (surprise > 0) {
      const { cost, language } = this.scoreOf(word);
      const own = language?.tag ? costInLanguage(word, language, this.models) : cost;
      surprise = Math.min(cost, own) - allowance;
      if (language?.tag) this.language = language;
    }
    // The slack of a long word can hide one wrong character.
    if (isMisshapen(word)) surprise = Math.max(surprise, MISSHAPEN);
    this.surprises.set(word, surprise);
    return surprise;
  }

  /** The cost of a word that is garbled in some way that is not known. */
  unknownCost(word: string): number {
    let cost = UNKNOWN.word;
    for (let at = 0; at < word.length; at++) {
      const unit = word.charCodeAt(at);
      cost += unit < 0x80 ? UNKNOWN.ascii : UNKNOWN.byte * (isWide(unit) ? 2 : 1);
    }
    return cost;
  }

  /** A word with all the steps of a chain undone, if it can have come from them. */
  undo(word: string, chain: Chain): Undone | undefined {
    if (!chain.before) return { text: word, cost: 0 };
    const known = this.undone.get(chain) ?? new Map<string, Undone | undefined>();
    this.undone.set(chain, known);
    if (!known.has(word)) {
      const first = this.undo(word, chain.before);
      known.set(word, first && this.undoStep(first, chain.steps.at(-1) as Step));
    }
    return known.get(word);
  }

  /** Whether every word of a passage can have come from a chain, with nothing assumed. */
  undoesAll(passage: string, chain: Chain): boolean {
    return wordsIn(passage).every(({ text }) => this.undo(text, chain)?.cost === 0);
  }

  /** Whether it is all in a script that no page has, and so came from none. */
  private isBeyondPages(word: string): boolean {
    const { places, unicode } = this.models.tables;
    for (let at = 0; at < word.length; at++) {
      const unit = word.charCodeAt(at);
      if (unit >= 0x80 && (unit >= 0x2000 || places[unit] !== Place.none || unicode.scripts[unit] < Script.mark))
        return false;
    }
    return true;
  }

  /** One step can bring out a space, and so several words. */
  private undoStep({ text, cost }: Undone, step: Step): Undone | undefined {
    const result = { text: "", cost };
    let copied = 0;
    for (const word of wordsIn(text)) {
      const ways = undo(word.text, step);
      if (ways.length === 0) return undefined;
      const totals = ways.length > 1 ? ways.map((way) => way.cost + this.scoreOf(way.text).cost) : [0];
      const best = ways[totals.indexOf(Math.min(...totals))];
      result.text += text.slice(copied, word.start) + best.text;
      result.cost += best.cost;
      copied = word.end;
    }
    result.text += text.slice(copied);
    return result;
  }
}
