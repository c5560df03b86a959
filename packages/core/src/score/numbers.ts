/**
 * What bytes cost as an array of numbers, such as a sensor's readings or the offsets of an index. Each number is priced
 * by its difference from the one before: where its highest and lowest set bits are, by how often others had them
 * there, and then the bits between.
 */
import { viewOf } from "../io/input.js";
import { NAT } from "../model/format.js";
import type { Models } from "../model/models.js";
import { withoutRepeats } from "../sample/stretch.js";

const RANDOM_BYTE = Math.log(0x100);

/** The bytes of a number and of a record. Two numbers to a record are stereo samples, or the halves of a double. */
const LAYOUTS = [
  { width: 2, stride: 2 },
  { width: 4, stride: 4 },
  { width: 2, stride: 4 },
  { width: 4, stride: 8 },
];

/** The least over all layouts and both byte orders. What repeats the records just before it is free, as it is in text. */
export function costOfNumbers(bytes: Uint8Array, models: Models): number {
  let least = Number.POSITIVE_INFINITY;
  for (const { width, stride } of LAYOUTS) {
    const kept = withoutRepeats(bytes, stride, models);
    const view = viewOf(kept);
    for (const little of [true, false]) {
      let nats = (kept.length % width) * RANDOM_BYTE;
      for (let column = 0; column < stride; column += width) {
        const numbers: number[] = [];
        for (let at = column; at + width <= kept.length; at += stride)
          numbers.push(width === 2 ? view.getUint16(at, little) : view.getUint32(at, little));
        nats += costOfColumn(numbers, width);
      }
      least = Math.min(least, nats);
    }
  }
  return least * NAT;
}

/**
 * In nats. The first number costs what random bytes do. An alphabet counts up too, by a power of two in one layout or
 * another, so each such step costs as much as a random unit of UTF-16.
 */
function costOfColumn(numbers: number[], width: number): number {
  const places = 8 * width + 1;
  const highs = new Float64Array(places).fill(1 / places);
  const lows = new Float64Array(places).fill(1 / places);
  let nats = numbers.length > 0 ? width * RANDOM_BYTE : 0;
  for (let at = 1, changes = 0; at < numbers.length; at++) {
    const step = numbers[at] - numbers[at - 1];
    const high = 32 - Math.clz32(Math.abs(step));
    const low = 32 - Math.clz32(step & -step);
    nats += Math.log(at / highs[high]++);
    if (step > 0 && high === low && numbers[at - 1] - numbers[at - 2] === step) nats += 2 * RANDOM_BYTE;
    else if (step !== 0) nats += Math.log(++changes / lows[low]++) + Math.max(1, high - low) * Math.LN2;
  }
  return nats;
}
