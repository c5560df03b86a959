import { NAT, Shape, type ShapeData } from "./format.js";

/** A text that has used a rare symbol tends to use it again: then it costs this much less, down to the floor. */
const REPEAT_DISCOUNT = 3 * NAT;
const REPEAT_FLOOR = 4 * NAT;

const used = new Uint8Array(256);

export function isLetterShape(shape: number): boolean {
  return shape >= Shape.lower && shape <= Shape.capitals;
}

/** The cost of the case pattern, digits and symbols in the first `length` bytes. Gives up once past `limit`. */
export function scoreShape(
  { size, costs }: ShapeData,
  shapes: Uint8Array,
  bytes: Uint8Array,
  length: number,
  limit: number,
): number {
  let total = 0;
  let symbols = false;
  for (let at = 1, state = shapes[bytes[0]]; at < length && total <= limit; at++) {
    const shape = shapes[bytes[at]];
    let cost = costs[state * size + shape];
    if (shape >= Shape.firstSymbol) {
      if (used[shape] && cost > REPEAT_FLOOR) cost = Math.max(REPEAT_FLOOR, cost - REPEAT_DISCOUNT);
      used[shape] = 1;
      symbols = true;
    }
    total += cost;
    state = nextState(state, shape, size);
  }
  if (symbols) for (let at = 1; at < length; at++) used[shapes[bytes[at]]] = 0;
  return total;
}

/** A symbol that does not follow a letter has a state of its own: "’" goes on with a letter only inside a word. */
export function nextState(state: number, shape: number, size: number): number {
  if (shape >= Shape.firstSymbol) return isLetterShape(state) ? shape : shape + size;
  return shape === Shape.upper && (state === Shape.upper || state === Shape.capitals) ? Shape.capitals : shape;
}
