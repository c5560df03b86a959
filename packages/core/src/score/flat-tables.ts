/** A model file's `Tables` in the kernel's classes, without what the kernel makes by itself. */
import { sizeOf } from "../model/embedded.js";
import { ShapeTable } from "../model/shape.js";
import type { Tables } from "../model/tables.js";
import { UnicodeTable } from "../model/unicode.js";
import * as flat from "./kernel/layout.js";
import { MOST_WORDS } from "./kernel/sizes.js";

export function flatten(tables: Tables): flat.Tables {
  const { shape, unicode, english, masked, donorWidth } = tables;
  let nextRank = 32 * donorWidth;
  const ranks = tables.donorPlaces.map((place) => (place >= 0 ? place : nextRank++));
  const languageWidth = Math.ceil(nextRank / 32);
  const languages = tables.languages.map(({ index, foreignPrior, alphabetic, latin, spaced, open, pool, tag }) =>
    Object.assign(new flat.Language(), {
      index,
      rank: ranks[index],
      foreignPrior,
      alphabetic,
      latin,
      spaced,
      open,
      // Format 1 has no pools, and its alphabets must not seem to share one with the character models.
      pool: alphabetic ? pool : -2,
      named: tag !== null,
    }),
  );
  const pages = tables.pages.map((page) =>
    Object.assign(new flat.Page(), {
      index: page.index,
      single: page.single,
      packedSingles: page.charset.data.singles,
      languages: setOf(page.languages, ranks, languageWidth),
      pools: Uint8Array.from(page.pools),
      poolCount: page.pools.length,
    }),
  );
  const ranked = new Array<flat.Language | null>(nextRank).fill(null);
  for (const language of languages) ranked[language.rank] = language;
  const pools = languages.filter(({ index }) => tables.languages[index].pool === index);
  const estimateWidth = 4 * Math.ceil(pages.length / 16);
  return Object.assign(new flat.Tables(), {
    languages,
    languageCount: languages.length,
    pages,
    pageCount: pages.length,
    ranked,
    donorWidth,
    languageWidth,
    pools,
    poolCount: pools.length,
    english: languages[english.index],
    englishPool: languages[english.pool] ?? languages[english.index],
    masked: masked ? languages[masked.index] : null,
    shape: Object.assign(new ShapeTable(), { shapes: shape.shapes, size: shape.size, costs: shape.costs }),
    unicode: Object.assign(new UnicodeTable(), {
      scripts: unicode.scripts,
      scriptCosts: unicode.scriptCosts,
      costs: unicode.costs,
    }),
    places: tables.places,
    placeCount: shape.shapes.length,
    packedEstimates: tables.estimates,
    estimateWidth,
  });
}

function setOf(languages: Uint8Array, ranks: Int32Array, width: number): Int32Array {
  const set = new Int32Array(width);
  for (let at = 0; at < languages.length; at++) set[ranks[languages[at]] >> 5] |= 1 << ranks[languages[at]];
  return set;
}

/** The most bytes that the tables can take, with every one copied in and unpacked. */
export function roomFor({ languages, pages, shape }: Tables): number {
  let bytes = 0x200000 + 0x40 * shape.shapes.length;
  for (const { single } of pages) bytes += single ? 0x2000 : 0x80000;
  for (const { data } of languages) bytes += sizeOf(data) + 4 * MOST_WORDS;
  return bytes;
}
