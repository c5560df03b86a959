/** The other detectors on npm, with their default settings. */
import { createRequire } from "node:module";
import chardet from "chardet";
import japanese from "encoding-japanese";
import * as jschardet from "jschardet";
import { findEncoding } from "#core/internal";

/** A native add-on, which is there only after `pnpm bench:ced`. */
function loadCed() {
  try {
    return createRequire(new URL("ced/", import.meta.url))("ced");
  } catch {
    console.error("ced is not built, so it is left out; `pnpm bench:ced` builds it.");
    return undefined;
  }
}

const ced = loadCed();

/** `read` turns what `run` returns into a name and, where the peer states one, a confidence from 0 to 1. */
export const PEERS = [
  {
    name: "jschardet",
    run: (bytes) => jschardet.detect(bytes),
    read: ({ encoding, confidence }) => [encoding, confidence],
  },
  {
    name: "chardet",
    run: (bytes) => chardet.analyse(bytes),
    read: ([best]) => [best?.name, (best?.confidence ?? 0) / 100],
  },
  ...(ced ? [{ name: "ced", run: ced, read: (name) => [CED_NAMES[name] ?? name] }] : []),
  {
    name: "encoding-japanese",
    run: (bytes) => japanese.detect(bytes),
    read: (name) => [name === "BINARY" ? null : name],
  },
];

const CED_NAMES = {
  ASCII: "windows-1252",
  "ASCII-7-bit": "US-ASCII",
  SJS: "Shift_JIS",
  GB: "GBK",
  KSC: "EUC-KR",
  "BIG5-CP950": "Big5",
  BINARYENC: "binary",
};

const SUPERSETS = { "ISO-8859-7": "windows-1253", "ISO-8859-8": "windows-1255", "KOI8-R": "KOI8-U" };

/** The names under which a peer's answer may count: its own, the larger page with the same letters, and either byte order. */
export function generousNames(name) {
  if (!name || name === "binary") return [null];
  const known = findEncoding(name);
  if (!known) return [name];
  const orders = /^utf-?(16|32)$/i.test(name) ? [known.name.replace("LE", "BE")] : [];
  return [known.name, known.scoredAs ?? SUPERSETS[known.name] ?? known.name, ...orders];
}
