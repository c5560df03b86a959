/**
 * The built-in models as the package holds them, for a quick start. It is no stored format: each build writes it anew.
 *
 * They are cut into parts that are compressed one by one: all that every detection needs, then the large tables of each
 * language. A part is a line of JSON and the byte arrays that it points to, which opens in a fraction of the time that
 * loading and warming up msgpackr takes.
 */
import type { LanguageData, ModelData } from "./format.js";

/** What is not read before a language is scored. */
const LARGE = { letters: ["bigrams", "trigrams", "words"], characters: ["characters", "groups", "costs", "pairs"] };

const LINE_FEED = 0x0a;

/** Stands for a byte array. */
interface Pointer {
  at: number;
  bytes: number;
}

type Tree = { [key: string]: unknown };

/** By language: its `sizeOf`, where asking the tables would open them. */
const sizes = new WeakMap<LanguageData, number>();

/** No less than a language's tables take, copied into the kernel and unpacked. */
export function sizeOf(data: LanguageData): number {
  const known = sizes.get(data);
  if (known !== undefined) return known;
  if (data.kind === "characters") return 0x30000 + 32 * data.costs.length + 8 * data.pairs.costs.length;
  const { size, symbols, trigrams, words } = data;
  const rows = size + trigrams.lengths.reduce((filled, byte) => filled + Math.sign(byte), 0);
  return 0x400 + size * (rows + 12 * size) + 8 * (symbols.length + trigrams.costs.length + 6 * words.costs.length);
}

export function embed(data: ModelData): Uint8Array[] {
  const large = (language: LanguageData, value: (key: string) => unknown): Tree =>
    Object.fromEntries(LARGE[language.kind].map((key) => [key, value(key)]));
  const languages = data.languages.map((language) => ({ ...language, ...large(language, () => null) }));
  const rest = data.languages.map((language) => large(language, (key) => language[key as keyof LanguageData]));
  return [{ data: { ...data, languages }, sizes: data.languages.map(sizeOf) }, ...rest].map(writePart);
}

/** `partAt` gives each of `embed`'s parts when it is needed. */
export function unembed(partAt: (index: number) => Uint8Array, readAscii: (bytes: Uint8Array) => string): ModelData {
  const first = readPart(partAt(0), readAscii) as { data: ModelData; sizes: number[] };
  first.data.languages.forEach((language, index) => {
    let large: Tree | undefined;
    for (const key of LARGE[language.kind]) {
      const get = (): unknown => {
        large ??= readPart(partAt(index + 1), readAscii);
        return large[key];
      };
      Object.defineProperty(language, key, { get });
    }
    sizes.set(language, first.sizes[index]);
  });
  return first.data;
}

/** Arrays of one kind are put together, where they compress better. */
function writePart(data: Tree): Uint8Array {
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

function readPart(whole: Uint8Array, readAscii: (bytes: Uint8Array) => string): Tree {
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
