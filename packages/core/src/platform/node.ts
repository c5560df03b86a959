/** Under Node, libraries and models load on first use: most answers need neither. */
import type { Tokenizer } from "htmlparser2";
import type { Platform } from "./platform.js";

// Importing a built-in module as ESM would also load everything behind its getters.
const { Buffer, isAscii, isUtf8 } = process.getBuiltinModule("node:buffer");

let require: NodeJS.Require | undefined;

function load(name: string): ReturnType<NodeJS.Require> {
  require ??= process.getBuiltinModule("node:module").createRequire(import.meta.url);
  return require(name);
}

let iconv: ReturnType<Platform["iconv"]> | undefined;

export const platform: Platform = {
  isAscii,
  isUtf8,
  // Buffer's is memchr, and faster than a typed array's.
  indexOf: (bytes, byte, from) => Buffer.prototype.indexOf.call(bytes, byte, from),
  latin1: (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1"),
  iconv() {
    iconv ??= load("iconv-lite").default as ReturnType<Platform["iconv"]>;
    return iconv;
  },
  unpack: (bytes) => load("msgpackr/unpack-no-eval").unpack(bytes),
  builtInModels: () =>
    process.getBuiltinModule("node:fs").readFileSync(new URL("../../../../models/encsense.msgpack", import.meta.url)),
};

export const htmlTokenizer = (): typeof Tokenizer => load("htmlparser2").Tokenizer;
