/** Lists of 16-bit numbers at seven bits a byte. Most are small, so this halves the model file and helps gzip. */
import type { SparseRows } from "./format.js";
import { PackedRows } from "./unpacking.js";

export { unpackDifferences, unpackNumbers } from "./unpacking.js";

export function packNumbers(numbers: ArrayLike<number>): Uint8Array {
  const bytes: number[] = [];
  for (let index = 0; index < numbers.length; index++) {
    let rest = numbers[index];
    for (; rest >= 0x80; rest >>>= 7) bytes.push(0x80 | (rest & 0x7f));
    bytes.push(rest);
  }
  return Uint8Array.from(bytes);
}

/** Packs each number's difference from the one before, modulo 2^16. Code tables run mostly upwards. */
export function packDifferences(numbers: Uint16Array): Uint8Array {
  return packNumbers(numbers.map((number, index) => number - (index > 0 ? numbers[index - 1] : 0)));
}

export function packedRows({ lengths, columns, costs, backoffs }: SparseRows): PackedRows {
  return Object.assign(new PackedRows(), { lengths, columns, costs, backoffs, count: costs.length });
}
