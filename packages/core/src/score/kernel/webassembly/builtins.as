/** What stands in for JavaScript's own: integer arithmetic, and arrays that are only an address. */

export namespace Math {
  // V8 makes a branch of a select, and these are hard to predict.
  @inline export function min(a: i32, b: i32): i32 { return b ^ ((a ^ b) & -<i32>(a < b)); }
  @inline export function max(a: i32, b: i32): i32 { return a ^ ((a ^ b) & -<i32>(a < b)); }
  @inline export function imul(a: i32, b: i32): i32 { return a * b; }
  @inline export function clz32(a: i32): i32 { return clz(a); }
}

@unmanaged @final export class Numbers<T> {
  @inline @operator("[]") get(index: i32): i32 {
    return load<T>(changetype<usize>(this) + (index << alignof<T>()));
  }

  @inline @operator("[]=") set(index: i32, value: i32): void {
    store<T>(changetype<usize>(this) + (index << alignof<T>()), value);
  }

  @inline fill(value: i32, from: i32, to: i32): void {
    const hasLikeBytes = sizeof<T>() == 1 || value == 0 || value == -1;
    let at = changetype<usize>(this) + (from << alignof<T>());
    const size = (to - from) << alignof<T>(), end = at + size;
    // memory.fill is a call out of WebAssembly, which only a long stretch is worth.
    if (hasLikeBytes && size > 0x200) memory.fill(at, <u8>value, size);
    else if (size > 0) {
      for (; at + 16 <= end; at += 16) v128.store(at, v128.splat<T>(<T>value));
      for (; at < end; at += sizeof<T>()) store<T>(at, value);
    }
  }
}

@unmanaged @final export class List<T> {
  @inline @operator("[]") get(index: i32): T {
    return changetype<T>(load<usize>(changetype<usize>(this) + (index << 2)));
  }
}
