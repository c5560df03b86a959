/** A model file's `Tables` in the kernel's classes, without what is unpacked on first use. */
import { Script } from "../model/format.js";
import { ShapeTable } from "../model/shape.js";
import type { Page, Tables } from "../model/tables.js";
import { UnicodeTable } from "../model/unicode.js";
import { PAGE_SET } from "./kernel/sizes.js";
import * as flat from "./kernel/tables.js";

export function flatten(tables: Tables): flat.Tables {
  const { shape, unicode, english, masked, donorWidth } = tables;
  const places = shape.shapes.length;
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
      hasPool: pool >= 0,
      named: tag !== null,
    }),
  );
  const pages = tables.pages.map((page) =>
    Object.assign(new flat.Page(), {
      index: page.index,
      single: page.single,
      singles: page.charset.singles,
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
    estimates: byRow(tables.estimates, Math.ceil(pages.length / 4), estimateWidth),
    estimateWidth,
    kinds: Uint8Array.from(tables.pages, (page) => kindOf(page, tables)),
    agreeing: new Int32Array(pages.length * 0x80 * PAGE_SET),
    owners: new Int32Array(places * donorWidth),
    hasOwners: new Uint8Array(places),
  });
}

/** windows-1256 has French letters beside the Arabic ones, and so counts as Latin. */
function kindOf({ single, pools, charset }: Page, { languages, unicode }: Tables): number {
  if (!single) return flat.Kind.multiByte;
  if (!pools.some((pool) => languages[pool].latin)) return flat.Kind.otherScript;
  const hasLatin = charset.singles.subarray(0xc0).some((code) => unicode.scripts[code] === Script.latin);
  return hasLatin || pools.length === 1 ? flat.Kind.latin : flat.Kind.otherScript;
}

function setOf(languages: Uint8Array, ranks: Int32Array, width: number): Int32Array {
  const set = new Int32Array(width);
  for (let at = 0; at < languages.length; at++) set[ranks[languages[at]] >> 5] |= 1 << ranks[languages[at]];
  return set;
}

/** The model file has the estimates column by column. */
function byRow(estimates: Int32Array, columns: number, width: number): Int32Array {
  const rows = new Int32Array(0x100 * width);
  for (let at = 0; at < 0x100 * columns; at++) rows[(at & 0xff) * width + (at >> 8)] = estimates[at];
  return rows;
}

/** The most bytes that the tables can take, with every one unpacked. */
export function roomFor({ languages, pages }: Tables): number {
  const [shared, perPage] = [0x200000, 0x1000];
  const codeTables = pages.filter(({ single }) => !single).length * 0x20000;
  return languages.reduce((sum, language) => sum + language.mostBytes, shared + pages.length * perPage + codeTables);
}
