/** The translation to AssemblyScript refuses what would run differently there, and what it accepts runs the same. */

import { transformSync } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compile, gather } from "../../../scripts/kernel.js";
import { translate } from "../../../scripts/translate.js";
import { SEEDED } from "../../../test/support.js";

const inFunction = (statement: string) => `function f(a: number, list: Int32Array): void {\n${statement}\n}`;

test.each([
  ["a = a / 2;", "no operator /"],
  ["a /= 2;", "no operator /="],
  ["a = a ** 2;", "no operator **"],
  ["a ||= 2;", "no operator ||="],
  ["a = a ?? 2;", "no operator ??"],
  ["if (a == 2) return;", "no operator =="],
  ["a = +a;", "no operator +"],
  ["a *= 0.5;", "is an integer"],
  ["a = 1e3;", "is an integer"],
  ['const name = "a";', "is an integer"],
  ["a = 0x80000000;", "fits in 32 bits"],
  ["a = a >>> 0;", "from 1 to 31"],
  ["a >>>= a;", "from 1 to 31"],
  ["a = Infinity;", "no global Infinity"],
  ["if (a === undefined) return;", "no global undefined"],
  ["a = Math.round(a);", "no Math.round"],
  ["a = Math.min(a, 1, 2);", "no Math.min of 3"],
  ["a = list.length;", "no length"],
  ["const { length } = list;", "no length"],
  ["list.fill(0);", "the only method"],
  ["list.copyWithin(0, 1, 2);", "the only method"],
  ["list[a++] += 1;", "changed in place"],
  ["list[a]++;", "changes by += 1"],
  ["a = list[0] = 1;", "a statement of its own"],
  ["a = list?.[0];", "no ChainExpression"],
  ["const other = new Float64Array(a);", "no constructor"],
  ["const other = new Int32Array(list, 0, 1);", "made from its length"],
  ["const other = [1, 2];", "no ArrayExpression"],
  ["const other = { a };", "no ObjectExpression"],
  ["const { a: b } = list;", "destructures"],
  ["const g = () => a;", "no ArrowFunctionExpression"],
  ["function g(): void {}", "no closures"],
  ["for (const b of list) a = b;", "no ForOfStatement"],
  ["var b = 0;", "a const or a let"],
  ["a = list as number;", "only takes null away"],
  ["let b: number | null = null;", "an object or null"],
])("%s is refused, with its file and line", (statement, reason) => {
  const attempt = () => translate("some/file.ts", inFunction(statement));
  expect(attempt).toThrow(/^some\/file\.ts:2: /);
  expect(attempt).toThrow(reason);
});

test.each([
  ["let count: number;", "a value from the start"],
  ["class A { count!: number; }", "starts as 0"],
  ["class A { count = 1; }", "starts as 0"],
  ["class A { f(): void {} }", "no MethodDefinition"],
  ["class A { list = new Int32Array(4); }", "is readonly"],
  ["function f(a?: number): void {}", "optional"],
  ["function f(a: number = 1): void {}", "no AssignmentPattern"],
  ["function f(a: number[]): void {}", "typed array"],
  ["function f() {}", "what it returns"],
  ['import { join } from "node:path";', "own files"],
])("so is %s", (statement, reason) => {
  expect(() => translate("file.ts", `// é\n\n${statement}`)).toThrow(new RegExp(`^file.ts:3: .*${reason}`));
});

const PROGRAM = `
class Flags {
  first = false;
  second = false;
  count = 0;
}
class Record {
  count = 0;
  readonly narrow = new Uint8Array(5);
  readonly wide = new Int16Array(5);
}
const Limit = { low: -3, high: 1 << 20 } as const;
const record = new Record();
const numbers = new Int32Array(5);
const flags = new Flags();

function counted(): Flags {
  flags.count++;
  return flags;
}
export function fill(a: number, b: number): number {
  numbers.fill(a, 0, 5);
  numbers.fill(-2, b & 3, a & 3);
  record.narrow.fill(b, 0, 5);
  record.wide.fill(a, 0, 5);
  return numbers[0] ^ numbers[2] ^ record.narrow[4] ^ (record.wide[0] << 8) ^ record.count++;
}
export function extremes(a: number, b: number): number {
  return Math.min(a, b) ^ (Math.max(a, b) >> 1) ^ Math.max(Limit.low, Math.min(Limit.high, a));
}
export function bits(a: number, b: number): number {
  return (Math.imul(a, 0x9e3779b1) >>> b) ^ (a >>> 1) ^ (a << b) ^ Math.clz32(b) ^ (a % 7) ^ ~b;
}
export function fields(a: number, b: number): number {
  flags.first = a < b;
  flags.second = a > 0;
  const { first, second, count } = counted();
  return 4 * count + (first ? 2 : 0) + (second ? 1 : 0);
}`;

test("what is accepted gives the same results as WebAssembly", async () => {
  const entries = ["score/kernel/example.ts"];
  const binary = await compile(
    entries,
    gather(entries, () => PROGRAM),
  );
  const memory = new WebAssembly.Memory({ initial: 128 });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary), { env: { memory } });
  const { code } = transformSync(PROGRAM, { loader: "ts", format: "iife", globalName: "written" });
  const written = new Function(`${code}; return written`)();
  const pairs = fc.sample(fc.tuple(fc.integer(), fc.integer()), { ...SEEDED, numRuns: 500 });
  for (const name of ["fill", "extremes", "bits", "fields"])
    expect(
      pairs.map(([a, b]) => exports[name](a, b)),
      name,
    ).toEqual(pairs.map(([a, b]) => written[name](a, b)));
});
