import { CharacterTable, PackedCharacters, scoreCharacters, unpackCharacters } from "./character-table.js";
import type { CharacterData } from "./format.js";
import { packedRows } from "./packing.js";

export { asciiSign } from "./character-table.js";

export function packedCharacters(data: CharacterData): PackedCharacters {
  const { characters, groups, groupCount, costs, groupPairs, pairs } = data;
  const fields = { characters, groups, groupCount, costs, groupPairs, pairs: packedRows(pairs), size: costs.length };
  return Object.assign(new PackedCharacters(), fields);
}

/** A language's `CharacterTable`, for use outside the kernel. */
export class CharacterModel extends CharacterTable {
  constructor(data: CharacterData) {
    super();
    unpackCharacters(packedCharacters(data), this);
  }

  score(units: Uint16Array, ceilings: Uint8Array, from: number, to: number, limit: number): number {
    return scoreCharacters(this, units, ceilings, from, to, limit);
  }
}
