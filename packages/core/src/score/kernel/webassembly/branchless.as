@inline export function either(condition: bool, a: i32, b: i32): i32 { return b ^ ((a ^ b) & -<i32>condition); }
