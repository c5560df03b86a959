/** The kernel as WebAssembly, behind the same face as its TypeScript. */
import { platform } from "#platform";
import { ARRAYS, BINARY, STATIC_BYTES } from "./kernel/compiled.js";
import type { Host } from "./kernel/host.js";
import type * as source from "./kernel/index.js";

export type Kernel = typeof source;

export interface Runtime {
  readonly kernel: Kernel;
  /** Writes the fields of one of the kernel's own objects. What they point to is copied in only once. */
  assign<T extends object>(target: T, value: T): void;
  /** Copies the kernel's sample, and returns a function that puts it back. */
  saveSample(): () => void;
}

type Allocate = (size: number) => number;

const WASM_PAGE = 0x10000;

let compiled: WebAssembly.Module | null | undefined;

/** The kernel as TypeScript. */
export function interpret(): Runtime {
  const kernel = { ...platform.kernel() };
  return {
    kernel,
    assign: Object.assign,
    saveSample() {
      const sample = kernel.sample as unknown as Record<string, Uint8Array>;
      const copy = Object.entries(sample).map(([name, field]) => [name, field.slice?.() ?? field] as const);
      return () => {
        for (const [name, field] of copy) {
          if (ArrayBuffer.isView(field)) sample[name].set(field);
          else sample[name] = field;
        }
      };
    },
  };
}

/** With `room` bytes for tables. Undefined where the host has no WebAssembly or no SIMD, forbids it, or lacks memory. */
export function instantiate(host: Host, room: number): Runtime | undefined {
  if (compiled === null) return undefined;
  try {
    // A page's policy reports every attempt, so a refusal is remembered.
    if (!compiled) {
      compiled = null;
      compiled = new WebAssembly.Module(platform.expand(BINARY) as Uint8Array<ArrayBuffer>);
    }
    // Growing would detach the views. Memory that is never touched costs nothing.
    const pages = Math.ceil((STATIC_BYTES + room) / WASM_PAGE);
    return link(compiled, new WebAssembly.Memory({ initial: pages, maximum: pages }), host);
  } catch {
    return undefined;
  }
}

function link(module: WebAssembly.Module, memory: WebAssembly.Memory, host: Host): Runtime {
  const heap: Heap = new Heap(memory.buffer, (size) => (exports.allocate as Allocate)(size));
  const { exports } = new WebAssembly.Instance(module, {
    env: { memory },
    host: {
      ...host,
      loadLetters: (language: number) => heap.addressOf(host.loadLetters(language)),
      loadCharacters: (language: number) => heap.addressOf(host.loadCharacters(language)),
      loadCodes: (page: number) => heap.addressOf(host.loadCodes(page)),
    },
  });
  const arrays = ARRAYS.map(([name, View, length]) => [
    name,
    new View(memory.buffer, (exports[name] as WebAssembly.Global).value, length),
  ]);
  return {
    kernel: { ...exports, ...Object.fromEntries(arrays) },
    assign: (target, value) => heap.write(value, (target as WebAssembly.Global).value),
    saveSample() {
      // A record has its size in its first four bytes.
      const address = (exports.sample as WebAssembly.Global).value;
      const record = new Uint8Array(memory.buffer, address, new Int32Array(memory.buffer)[address >> 2]);
      const copy = record.slice();
      return () => record.set(copy);
    },
  };
}

/** Copies objects into memory as AssemblyScript lays them out: the fields in order, in four bytes each. */
class Heap {
  private readonly bytes: Uint8Array;
  private readonly numbers: Int32Array;
  private readonly addresses = new Map<object, number>();

  constructor(
    buffer: ArrayBuffer,
    private readonly allocate: Allocate,
  ) {
    this.bytes = new Uint8Array(buffer);
    this.numbers = new Int32Array(buffer);
  }

  addressOf(value: object): number {
    let address = this.addresses.get(value);
    if (address === undefined) {
      address = this.allocate(ArrayBuffer.isView(value) ? value.byteLength : 4 * Object.keys(value).length);
      this.addresses.set(value, address);
      this.write(value, address);
    }
    return address;
  }

  write(value: object, address: number): void {
    if (ArrayBuffer.isView(value))
      this.bytes.set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), address);
    else
      for (const [index, field] of Object.values(value).entries())
        this.numbers[(address >> 2) + index] =
          field && typeof field === "object" ? this.addressOf(field) : Number(field ?? 0);
  }
}
