/** ../vectors.ts in SIMD. */

/** Reads up to 32 bytes past `to`. */
export function nextOf(set: Uint8Array, bytes: Uint8Array, from: i32, to: i32): i32 {
  const bits = v128.load(changetype<usize>(set));
  for (let at = from; at < to; at += 32) {
    const first = membersOf(bits, v128.load(changetype<usize>(bytes) + at));
    const second = membersOf(bits, v128.load(changetype<usize>(bytes) + at, 16));
    if (v128.any_true(v128.or(first, second))) return min(to, at + ctz(maskOf(first) | (maskOf(second) << 16)));
  }
  return max(from, to);
}

/** One swizzle finds each byte's part of the set, and another its bit. ASCII's part is past the end, which gives zero. */
@inline function membersOf(set: v128, some: v128): v128 {
  const parts = i8x16.swizzle(set, i8x16.shr_u(v128.xor(some, i8x16.splat(-128)), 3));
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  return v128.and(parts, i8x16.swizzle(bits, v128.and(some, i8x16.splat(7))));
}

@inline function maskOf(lanes: v128): i32 {
  return i8x16.bitmask(i8x16.ne(lanes, i8x16.splat(0)));
}

/** So many costs sum to no more than 16 bits. */
const MOST_ROWS = 256;

export function sumRows(table: Int32Array, width: i32, rows: Uint8Array, count: i32, sums: Int32Array): void {
  for (let column = 0; column < 4 * width; column += 16) {
    let first = i32x4.splat(0), second = first, third = first, fourth = first;
    for (let from = 0; from < count; from += MOST_ROWS) {
      let low = i16x8.splat(0), high = low;
      for (let at = from, to = min(count, from + MOST_ROWS); at < to; at++) {
        const costs = v128.load(changetype<usize>(table) + rows[at] * 4 * width + column);
        low = i16x8.add(low, i16x8.extend_low_i8x16_u(costs));
        high = i16x8.add(high, i16x8.extend_high_i8x16_u(costs));
      }
      first = i32x4.add(first, i32x4.extend_low_i16x8_u(low));
      second = i32x4.add(second, i32x4.extend_high_i16x8_u(low));
      third = i32x4.add(third, i32x4.extend_low_i16x8_u(high));
      fourth = i32x4.add(fourth, i32x4.extend_high_i16x8_u(high));
    }
    const address = changetype<usize>(sums) + 4 * column;
    v128.store(address, first);
    v128.store(address, second, 16);
    v128.store(address, third, 32);
    v128.store(address, fourth, 48);
  }
}

export function leastOf(numbers: Int32Array, count: i32): i32 {
  let least = v128.load(changetype<usize>(numbers));
  for (let at = 4; at < count; at += 4) least = i32x4.min_s(least, v128.load(changetype<usize>(numbers) + 4 * at));
  least = i32x4.min_s(least, i32x4.shuffle(least, least, 2, 3, 0, 1));
  return min(i32x4.extract_lane(least, 0), i32x4.extract_lane(least, 1));
}
