/** For bundlers, every import is static, so that they can leave out what is not used. */
import { gunzipSync } from "fflate/browser";
import { Tokenizer } from "htmlparser2";
import iconv from "iconv-lite";
import { unpack } from "msgpackr/unpack";
import embedded from "#embedded-models";
import { findHost } from "./host.js";
import type { Platform } from "./platform.js";

const host = findHost(gunzipSync);

export const platform: Platform = {
  ...host,
  iconv: () => iconv,
  unpack,
  builtInModels: () => host.expand(embedded),
};

/** Apart from `platform`, so that a bundle which only detects leaves the tokenizer out. */
export const htmlTokenizer = (): typeof Tokenizer => Tokenizer;
