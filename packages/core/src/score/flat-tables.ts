/** A model file's `Tables` in the kernel's classes, without what the kernel makes by itself. */
import { chanceOf } from "../model/cost.js";
import { sizeOf } from "../model/embedded.js";
import { NAT } from "../model/format.js";
import type { Language } from "../model/language.js";
import type { Models } from "../model/models.js";
import { ShapeTable } from "../model/shape.js";
import type { Tables } from "../model/tables.js";
import { UnicodeTable } from "../model/unicode.js";
import type { Guide } from "./evidence.js";
import * as flat from "./kernel/layout.js";
import { LANES, NO_COST, ROW_SLOT_BITS } from "./kernel/sizes.js";

export function flatten(tables: Tables): flat.Tables {
  const { shape, unicode, english, masked } = tables;
  const languages = tables.languages.map(({ index, foreignPrior, alphabetic, latin, spaced, tag }) =>
    Object.assign(new flat.Language(), { index, foreignPrior, alphabetic, latin, spaced, named: tag !== null }),
  );
  const scripts = byScript(tables).map((members) => members.map(({ index }) => languages[index]));
  const byLane = scripts.flatMap((members) => Array.from({ length: widthOf(members) }, (_, at) => members[at] ?? null));
  for (const language of languages) {
    language.script = scripts.findIndex((members) => members.includes(language));
    language.lane = byLane.indexOf(language);
  }
  const pages = tables.pages.map((page) =>
    Object.assign(new flat.Page(), {
      index: page.index,
      single: page.single,
      packedSingles: page.charset.data.singles,
      script: languages[page.languages[0]]?.script ?? 0,
      scripts: page.languages.reduce((set, language) => set | (1 << languages[language].script), 0),
    }),
  );
  const pools = languages.filter(({ index }) => tables.languages[index].pool === index);
  const setOf = (isIn: (language: flat.Language) => boolean): number =>
    scripts.reduce((set, [first], index) => set | (Number(isIn(first)) << index), 0);
  const estimateWidth = 32 * Math.ceil(pages.length / 32);
  return Object.assign(new flat.Tables(), {
    languages,
    languageCount: languages.length,
    pages,
    pageCount: pages.length,
    scripts: scripts.map((members) => scriptTable(members, languages, tables)),
    allScripts: setOf(() => true),
    alphabets: setOf(({ alphabetic }) => alphabetic),
    latinScripts: setOf(({ latin }) => latin),
    byLane,
    laneCount: byLane.length,
    foreignPriors: Int16Array.from(byLane, (one) => (one && one.foreignPrior >= 0 ? one.foreignPrior : NO_COST)),
    pools,
    poolCount: pools.length,
    english: languages[english.index],
    englishPool: languages[english.pool] ?? languages[english.index],
    masked: masked ? languages[masked.index] : null,
    shape: Object.assign(new ShapeTable(), shape),
    unicode: Object.assign(new UnicodeTable(), unicode),
    places: tables.places,
    placeCount: shape.shapes.length,
    estimates: estimateRows(tables, estimateWidth),
    estimateWidth,
    kinds: new Uint8Array(estimateWidth),
    characters: new Uint16Array(0x80 * estimateWidth),
  });
}

/** The model file has them four pages at a time, and has no rows for repeated bytes. */
function estimateRows({ estimates, pages }: Tables, width: number): Uint8Array {
  const rows = new Int32Array((flat.Row.count * width) / 4);
  for (let at = 0, end = Math.ceil(pages.length / 4) << 8; at < end; at++)
    rows[((at & 0xff) * width) / 4 + (at >> 8)] = estimates[at];
  return new Uint8Array(rows.buffer).copyWithin(flat.Row.repeated * width, 0);
}

/** The languages that share a pool, of the scripts that are scored. */
function byScript({ languages, pages, english }: Tables): Language[][] {
  const scripts = new Map<string, Language[]>();
  for (const language of languages) {
    const key = `${language.alphabetic} ${language.latin} ${language.pool}`;
    scripts.set(key, [...(scripts.get(key) ?? []), language]);
  }
  const isScored = ({ index }: Language): boolean =>
    index === english.index || pages.some((page) => page.languages.includes(index));
  return [...scripts.values()].filter((members) => members.some(isScored));
}

const widthOf = (members: unknown[]): number => LANES * Math.ceil(members.length / LANES);

/** With so many, a script's table starts again. The fewer its languages, the cheaper a row is to gather. */
const mostRowsOf = (members: flat.Language[]): number =>
  members[0].alphabetic ? Math.min(0x1000 * members.length, 1 << (ROW_SLOT_BITS - 1)) : 0;

function scriptTable(members: flat.Language[], languages: flat.Language[], tables: Tables): flat.ScriptTable {
  const [{ lane, latin, index }] = members;
  return Object.assign(new flat.ScriptTable(), {
    first: lane,
    count: members.length,
    width: widthOf(members),
    mostRows: mostRowsOf(members),
    latin,
    pool: languages[tables.languages[index].pool] ?? null,
    catchAll: members.find(({ index }) => tables.languages[index].open) ?? null,
  });
}

/** The kernel's `priorCosts`. */
export function priorCostsOf(guide: Guide, { pages }: Tables, { languages, laneCount }: flat.Tables): Int16Array {
  const costs = new Int16Array(pages.length * laneCount).fill(NO_COST);
  for (const { index, languages: own } of pages)
    for (const at of own)
      costs[index * laneCount + languages[at].lane] = Math.min(NO_COST, guide.costs[index * languages.length + at]);
  return costs;
}

/** The kernel's `textPriors`: each named language's prior over all its pages, on the scale of the scores. */
export function textPriorsOf({ tables, temperature }: Models, { languages, laneCount }: flat.Tables): Int16Array {
  const chances = new Float64Array(laneCount);
  for (const page of tables.pages)
    for (const [at, index] of page.languages.entries())
      if (languages[index].named) chances[languages[index].lane] += chanceOf(page.priors[at]);
  return Int16Array.from(chances, (chance) => Math.min(NO_COST, Math.round(-Math.log(chance) * NAT * temperature)));
}

/** The most bytes that the tables can take, with every one copied in and unpacked. */
export function roomFor({ languages, pages, shape }: Tables, { scripts }: flat.Tables): number {
  let bytes = 0x140000 + 0x40 * shape.shapes.length;
  for (const { single } of pages) bytes += single ? 0x2000 : 0x60000;
  for (const { data } of languages) bytes += sizeOf(data);
  for (const { mostRows, width } of scripts)
    bytes += (2 << ROW_SLOT_BITS) + shape.shapes.length + 2 * (mostRows + 0x200) * (width + 2);
  return bytes;
}
