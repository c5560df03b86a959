/** Reads some bytes of a sample as other letters than a page has for them, as in a substitution cipher. */
import { choiceCost, OUT } from "../model/cost.js";
import { NAT, Place } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { isLetterShape, scoreShape } from "../model/shape.js";
import type { Search } from "./search.js";

/** A letter is given up once it has made the words this much worse. */
const WORSE = 4 * NAT;

/** In the first round, a word's other wrong bytes are still in the way. */
const ROUNDS = 2;

const SMALL_LETTER = 0x61;

const NO_CEILINGS = new Uint8Array(0x100).fill(0xff);

export class Substitution {
  /** Each byte's place as it is read now, and the places that the input's bytes have: a page has each letter once. */
  private readonly placeOf: Uint16Array;
  private readonly taken: Set<number>;
  /** The sample as it is read now, and by word its cost in the language. */
  private readonly places: Uint16Array;
  private readonly costs: Int32Array;

  constructor(
    private readonly search: Search,
    private readonly models: Models,
    private readonly language: Language,
    placeOf: Uint16Array,
  ) {
    const { bytes, length, words, seen, seenCount } = search.sample;
    this.placeOf = placeOf.slice();
    this.taken = new Set(Array.from(seen.subarray(0, seenCount), (byte) => placeOf[byte]));
    this.places = new Uint16Array(length);
    for (let at = 0; at < length; at++) this.places[at] = placeOf[bytes[at]];
    this.costs = new Int32Array(words);
    for (let word = 0; word < words; word++) this.costs[word] = this.costOf(word);
  }

  /** How much less than the search's leader the best reading of some bytes costs, if each change has a price. */
  gainOn(bytes: number[], price: number): number {
    const foreign = bytes.filter((byte) => !this.language.owns(this.placeOf[byte]));
    if (foreign.length === 0) return 0;
    const letters = this.letters();
    const letterPrice = price + choiceCost(1 + letters.filter((letter) => !this.taken.has(letter)).length);
    const wordsOf = new Map(bytes.map((byte) => [byte, this.wordsWith(byte)]));
    const changed = new Set<number>();
    for (let round = 0, moved = true; round < ROUNDS && moved; round++) {
      moved = false;
      for (const [byte, words] of wordsOf) {
        if (!this.improve(byte, words, letters, changed.has(byte) ? 0 : letterPrice)) continue;
        changed.add(byte);
        moved = true;
      }
    }

    const { leaderCosts, leader, unknown } = this.search;
    const { foreignWord } = this.models.prices;
    const touched = new Set([...changed].flatMap((byte) => wordsOf.get(byte) as number[]));
    // A word that is left as it was may be what the leader took it for.
    const asBefore = leader?.score.language === this.language ? 0 : foreignWord;
    const gains = this.costs.map((cost, word) =>
      Math.max(leaderCosts[word] - cost, touched.has(word) ? -foreignWord : -asBefore),
    );
    let prices = changed.size * letterPrice;
    // A sign among letters may also be some character that the language does not have.
    for (const [byte, words] of wordsOf) {
      if (changed.has(byte) || isLetterShape(this.models.tables.shape.shapes[this.placeOf[byte]])) continue;
      const asUnknown = words.map((word) =>
        Math.min(leaderCosts[word] - unknown[word], this.signCost(word, byte) - choiceCost(0x80)),
      );
      if (words.reduce((sum, word, at) => sum + asUnknown[at] - gains[word], 0) <= price) continue;
      for (const [at, word] of words.entries()) gains[word] = asUnknown[at];
      changed.add(byte);
      prices += price;
    }
    // Pages do not differ just by shuffling a language's letters, and a rare word must not suggest that they do.
    if (!foreign.some((byte) => changed.has(byte))) return 0;
    return gains.reduce((sum, gain) => sum + gain, -prices);
  }

  /** What a word's case and symbols cost more with a sign in it than with a small letter. */
  private signCost(word: number, byte: number): number {
    const { bytes, starts } = this.search.sample;
    const places = this.places.slice(starts[word], starts[word + 1]);
    const lettered = places.map((place, at) => (bytes[starts[word] + at] === byte ? SMALL_LETTER : place));
    return this.shapeCost(places, 0, places.length) - this.shapeCost(lettered, 0, places.length);
  }

  private shapeCost(places: Uint16Array, from: number, to: number): number {
    return scoreShape(this.models.tables.shape, places, from, to, NO_CEILINGS, false);
  }

  /** Reads a byte as the letter that suits its words best, if that gains more than `least`. */
  private improve(byte: number, words: number[], letters: number[], least: number): boolean {
    if (words.reduce((sum, word) => sum + this.costs[word], 0) <= least) return false;
    let chosen = this.placeOf[byte];
    let most = least;
    for (const letter of letters) {
      if (this.taken.has(letter)) continue;
      let gain = 0;
      for (let turn = 0; turn < words.length && gain > -WORSE; turn++)
        gain += this.costs[words[turn]] - this.costWith(words[turn], byte, letter);
      if (gain > most) [chosen, most] = [letter, gain];
    }
    for (const word of words) this.costs[word] = this.costWith(word, byte, chosen);
    this.taken.delete(this.placeOf[byte]);
    this.taken.add(chosen);
    this.placeOf[byte] = chosen;
    return most > least;
  }

  private costWith(word: number, byte: number, place: number): number {
    const { bytes, starts } = this.search.sample;
    for (let at = starts[word]; at < starts[word + 1]; at++) if (bytes[at] === byte) this.places[at] = place;
    return this.costOf(word);
  }

  private costOf(word: number): number {
    const { sample, spelling } = this.search;
    const [from, to] = [sample.starts[word], sample.starts[word + 1]];
    return (
      this.shapeCost(this.places, from, to) +
      this.language.letters().score(this.places, from + 1, to, OUT) +
      (this.language.latin ? 0 : spelling[word])
    );
  }

  /** The places of the language's non-ASCII letters. */
  private letters(): number[] {
    const letters: number[] = [];
    for (let place: number = Place.first; place < this.models.tables.shape.shapes.length; place++)
      if (this.language.owns(place)) letters.push(place);
    return letters;
  }

  private wordsWith(byte: number): number[] {
    const { bytes, starts, words } = this.search.sample;
    const found: number[] = [];
    for (let word = 0, at = 0; word < words; word++) {
      for (at = starts[word]; at < starts[word + 1] && bytes[at] !== byte; ) at++;
      if (at < starts[word + 1]) found.push(word);
    }
    return found;
  }
}
