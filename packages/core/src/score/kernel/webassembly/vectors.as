/** ../vectors.ts in SIMD. */

/** So many bytes are looked at one by one, before it is worth packing the quotas into bits. */
const NEAR = 16;

export function nextWanted(bytes: Uint8Array, from: i32, to: i32, quota: Uint8Array): i32 {
  let at = from;
  for (const near = min(to, at + NEAR); at < near; at++) if (quota[bytes[at]] != 0) return at;
  if (at + 16 <= to) {
    // A bit for each non-ASCII byte, in sixteen bytes: one swizzle finds the byte, and another the bit.
    const wanted = i16x8(
      bitsOf(quota, 0x80), bitsOf(quota, 0x90), bitsOf(quota, 0xa0), bitsOf(quota, 0xb0),
      bitsOf(quota, 0xc0), bitsOf(quota, 0xd0), bitsOf(quota, 0xe0), bitsOf(quota, 0xf0),
    );
    const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
    const high = i8x16.splat(-128);
    const seven = i8x16.splat(7);
    for (; at + 16 <= to; at += 16) {
      const some = v128.load(changetype<usize>(bytes) + at);
      // ASCII gets an index past the end, which gives zero.
      const sets = i8x16.swizzle(wanted, i8x16.shr_u(v128.xor(some, high), 3));
      if (v128.any_true(v128.and(sets, i8x16.swizzle(bits, v128.and(some, seven))))) break;
    }
  }
  while (at < to && quota[bytes[at]] == 0) at++;
  return at;
}

@inline function bitsOf(quota: Uint8Array, from: i32): i16 {
  return <i16>i8x16.bitmask(i8x16.ne(v128.load(changetype<usize>(quota) + from), i8x16.splat(0)));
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
