/**
 * What decoded text costs under the models that score bytes. Every character is paid for, so the costs of two decodings
 * of the same bytes compare with each other, and with `RANDOM_BYTE` for each byte. The text is in one language, where
 * any word may be a foreign one, or in none.
 */
import { chanceOf, choiceCost, OUT } from "../model/cost.js";
import { NAT, Place, Script, Shape } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { isLetterShape, scoreShape } from "../model/shape.js";
import { scoreUnicode } from "../model/unicode.js";
import { Has, TextWords } from "./text-words.js";

export const RANDOM_BYTE: number = Math.log(0x100) * NAT;

export interface TextScore {
  /** In cost units, with the language's prior. */
  cost: number;
  /** Undefined where no language does better than the frequencies of the characters. */
  language: Language | undefined;
}

/** The prior of a text in none of the languages: a script without a model, or a mixture. */
const NO_LANGUAGE = 4 * NAT;

/** Texts up to this length share their buffers. */
const SHORT = 2048;

class TextScorer {
  private readonly words: TextWords;
  /** By language: its prior, over all its pages, and the script of its letters. */
  private readonly priors: Int32Array;
  private readonly scripts: Uint8Array;
  private readonly pools: Language[];
  private readonly eastAsian: Language[];

  /** By word: its case and symbols; its ASCII letters as English; and its whole cost in no given language. */
  private readonly shapes: Int32Array;
  private readonly spellings: Int32Array;
  private readonly anywhere: Int32Array;
  /** By word: the donors that have all its letters. */
  private readonly owners: Int32Array;
  /** By shape, and by unit: the most that it costs. */
  private readonly shapeCeilings = new Uint8Array(0x100);
  private readonly noCeilings: Uint8Array;
  private symbols = 0;
  private readonly paid = new Set<number>();

  constructor(
    private readonly models: Models,
    capacity: number,
  ) {
    const { tables } = models;
    const { languages, pages, places, unicode } = tables;
    this.words = new TextWords(tables, capacity);
    this.shapes = new Int32Array(capacity);
    this.spellings = new Int32Array(capacity);
    this.anywhere = new Int32Array(capacity);
    this.owners = new Int32Array(capacity * tables.donorWidth);
    this.noCeilings = new Uint8Array(this.words.units.length).fill(0xff);

    const chances = new Float64Array(languages.length);
    for (const page of pages)
      for (const [at, language] of page.languages.entries()) chances[language] += chanceOf(page.priors[at]);
    this.priors = Int32Array.from(chances, (chance) => (chance > 0 ? Math.round(-Math.log(chance) * NAT) : OUT));
    const letters: number[] = [];
    for (let unit = 0x80; unit < places.length; unit++)
      if (places[unit] !== Place.none && unicode.scripts[unit] >= Script.first) letters.push(unit);
    this.scripts = Uint8Array.from(languages, (language) => {
      if (language.latin) return Script.latin;
      const owner = languages[language.pool] ?? language;
      return unicode.scripts[letters.find((unit) => owner.owns(places[unit])) ?? 0];
    });
    this.pools = languages.filter(({ index, pool }) => pool === index);
    this.eastAsian = languages.filter(({ alphabetic }) => !alphabetic);
  }

  score(text: string): TextScore {
    const { words, priors } = this;
    const { languages, unicode } = this.models.tables;
    words.read(text);
    this.shapeCeilings.fill(0xff);
    this.symbols = 0;
    let least = NO_LANGUAGE;
    for (let word = 0, script: number = Script.latin; word < words.count; word++) {
      this.share(word);
      this.anywhere[word] = this.costAnywhere(word);
      least += this.anywhere[word];
      if (words.scripts[word] === script || words.scripts[word] === Script.neutral) continue;
      script = words.scripts[word];
      least += unicode.scriptCosts[script];
    }
    let best: Language | undefined;
    for (const language of languages) {
      const prior = priors[language.index];
      if (prior >= least || !this.hasWordOf(language)) continue;
      const cost = prior + this.costIn(language, least - prior);
      if (cost < least) [best, least] = [language, cost];
    }
    return { cost: words.between + least, language: best };
  }

  /** With no foreign word and no prior, and so without a look at any other language. */
  scoreIn(text: string, language: Language): number {
    const { words } = this;
    words.read(text);
    this.shapeCeilings.fill(0xff);
    this.symbols = 0;
    this.paid.clear();
    let total = words.between;
    for (let word = 0; word < words.count; word++) {
      this.share(word);
      if (words.scripts[word] === Script.neutral && words.contents[word] === Has.nonAscii) total += this.shapes[word];
      else if (this.canWrite(language, word)) total += this.ownCost(language, word, OUT);
      else return OUT;
    }
    return total;
  }

  private costIn(language: Language, limit: number): number {
    const { words } = this;
    const { prices, tables } = this.models;
    if (language.open) this.paid.clear();
    let total = 0;
    for (let word = 0; word < words.count && total < limit; word++) {
      const script = words.scripts[word];
      let foreign = this.anywhere[word];
      if (words.contents[word] === 0) foreign += language.latin ? prices.foreignContextWord : prices.besideLatin;
      else if (script !== Script.neutral || words.contents[word] & Has.eastAsian) {
        foreign += prices.foreignWord;
        if (script !== this.scripts[language.index]) foreign += tables.unicode.scriptCosts[script];
      }
      total += this.canWrite(language, word) ? Math.min(foreign, this.ownCost(language, word, foreign)) : foreign;
    }
    return total;
  }

  private hasWordOf(language: Language): boolean {
    for (let word = 0; word < this.words.count; word++)
      if (this.words.scripts[word] !== Script.neutral && this.canWrite(language, word)) return true;
    return false;
  }

  private canWrite(language: Language, word: number): boolean {
    const { contents, scripts } = this.words;
    if (!language.alphabetic) return (contents[word] & Has.eastAsian) !== 0;
    if (contents[word] & Has.unplaced || scripts[word] !== this.scripts[language.index]) return false;
    const { donorPlaces, donorWidth } = this.models.tables;
    const donor = donorPlaces[language.index];
    return donor < 0 || ((this.owners[word * donorWidth + (donor >> 5)] >> donor) & 1) === 1;
  }

  /** Anything past `limit` may stand for more. */
  private ownCost(language: Language, word: number, limit: number): number {
    const { units, places, starts } = this.words;
    const from = starts[word];
    const to = starts[word + 1];
    let cost = language.latin ? 0 : this.spellings[word];
    if (!language.alphabetic) return cost + language.characters().score(units, this.noCeilings, from, to, limit);
    cost += this.shapes[word] + (language.open ? this.noveltyCost(language, from, to) : 0);
    return cost + language.letters().score(places, from + 1, to, limit - cost);
  }

  /** "Some other language" pays dearly for a letter outside its script's skeleton, but only once. */
  private noveltyCost(language: Language, from: number, to: number): number {
    const { newLetter, knownLetter } = this.models.prices;
    const { surcharges } = language.letters();
    let total = 0;
    for (let at = from; at < to; at++) {
      const place = this.words.places[at];
      if (surcharges[place] === 0) continue;
      total += this.paid.has(place) ? knownLetter : newLetter + surcharges[place];
      this.paid.add(place);
    }
    return total;
  }

  /** Works out what all languages share of a word's cost. */
  private share(word: number): void {
    const { contents, scripts } = this.words;
    const unplaced = (contents[word] & Has.unplaced) !== 0;
    this.spellings[word] = scripts[word] === Script.latin && !unplaced ? 0 : this.spellingCost(word);
    if (unplaced) return;
    this.shapes[word] = this.shapeCost(word);
    this.findOwners(word);
  }

  /** A word's whole cost in no given language. */
  private costAnywhere(word: number): number {
    const { units, starts, contents, scripts } = this.words;
    const { tables, prices } = this.models;
    const script = scripts[word];
    const unplaced = (contents[word] & Has.unplaced) !== 0;
    let least = OUT;
    if (contents[word] & Has.eastAsian) {
      for (const language of this.eastAsian)
        least = Math.min(least, prices.pooledWord + this.ownCost(language, word, least));
    } else if (!unplaced) {
      least = script === Script.neutral ? this.shapes[word] : this.foreignCost(word);
    }
    if (contents[word] !== 0) {
      const frequencies = scoreUnicode(
        tables.unicode,
        prices,
        units,
        starts[word] + 1,
        starts[word + 1] - 1,
        script,
        false,
      );
      // The other models pay for the end of a word, and a word that they could price is seldom unlike them all.
      least = Math.min(least, frequencies + tables.unicode.costs[0x20] + (least < OUT ? prices.unmodelledWord : 0));
    }
    return least;
  }

  /** Like the pool of its script, or in one of the languages that lend words: English alone, if it is all ASCII. */
  private foreignCost(word: number): number {
    const { tables, prices } = this.models;
    const ascii = this.words.contents[word] === 0;
    let least = ascii ? this.ownCost(tables.english, word, OUT) : OUT;
    for (const pool of this.pools) {
      if (this.canWrite(pool, word))
        least = Math.min(least, (ascii ? 0 : prices.pooledWord) + this.ownCost(pool, word, least));
    }
    if (ascii || this.words.scripts[word] !== Script.latin) return least + (ascii ? prices.backgroundWord : 0);
    for (const donor of tables.donors) {
      if (this.canWrite(donor, word))
        least = Math.min(least, donor.foreignPrior + this.ownCost(donor, word, least - donor.foreignPrior));
    }
    return least;
  }

  private findOwners(word: number): void {
    const { tables } = this.models;
    const { places, starts, scripts } = this.words;
    const row = word * tables.donorWidth;
    for (let part = 0; part < tables.donorWidth; part++) this.owners[row + part] = -1;
    for (let at = starts[word]; at < starts[word + 1] && scripts[word] === Script.latin; at++) {
      if (places[at] < Place.first || !isLetterShape(tables.shape.shapes[places[at]])) continue;
      const bits = tables.ownersOf(places[at]);
      for (let part = 0; part < tables.donorWidth; part++) this.owners[row + part] &= bits[part];
    }
  }

  /** A symbol is cheaper once the text has used it. */
  private shapeCost(word: number): number {
    const { tables, prices } = this.models;
    const { places, starts, contents } = this.words;
    const cost = scoreShape(tables.shape, places, starts[word], starts[word + 1], this.shapeCeilings, false);
    for (let at = starts[word]; at < starts[word + 1] && contents[word] !== 0; at++) {
      const shape = tables.shape.shapes[places[at]];
      if (shape >= Shape.firstSymbol && this.shapeCeilings[shape] === 0xff)
        this.shapeCeilings[shape] = prices.repeatedSymbol + choiceCost(++this.symbols);
    }
    return cost;
  }

  /** The models of the other scripts see a run of ASCII letters as one symbol, and leave its spelling to English. */
  private spellingCost(word: number): number {
    const { places, starts } = this.words;
    const last = starts[word + 1] - 1;
    let total = 0;
    for (let at = starts[word] + 1; at < last; at++) {
      if (places[at] >= 0x80) continue;
      const from = at;
      while (at < last && places[at] < 0x80) at++;
      const after = places[at];
      places[at] = 0x20;
      total += this.models.tables.english.letters().score(places, from, at + 1, OUT);
      places[at] = after;
    }
    return total;
  }
}

const scorers = new WeakMap<Models, TextScorer>();

function scorerFor(text: string, models: Models): TextScorer {
  if (text.length > SHORT) return new TextScorer(models, text.length);
  const scorer = scorers.get(models) ?? new TextScorer(models, SHORT);
  scorers.set(models, scorer);
  return scorer;
}

/** The cost of a text, and its likeliest language. */
export function scoreText(text: string, models: Models): TextScore {
  return scorerFor(text, models).score(text);
}

/** The cost of a text that is all in one language, its prior aside; `OUT` where a word cannot be. This is far quicker. */
export function costInLanguage(text: string, language: Language, models: Models): number {
  return scorerFor(text, models).scoreIn(text, language);
}

/** Minus the logarithm of a text's probability, in cost units. The time is linear in its length. */
export function costOfText(text: string, models: Models): number {
  return scoreText(text, models).cost;
}
