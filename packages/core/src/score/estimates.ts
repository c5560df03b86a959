import type { Sample } from "./sample.js";

/** So many costs sum to no more than 16 bits. */
const MOST_ROWS = 256;

/**
 * Sums what a sample's non-ASCII bytes cost without their context, for each page. The pages lie side by side in the
 * table, so that one read gives a byte's cost in four of them. The even and the odd ones are summed apart.
 */
export function estimate(table: Int32Array, { rows, highBytes }: Sample, sums: Int32Array): void {
  sums.fill(0);
  for (let from = 0; from < highBytes; from += MOST_ROWS) {
    const to = Math.min(highBytes, from + MOST_ROWS);
    for (let column = 0; column < sums.length; column += 4) {
      const base = column << 6;
      let even = 0;
      let odd = 0;
      for (let at = from; at < to; at++) {
        const four = table[base | rows[at]];
        even = (even + (four & 0x00ff00ff)) | 0;
        odd = (odd + ((four >> 8) & 0x00ff00ff)) | 0;
      }
      sums[column] += even & 0xffff;
      sums[column + 1] += odd & 0xffff;
      sums[column + 2] += even >>> 16;
      sums[column + 3] += odd >>> 16;
    }
  }
}
