import { createHash } from "node:crypto";
import { join } from "node:path";
import { folderWith, SENTENCES } from "../../../test/support.js";

export const sha256 = (content: Uint8Array | string) => createHash("sha256").update(content).digest("hex");

const TEXTS = { ...SENTENCES, en: "The quick brown fox jumps over the lazy dog." };

export const textOf = (language: keyof typeof TEXTS) => `${TEXTS[language]}\n`.repeat(300);

const SOURCE = { role: "train", format: "lines", weight: 1, license: "test" };

export const localSource = (language: string, path: string, more = {}) => ({ ...SOURCE, language, path, ...more });

export const pinned = (language: string, content: Uint8Array | string, more: object) => ({
  ...SOURCE,
  language,
  size: Buffer.byteLength(content),
  sha256: sha256(content),
  ...more,
});

/** A folder with a small manifest, whose throwaway models are built in a second. */
export function project(sources: object[] = [], files: Record<string, Uint8Array | string> = {}) {
  const manifest = {
    version: 1,
    languages: [
      { id: "en", encodings: { "windows-1252": 1 } },
      { id: "zh-Hans", encodings: { GBK: 1 } },
      { id: "ja", encodings: { "EUC-JP": 1, Shift_JIS: 1 } },
      { id: "ru", encodings: { "KOI8-R": 1 } },
    ],
    sources: [localSource("en", "en.txt"), localSource("zh-Hans", "zh.txt"), localSource("ja", "ja.txt"), ...sources],
  };
  const folder = folderWith({
    "manifest.json": JSON.stringify(manifest),
    "en.txt": textOf("en"),
    "zh.txt": textOf("zh"),
    "ja.txt": textOf("ja"),
    ...files,
  });
  return { folder, manifest: join(folder, "manifest.json"), out: join(folder, "models"), cache: join(folder, "cache") };
}

/** A fishmonger's characters, which are rare elsewhere. */
export const FISH = [..."鮃鮑鮓鮗鮟鮠鮨鮪鯀鯊鯏鯑鯒鯔鯡鯣鯰鰆鰈鰉鰊鰌鰒鰕鰤鰥鰰鱆鱇鱚鱧鱶鱸"];

export const MAORI = "tēnā koutou ngā whānau kōrero māua pākehā rātou hapū tātou mōrena āe kāore tūī pō te ki e".split(
  " ",
);

/** Every two of some words, joined. */
export const pairsOf = (words: string[], between: string) =>
  words.flatMap((first) => words.map((second) => first + between + second));
