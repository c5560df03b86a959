/** Part of the kernel, and so bound by the rules in score/kernel/index.ts. */
import { Sign } from "./format.js";

/** Character pairs that back off to character frequencies by way of groups: after half-width kana, more of it. */
export class CharacterTable {
  /** By UTF-16 unit. */
  symbols!: Uint16Array;
  /**
   * Two numbers a symbol, so that one read from memory has them. The first is where its pairs start in `columns`, in
   * order. The second has its group, its back-off and its cost within the group, a byte each from the lowest.
   */
  entries!: Int32Array;
  columns!: Uint16Array;
  pairCosts!: Uint8Array;
  /** As in `CharacterData`. */
  groupCount!: number;
  groupPairs!: Uint8Array;
  /** Every word begins and ends, so those two costs of a symbol are kept, plus 1, once they have been looked up. */
  atEdge!: Uint16Array;
}

/** The cost of the UTF-16 units from `from` to `to`, none above its place in `ceilings`. Gives up once past `limit`. */
export function scoreCharacters(
  table: CharacterTable,
  units: Uint16Array,
  ceilings: Uint8Array,
  from: number,
  to: number,
  limit: number,
): number {
  const { symbols, atEdge } = table;
  let total = 0;
  for (let at = from + 1, previous = symbols[units[from]]; at < to && total <= limit; at++) {
    const symbol = symbols[units[at]];
    let cost: number;
    if (previous !== Sign.edge && symbol !== Sign.edge) cost = pairCost(table, previous, symbol);
    else {
      const slot = previous === Sign.edge ? 2 * symbol : 2 * previous + 1;
      if (atEdge[slot] === 0) atEdge[slot] = 1 + pairCost(table, previous, symbol);
      cost = atEdge[slot] - 1;
    }
    total += Math.min(cost, ceilings[at]);
    previous = symbol;
  }
  return total;
}

function pairCost(table: CharacterTable, previous: number, symbol: number): number {
  const { entries, columns } = table;
  let entry = entries[2 * previous];
  let count = entries[2 * previous + 2] - entry;
  // A binary search for the last entry that is not past the symbol, by masks, since its branches are a coin toss.
  for (let half = count >> 1; half > 0; half = count >> 1) {
    entry += half & ((columns[entry + half] - symbol - 1) >> 31);
    count -= half;
  }
  if (count > 0 && columns[entry] === symbol) return table.pairCosts[entry];
  const first = entries[2 * previous + 1];
  const second = entries[2 * symbol + 1];
  return ((first >> 8) & 0xff) + table.groupPairs[(first & 0xff) * table.groupCount + (second & 0xff)] + (second >> 16);
}
