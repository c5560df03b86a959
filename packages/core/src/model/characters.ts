import { type CharacterData, Sign } from "./format.js";
import { unpackDifferences, unpackNumbers } from "./packing.js";

/** The symbol that stands for an ASCII character in a character model. */
export function asciiSign(code: number): number {
  if (code >= 0x30 && code <= 0x39) return Sign.digit;
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a ? Sign.latin : Sign.edge;
}

/** Character pairs that back off to character frequencies by way of groups: after half-width kana, more of it. */
export class CharacterModel {
  private readonly symbols = new Uint16Array(0x10000);
  /** The pairs that begin with symbol s are `columns[starts[s]]` to `columns[starts[s + 1] - 1]`, in order. */
  private readonly starts: Int32Array;
  private readonly columns: Uint16Array;
  /** Every word begins and ends, so those two costs of a symbol are kept, plus 1, once they have been looked up. */
  private readonly atEdge: Uint16Array;

  constructor(private readonly data: CharacterData) {
    const { pairs, costs } = data;
    const characters = unpackDifferences(data.characters, costs.length - Sign.first);
    for (let code = 0; code < 0x80; code++) this.symbols[code] = asciiSign(code);
    for (let at = 0; at < characters.length; at++) this.symbols[characters[at]] = Sign.first + at;
    const lengths = unpackNumbers(pairs.lengths, costs.length);
    const columns = unpackNumbers(pairs.columns, pairs.costs.length);
    const starts = new Int32Array(lengths.length + 1);
    for (let symbol = 0; symbol < lengths.length; symbol++) {
      const end = starts[symbol] + lengths[symbol];
      for (let entry = starts[symbol] + 1; entry < end; entry++) columns[entry] += columns[entry - 1];
      starts[symbol + 1] = end;
    }
    this.starts = starts;
    this.columns = columns;
    this.atEdge = new Uint16Array(2 * lengths.length);
  }

  /** The cost of the UTF-16 units from `from` to `to`, none above its place in `ceilings`. Gives up once past `limit`. */
  score(units: Uint16Array, ceilings: Uint8Array, from: number, to: number, limit: number): number {
    const { symbols, atEdge } = this;
    let total = 0;
    for (let at = from + 1, previous = symbols[units[from]]; at < to && total <= limit; at++) {
      const symbol = symbols[units[at]];
      let cost: number;
      if (previous !== Sign.edge && symbol !== Sign.edge) cost = this.costOf(previous, symbol);
      else {
        const slot = previous === Sign.edge ? 2 * symbol : 2 * previous + 1;
        atEdge[slot] ||= 1 + this.costOf(previous, symbol);
        cost = atEdge[slot] - 1;
      }
      total += Math.min(cost, ceilings[at]);
      previous = symbol;
    }
    return total;
  }

  private costOf(previous: number, symbol: number): number {
    const { starts, columns } = this;
    const { groups, groupCount, groupPairs, costs, pairs } = this.data;
    let entry = starts[previous];
    let count = starts[previous + 1] - entry;
    // A binary search for the last entry that is not past the symbol, by masks, since its branches are a coin toss.
    for (let half = count >> 1; half > 0; half = count >> 1) {
      entry += half & ((columns[entry + half] - symbol - 1) >> 31);
      count -= half;
    }
    if (count > 0 && columns[entry] === symbol) return pairs.costs[entry];
    return pairs.backoffs[previous] + groupPairs[groups[previous] * groupCount + groups[symbol]] + costs[symbol];
  }
}
