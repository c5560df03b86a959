/**
 * The built-in models as the package holds them: a line of JSON, then the byte arrays that it points to. This opens in
 * a fraction of the time that loading and warming up msgpackr takes. It is no stored format: each build writes it anew.
 */
import type { ModelData } from "./format.js";

const LINE_FEED = 0x0a;

/** Stands for a byte array. */
interface Pointer {
  at: number;
  bytes: number;
}

type Tree = { [key: string]: unknown };

/** Arrays of one kind are put together, which makes the whole a tenth smaller once it is compressed. */
export function embed(data: ModelData): Uint8Array {
  const kinds = new Map<string, { array: Uint8Array; pointer: Pointer }[]>();
  const replace = (value: unknown, kind: string): unknown => {
    if (value instanceof Uint8Array) {
      const pointer = { at: 0, bytes: value.length };
      kinds.set(kind, [...(kinds.get(kind) ?? []), { array: value, pointer }]);
      return pointer;
    }
    if (Array.isArray(value)) return value.map((item) => replace(item, kind));
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, replace(item, `${kind}.${key}`)]));
  };
  const tree = replace(data, "");
  const parts = [...kinds.values()].flat();
  let size = 0;
  for (const { pointer } of parts) {
    pointer.at = size;
    size += pointer.bytes;
  }
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const line = `${JSON.stringify(tree).replace(/[^ -~]/g, escaped)}\n`;
  const whole = new Uint8Array(line.length + size);
  for (let at = 0; at < line.length; at++) whole[at] = line.charCodeAt(at);
  for (const { array, pointer } of parts) whole.set(array, line.length + pointer.at);
  return whole;
}

export function unembed(whole: Uint8Array, readAscii: (bytes: Uint8Array) => string): ModelData {
  const end = whole.indexOf(LINE_FEED);
  const { buffer } = whole;
  const start = whole.byteOffset + end + 1;
  const resolve = (tree: Tree): void => {
    for (const key in tree) {
      const value = tree[key] as Tree & Pointer;
      if (typeof value !== "object" || value === null || key === "provenance") continue;
      if (value.bytes === undefined) resolve(value);
      else tree[key] = new Uint8Array(buffer, start + value.at, value.bytes);
    }
  };
  const data = JSON.parse(readAscii(whole.subarray(0, end)));
  resolve(data);
  return data;
}
