/** In a bundle there is no file system, and every import is static. The build puts the model file into a module. */
import { Tokenizer } from "htmlparser2";
import iconv from "iconv-lite";
import { unpack } from "msgpackr/unpack";
import embedded from "#embedded-models";
import { isWellFormed } from "../encoding/utf8.js";
import { byteString } from "../io/input.js";
import type { Platform } from "./platform.js";

/** There when the bundle runs under Node. */
const native = globalThis.process?.getBuiltinModule?.("node:buffer");

function isAscii(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at++) if (bytes[at] >= 0x80) return false;
  return true;
}

function decodeBase64(base64: string): Uint8Array {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export const platform: Platform = {
  isAscii: native?.isAscii ?? isAscii,
  isUtf8: native?.isUtf8 ?? isWellFormed,
  indexOf: (bytes, byte, from) => bytes.indexOf(byte, from),
  latin1: byteString,
  iconv: () => iconv,
  unpack,
  builtInModels: () => decodeBase64(embedded),
};

/** Apart from `platform`, so that a bundle which only detects leaves the tokenizer out. */
export const htmlTokenizer = (): typeof Tokenizer => Tokenizer;
