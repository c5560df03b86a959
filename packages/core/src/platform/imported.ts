/** For bundlers, every import is static, so that they can leave out what is not used. */
import { gunzipSync } from "fflate/browser";
import { Tokenizer } from "htmlparser2";
import iconv from "iconv-lite";
import { unpack } from "msgpackr/unpack";
import embedded from "#embedded-models";
import * as kernel from "../score/kernel/index.js";
import { findHost } from "./host.js";
import type { Platform } from "./platform.js";

export const platform: Platform = {
  ...findHost(gunzipSync),
  iconv: () => iconv,
  unpack,
  builtInModels: () => embedded,
  kernel: () => kernel,
};

/** Apart from `platform`, so that a bundle which only detects leaves the tokenizer out. */
export const htmlTokenizer = (): typeof Tokenizer => Tokenizer;
