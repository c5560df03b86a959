/** A model file's `Tables` in the kernel's classes, without what is unpacked on first use. */
import { ShapeTable } from "../model/shape.js";
import type { Tables } from "../model/tables.js";
import { UnicodeTable } from "../model/unicode.js";
import { PAGE_SET } from "./kernel/sizes.js";
import * as flat from "./kernel/tables.js";

export function flatten(tables: Tables): flat.Tables {
  const { shape, unicode, english, masked, donorWidth } = tables;
  const places = shape.shapes.length;
  const languages = tables.languages.map(({ index, foreignPrior, alphabetic, latin, spaced, open, pool }) =>
    Object.assign(new flat.Language(), {
      index,
      donor: tables.donorPlaces[index],
      foreignPrior,
      alphabetic,
      latin,
      spaced,
      open,
      hasPool: pool >= 0,
    }),
  );
  const pages = tables.pages.map((page) =>
    Object.assign(new flat.Page(), {
      index: page.index,
      single: page.single,
      singles: page.charset.singles,
      languages: page.languages,
      languageCount: page.languages.length,
      pools: Uint8Array.from(page.pools),
      poolCount: page.pools.length,
    }),
  );
  const pools = languages.filter(({ index }) => tables.languages[index].pool === index);
  const estimateWidth = 4 * Math.ceil(pages.length / 16);
  return Object.assign(new flat.Tables(), {
    languages,
    languageCount: languages.length,
    pages,
    pageCount: pages.length,
    donors: tables.donors.map(({ index }) => languages[index]),
    donorWidth,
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
    agreeing: new Int32Array(pages.length * 0x80 * PAGE_SET),
    owners: new Int32Array(places * donorWidth),
    hasOwners: new Uint8Array(places),
    paidIn: new Int32Array(places),
  });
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
