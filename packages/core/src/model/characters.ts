import { CharacterTable, scoreCharacters } from "./character-table.js";
import { type CharacterData, Sign } from "./format.js";
import { unpackDifferences, unpackNumbers } from "./packing.js";

/** The symbol that stands for an ASCII character in a character model. */
export function asciiSign(code: number): number {
  if (code >= 0x30 && code <= 0x39) return Sign.digit;
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a ? Sign.latin : Sign.edge;
}

/** A language's `CharacterTable`, unpacked from the model file. */
export class CharacterModel extends CharacterTable {
  constructor(data: CharacterData) {
    super();
    const { pairs, costs, groups } = data;
    const characters = unpackDifferences(data.characters, costs.length - Sign.first);
    this.symbols = new Uint16Array(0x10000);
    for (let code = 0; code < 0x80; code++) this.symbols[code] = asciiSign(code);
    for (let at = 0; at < characters.length; at++) this.symbols[characters[at]] = Sign.first + at;
    const lengths = unpackNumbers(pairs.lengths, costs.length);
    const columns = unpackNumbers(pairs.columns, pairs.costs.length);
    const entries = new Int32Array(2 * lengths.length + 1);
    for (let symbol = 0, start = 0; symbol < lengths.length; symbol++) {
      const end = start + lengths[symbol];
      for (let entry = start + 1; entry < end; entry++) columns[entry] += columns[entry - 1];
      entries[2 * symbol + 1] = groups[symbol] | (pairs.backoffs[symbol] << 8) | (costs[symbol] << 16);
      entries[2 * symbol + 2] = start = end;
    }
    this.entries = entries;
    this.columns = columns;
    this.pairCosts = pairs.costs;
    this.groupCount = data.groupCount;
    this.groupPairs = data.groupPairs;
    this.atEdge = new Uint16Array(2 * lengths.length);
  }

  score(units: Uint16Array, ceilings: Uint8Array, from: number, to: number, limit: number): number {
    return scoreCharacters(this, units, ceilings, from, to, limit);
  }
}
