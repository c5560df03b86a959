/** The loops that WebAssembly runs sixteen bytes at a time: webassembly/vectors.as must give what these do. */

/** The first place from `from` on whose byte is in a set, or `to`. The set has a bit for each non-ASCII byte. */
export function nextOf(set: Uint8Array, bytes: Uint8Array, from: number, to: number): number {
  for (let at = from; at < to; at++) {
    const byte = bytes[at];
    if (byte >= 0x80 && (set[(byte & 0x7f) >> 3] >> (byte & 7)) & 1) return at;
  }
  return Math.max(from, to);
}

/** So many costs sum to no more than 16 bits. */
const MOST_ROWS = 256;

/** Sums `count` of the rows of a table of bytes, column by column. A row is `width` numbers, a multiple of four. */
export function sumRows(table: Int32Array, width: number, rows: Uint8Array, count: number, sums: Int32Array): void {
  sums.fill(0, 0, 4 * width);
  for (let from = 0; from < count; from += MOST_ROWS) {
    const to = Math.min(count, from + MOST_ROWS);
    for (let column = 0; column < width; column++) {
      // One read gives four columns. The even and the odd ones are summed apart.
      let even = 0;
      let odd = 0;
      for (let at = from; at < to; at++) {
        const four = table[rows[at] * width + column];
        even = (even + (four & 0x00ff00ff)) | 0;
        odd = (odd + ((four >> 8) & 0x00ff00ff)) | 0;
      }
      sums[4 * column] += even & 0xffff;
      sums[4 * column + 1] += odd & 0xffff;
      sums[4 * column + 2] += even >>> 16;
      sums[4 * column + 3] += odd >>> 16;
    }
  }
}

/** The least of `count` numbers, a multiple of four. */
export function leastOf(numbers: Int32Array, count: number): number {
  let least = numbers[0];
  for (let at = 1; at < count; at++) least = Math.min(least, numbers[at]);
  return least;
}
