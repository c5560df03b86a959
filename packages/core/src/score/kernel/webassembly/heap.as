/** A second entry. The host copies its tables to where the kernel's own are: zeroed memory, which is never freed. */
export function allocate(size: i32): usize {
  return heap.alloc(size);
}
