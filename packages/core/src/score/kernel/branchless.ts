/** `condition ? a : b` for a condition that is hard to predict. WebAssembly has it without a branch. */
export function either(condition: boolean, a: number, b: number): number {
  return condition ? a : b;
}
