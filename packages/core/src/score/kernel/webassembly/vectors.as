/** ../vectors.ts in SIMD. */
import { OUT } from "../../model/cost";
import { DONE, LANES, NO_COST, PAGE_BITS } from "./sizes";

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

export function endOfCopy(bytes: Uint8Array, from: i32, to: i32, period: i32): i32 {
  for (let at = from; at < to; at += 16) {
    const unlike = v128.xor(v128.load(changetype<usize>(bytes) + at), v128.load(changetype<usize>(bytes) + at - period));
    if (v128.any_true(unlike)) return min(to, at + ctz(maskOf(unlike)));
  }
  return max(from, to);
}

export function sumRows(table: Uint8Array, width: i32, rows: Uint16Array, count: i32, sums: Int32Array): void {
  for (let column = 0; column < width; column += 32) {
    // Sixteen bits hold the sum of 256 rows.
    for (let first = 0; first == 0 || first < count; first += 256) {
      let a = i16x8.splat(0), b = a, c = a, d = a;
      for (let at = first, end = min(count, first + 256); at < end; at++) {
        const row = changetype<usize>(table) + rows[at] * width + column;
        const high = v128.load(row, 16), low = v128.load(row);
        a = i16x8.add(a, i16x8.extend_low_i8x16_u(low));
        b = i16x8.add(b, i16x8.extend_high_i8x16_u(low));
        c = i16x8.add(c, i16x8.extend_low_i8x16_u(high));
        d = i16x8.add(d, i16x8.extend_high_i8x16_u(high));
      }
      const address = changetype<usize>(sums) + 4 * column, kept = i32x4.splat(-<i32>(first > 0));
      addWidened(address, a, kept); addWidened(address + 32, b, kept); addWidened(address + 64, c, kept); addWidened(address + 96, d, kept);
    }
  }
}

/** Adds eight numbers to those bits of the eight at an address that are `kept`. */
@inline function addWidened(address: usize, eight: v128, kept: v128): void {
  v128.store(address, i32x4.add(v128.and(v128.load(address, 16), kept), i32x4.extend_high_i16x8_u(eight)), 16);
  v128.store(address, i32x4.add(v128.and(v128.load(address), kept), i32x4.extend_low_i16x8_u(eight)));
}

@inline export function columnsAlike(table: Uint16Array, width: i32, rows: Uint8Array, count: i32, column: i32, first: i32): i32 {
  let a = i16x8.splat(-1), b = a, c = a, d = a;
  for (let at = 0; at < count; at++) {
    const row = changetype<usize>(table) + 2 * (rows[at] & 0x7f) * width;
    const own = v128.load16_splat(row + 2 * column), others = row + 2 * first;
    d = v128.and(d, i16x8.eq(own, v128.load(others, 48)));
    c = v128.and(c, i16x8.eq(own, v128.load(others, 32)));
    b = v128.and(b, i16x8.eq(own, v128.load(others, 16)));
    a = v128.and(a, i16x8.eq(own, v128.load(others)));
  }
  return i8x16.bitmask(i8x16.narrow_i16x8_s(a, b)) | (i8x16.bitmask(i8x16.narrow_i16x8_s(c, d)) << 16);
}

export function rankPages(costs: Int32Array, priors: Int32Array, kinds: Uint8Array, extras: Int32Array, count: i32): void {
  const byKind = v128.load(changetype<usize>(extras));
  for (let page = 0, pages = i32x4(0, 1, 2, 3); page < count; page += 4, pages = i32x4.add(pages, i32x4.splat(4))) {
    const address = changetype<usize>(costs) + 4 * page, prior = v128.load(changetype<usize>(priors) + 4 * page);
    // The four bytes of the extra of kind n are at 4n and after it.
    const kind = i8x16.swizzle(v128.load32_zero(changetype<usize>(kinds) + page), i32x4(0, 0x01010101, 0x02020202, 0x03030303));
    const extra = i8x16.swizzle(byKind, i32x4.add(i32x4.shl(kind, 2), i32x4.splat(0x03020100)));
    const ranked = v128.or(i32x4.shl(i32x4.add(i32x4.add(v128.load(address), prior), extra), PAGE_BITS), pages);
    v128.store(address, v128.bitselect(i32x4.splat(DONE), ranked, i32x4.eq(prior, i32x4.splat(OUT))));
  }
}

export function leastOf(numbers: Int32Array, count: i32): i32 {
  let least = v128.load(changetype<usize>(numbers));
  for (let at = changetype<usize>(numbers), end = at + 4 * count; at < end; at += 64) {
    const first = i32x4.min_s(v128.load(at, 48), v128.load(at, 32));
    least = i32x4.min_s(least, i32x4.min_s(first, i32x4.min_s(v128.load(at, 16), v128.load(at))));
  }
  return leastLane(least);
}

@inline function leastLane(four: v128): i32 {
  const two = i32x4.min_s(four, i32x4.shuffle(four, four, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.min_s(two, i32x4.shuffle(two, two, 1, 0, 3, 2)), 0);
}

@inline function lanesAt(lanes: Int16Array, at: i32): usize {
  return changetype<usize>(lanes) + 2 * at;
}

export function addRows(table: Int16Array, rows: Int32Array, count: i32, width: i32, start: i32, sums: Int16Array, at: i32): void {
  let lane = 0;
  // The Latin languages take several blocks of lanes, and a row is found once for two of them.
  for (; lane + LANES < width; lane += 2 * LANES) {
    let a = i16x8.splat(<i16>start), b = a, c = a, d = a;
    for (let index = 0; index < count; index++) {
      const row = lanesAt(table, rows[index] + lane);
      d = i16x8.add_sat_s(d, v128.load(row, 48));
      c = i16x8.add_sat_s(c, v128.load(row, 32));
      b = i16x8.add_sat_s(b, v128.load(row, 16));
      a = i16x8.add_sat_s(a, v128.load(row));
    }
    const address = lanesAt(sums, at + lane);
    v128.store(address, d, 48); v128.store(address, c, 32); v128.store(address, b, 16); v128.store(address, a);
  }
  if (lane < width) {
    let low = i16x8.splat(<i16>start), high = low;
    for (let index = 0; index < count; index++) {
      const row = lanesAt(table, rows[index] + lane);
      low = i16x8.add_sat_s(low, v128.load(row));
      high = i16x8.add_sat_s(high, v128.load(row, 16));
    }
    v128.store(lanesAt(sums, at + lane), low);
    v128.store(lanesAt(sums, at + lane), high, 16);
  }
}

export function leastRows(table: Int16Array, rows: Int32Array, count: i32, least: Int16Array, from: i32, to: i32): void {
  for (let lane = from; lane < to; lane += LANES) {
    let low = i16x8.splat(<i16>NO_COST), high = low;
    for (let index = 0; index < count; index++) {
      const row = lanesAt(table, rows[index] + lane);
      low = i16x8.min_s(low, v128.load(row));
      high = i16x8.min_s(high, v128.load(row, 16));
    }
    v128.store(lanesAt(least, lane), low);
    v128.store(lanesAt(least, lane), high, 16);
  }
}

export function leastSum(priors: Int16Array, costs: Int16Array, shift: i32, from: i32, to: i32): i32 {
  let least = i16x8.splat(<i16>NO_COST);
  for (let lane = from; lane < to; lane += 8)
    least = i16x8.min_s(least, i16x8.add_sat_s(v128.load(lanesAt(priors, lane)), v128.load(lanesAt(costs, shift + lane))));
  return leastLane(i32x4.min_s(i32x4.extend_low_i16x8_s(least), i32x4.extend_high_i16x8_s(least)));
}

@inline export function startLanes(few: Int32Array, many: Int32Array, priors: Int16Array, extra: i32, from: i32, to: i32): void {
  for (let lane = from; lane < to; lane += 4) {
    const prior = v128.load16x4_s(lanesAt(priors, lane));
    const total = v128.bitselect(i32x4.splat(OUT), prior, i32x4.eq(prior, i32x4.splat(NO_COST)));
    v128.store(changetype<usize>(few) + 4 * lane, total);
    v128.store(changetype<usize>(many) + 4 * lane, i32x4.add(total, i32x4.splat(extra)));
  }
}

@inline export function lanesWithin(few: Int32Array, many: Int32Array, limit: i32, from: i32, to: i32): i32 {
  let bits = 0;
  for (let lane = from; lane < to; lane += 4) {
    const totals = i32x4.min_s(v128.load(changetype<usize>(few) + 4 * lane), v128.load(changetype<usize>(many) + 4 * lane));
    bits |= i32x4.bitmask(i32x4.le_s(totals, i32x4.splat(limit))) << (lane - from);
  }
  return bits & (-1 >>> (32 - (to - from)));
}

@inline export function payLanes(
  few: Int32Array, many: Int32Array, costs: Int16Array, shift: i32,
  base: i32, fewCeiling: i32, manyCeiling: i32, from: i32, to: i32,
): i32 {
  let least = i32x4.splat(OUT);
  for (let lane = from; lane < to; lane += 4) {
    const cost = i32x4.add(i32x4.splat(base), v128.load16x4_s(lanesAt(costs, shift + lane)));
    least = i32x4.min_s(least, i32x4.min_s(addUpTo(few, lane, cost, fewCeiling), addUpTo(many, lane, cost, manyCeiling)));
  }
  return leastLane(least);
}

@inline function addUpTo(totals: Int32Array, lane: i32, cost: v128, ceiling: i32): v128 {
  const address = changetype<usize>(totals) + 4 * lane;
  const sum = i32x4.add(v128.load(address), i32x4.min_s(cost, i32x4.splat(ceiling)));
  v128.store(address, sum);
  return sum;
}
