/**
 * A sample's words under a single-byte page. Each is in the text's language, or is a foreign word in any language that
 * the page can write. Most pages are given up after a word or two, so a word is read only when it is asked for.
 */
import { Shape } from "../../model/format.js";
import { scoreShape } from "../../model/shape.js";
import { baseline } from "./baseline.js";
import { beam, mostEnglishDiscount, pay, roomFor } from "./beam.js";
import { mostGainOnPool, places, poolCost, priceLetters } from "./letter-costs.js";
import { sample, size } from "./sample.js";
import { isAccented } from "./script-table.js";
import { MOST_WORDS } from "./sizes.js";
import { choiceCosts, prices, tables } from "./tables.js";

class Reader {
  /** By byte: its place. Null for decoded text, which is in `places` already. */
  placeOf: Uint16Array | null = null;
  /** By word: where it starts in `places`. */
  starts: Uint16Array | null = null;
  /** The set of the reading's scripts, and the set of just the likeliest. */
  scripts = 0;
  likeliest = 0;
  /** By word: what every language pays alike, for case, digits and symbols. The first `read` are known. */
  readonly shared = new Int32Array(MOST_WORDS);
  read = 0;
  /** By shape: the most that it costs, which is less for the first `symbols` of `used`. */
  readonly ceilings = new Uint8Array(0x100);
  readonly used = new Uint8Array(0x100);
  symbols = 0;
}

const reader = new Reader();
reader.ceilings.fill(0xff, 0, 0x100);

/** The arguments are those fields of `Reader`. */
export function open(placeOf: Uint16Array | null, starts: Uint16Array, likeliest: number, scripts: number): void {
  while (reader.symbols > 0) reader.ceilings[reader.used[--reader.symbols]] = 0xff;
  reader.placeOf = placeOf;
  reader.starts = starts;
  reader.likeliest = likeliest;
  reader.scripts = scripts;
  reader.read = 0;
}

function startOf(word: number): number {
  return (reader.starts as Uint16Array)[word];
}

/** Takes the beam's languages through a word, and says whether any is left. */
export function advance(word: number): boolean {
  const shared = sharedCost(word);
  // Case and symbols alone rule out most wrong pages, or make the word an outlier in every language.
  if (shared - mostEnglishDiscount() > roomFor(word, beam.least)) return pay(word, shared, 0, 0);
  const from = startOf(word);
  const to = startOf(word + 1);
  let accented = false;
  for (let at = from + 1; at < to && !accented; at++) accented = isAccented(places[at]);
  const asForeign = priceLetters(reader.likeliest, reader.scripts, word, from, to, accented);
  return pay(word, shared, asForeign, accented ? prices.englishWord : prices.englishSymbol);
}

/**
 * Whether the words cost more than `room` in every language, to judge by the pools of their scripts. This spares the
 * scripts' tables the trigrams of nonsense. A pool says little of a run of one letter, which some languages find cheap.
 */
export function poolsExceed(room: number): boolean {
  const { bytes, starts, words } = sample;
  let left = room;
  for (let word = 0; word < words && left >= 0; word++) left -= sharedCost(word);
  if (left < 0) return true;
  left += mostGainOnPool(size());
  for (let word = 0; word < words && left >= 0; word++)
    left -= poolCost(reader.scripts, word, starts[word], starts[word + 1], left);
  for (let at = size() - 2; at > 1 && left < 0; at--)
    if (bytes[at] >= 0x80 && bytes[at] === bytes[at - 1] && bytes[at] === bytes[at - 2]) return false;
  return left < 0;
}

/** What every language pays for a word, which is then in `places`. Ask for the words in order. */
function sharedCost(word: number): number {
  if (word < reader.read) return reader.shared[word];
  const { placeOf, ceilings } = reader;
  const { shape } = tables;
  const { shapes } = shape;
  const from = startOf(word);
  const to = startOf(word + 1);
  let highest = 0;
  for (let at = from; at < to; at++) {
    if (placeOf) places[at] = placeOf[sample.bytes[at]];
    highest = Math.max(highest, shapes[places[at]]);
  }
  let cost = scoreShape(shape, places, from, to, ceilings, false);
  if (baseline.capitals[word] && cost > prices.asciiCapitals)
    cost = Math.min(cost, prices.asciiCapitals + scoreShape(shape, places, from, to, ceilings, true));
  for (let at = from; at < to && highest >= Shape.firstSymbol; at++) {
    const symbol = shapes[places[at]];
    if (symbol < Shape.firstSymbol || ceilings[symbol] !== 0xff) continue;
    reader.used[reader.symbols++] = symbol;
    ceilings[symbol] = prices.repeatedSymbol + choiceCosts[reader.symbols];
  }
  reader.shared[reader.read++] = cost;
  return cost;
}
