/** A character model of some text, which falls back on a built model wherever the text has little to say. */
import { asciiSign, type CharacterData, chanceOf, packDifferences, Sign, unpackDifferences } from "#core/internal";
import type { Characters } from "../compile/characters.js";
import { isFree } from "../compile/characters.js";
import { costOf, interpolation, sum } from "../compile/smoothing.js";
import { add } from "../count/counts.js";
import type { Passage } from "../sources/formats.js";
import { type Row, readRows, rowOf, writeRows } from "./rows.js";

const PAIRS = { discount: 0.8, doubt: 0.1 };
const CHARACTERS = { discount: 0.7, doubt: 0.1 };
const GROUPS = { discount: 1, doubt: 0.05 };

/** Of what a row's counts leave, the share of the built model's row. The text's own frequencies have the rest. */
const BUILT_PAIRS = 0.3;

/** Past so many pairs, the rarest are dropped. */
const MOST_PAIRS = 500_000;

/** The large sets whose rare members have no symbol in a built model, and such a member's chance within its group. */
const OPEN_GROUPS = [/\p{sc=Han}/u, /[가-힣]/];
const NEW_CHARACTER = 1e-7;

/** A shorter run of characters is short input as it stands. Cutting words is slow, and a sample does as well. */
const LONG_RUN = /[^\0-\x7f]{5,}/g;
const MOST_SEGMENTED = 400_000;

/** A word counts so many times as its count to this power, which leaves room for the rare ones. */
const FLATTENING = 0.7;

const segmenter = new Intl.Segmenter("en", { granularity: "word" });

interface Symbols {
  /** By UTF-16 unit. */
  of: Uint16Array;
  codes: number[];
  groups: number[];
}

/** `repertoire` has the characters that the language's encodings can write. */
export function adaptCharacters(built: CharacterData, passages: Passage[], repertoire: Set<number>): Characters {
  const symbols = symbolsFor(built, passages, repertoire);
  const { groups, codes } = symbols;
  const { groupCount } = built;
  const counts = countPairs(built.spaced ? passages : [...passages, ...wordsOf(passages)], symbols);

  // As in Kneser-Ney smoothing, a character counts once for each that it follows: a common suffix says little more.
  const variety = new Float64Array(groups.length);
  const groupCounts = Array.from({ length: groupCount }, () => new Float64Array(groupCount));
  counts.forEach((row, from) => {
    for (const next of row.keys()) {
      variety[next]++;
      groupCounts[groups[from]][groups[next]]++;
    }
  });
  const builtWithin = groups.map((_, symbol) =>
    symbol < built.costs.length ? chanceOf(built.costs[symbol]) : NEW_CHARACTER,
  );
  const byGroup = groupCounts.map((_, group) =>
    interpolation(
      variety.filter((_, symbol) => groups[symbol] === group),
      CHARACTERS,
    ),
  );
  const within = builtWithin.map((chance, symbol) =>
    symbol < Sign.first ? chance : byGroup[groups[symbol]](variety[symbol], chance),
  );
  const builtGroupPairs = Array.from(built.groupPairs, chanceOf);
  const groupPairs = groupCounts.flatMap((row, from) => {
    const estimate = interpolation(row, GROUPS);
    return Array.from(row, (count, next) => estimate(count, builtGroupPairs[from * groupCount + next]));
  });

  const builtRows = readRows(built.pairs);
  const rarest = rarestKept(counts);
  const rows = counts.map((row, from): Row => {
    const { listed, backoff } = builtRows[from] ?? { listed: new Map<number, number>(), backoff: 1 };
    const groupPair = (next: number): number => groups[from] * groupCount + groups[next];
    const lower = (next: number): number => groupPairs[groupPair(next)] * within[next];
    const asBuilt = (next: number): number =>
      listed.get(next) ?? backoff * builtGroupPairs[groupPair(next)] * builtWithin[next];
    const estimate = interpolation(row.values(), PAIRS);
    const outcomes = [...listed.keys(), ...[...row.keys()].filter((next) => (row.get(next) as number) >= rarest)];
    const chances = outcomes
      .filter((next) => !isFree(from, next))
      .map((next): [number, number] => [
        next,
        estimate(row.get(next) ?? 0, BUILT_PAIRS * asBuilt(next) + (1 - BUILT_PAIRS) * lower(next)),
      ]);
    const result = rowOf(new Map(chances), lower);
    for (const next of listed.keys()) if (isFree(from, next)) result.listed.set(next, 1);
    return result;
  });

  // Where the text has no characters at all, every byte is alike.
  const mass = new Float64Array(0x10000);
  codes.forEach((code, index) => {
    mass[code] = variety[Sign.first + index] + 1e-9;
  });
  return {
    mass,
    data: {
      ...built,
      characters: packDifferences(Uint16Array.from(codes)),
      groups: Uint8Array.from(groups),
      costs: Uint8Array.from(within, (chance) => costOf(chance)),
      groupPairs: Uint8Array.from(groupPairs, (chance) => costOf(chance)),
      pairs: writeRows(rows),
    },
  };
}

/** The mean cost of the text's non-ASCII characters under a built model, in nats. */
export function surpriseOf(built: CharacterData, passages: Passage[]): number {
  const symbols = symbolsFor(built, [], new Set());
  const rows = readRows(built.pairs);
  let [total, count] = [0, 0];
  for (const [passage] of passages) {
    for (let at = 0, from: number = Sign.edge; at < passage.length; at++) {
      const next = symbols.of[passage.charCodeAt(at)];
      if (passage.charCodeAt(at) >= 0x80) {
        const lower = chanceOf(
          built.groupPairs[built.groups[from] * built.groupCount + built.groups[next]] + built.costs[next],
        );
        total -= Math.log(rows[from].listed.get(next) ?? rows[from].backoff * lower);
        count++;
      }
      from = next;
    }
  }
  return total / Math.max(1, count);
}

/** Short input is often a word out of a longer line, and without spaces the lines do not show where words end. */
function wordsOf(passages: Passage[]): Passage[] {
  const runs = passages.flatMap(([passage]) => passage.match(LONG_RUN) ?? []);
  const step = Math.ceil(sum(runs.map(({ length }) => length)) / MOST_SEGMENTED);
  const words = new Map<string, number>();
  for (let at = 0; at < runs.length; at += step)
    for (const { segment } of segmenter.segment(runs[at])) add(words, segment, step);
  return Array.from(words, ([word, count]) => [word, count ** FLATTENING]);
}

/** The built model's symbols, then those of the text's characters that it lacks. */
function symbolsFor(built: CharacterData, passages: Passage[], repertoire: Set<number>): Symbols {
  const codes = [...unpackDifferences(built.characters, built.costs.length - Sign.first)];
  const groups = [...built.groups];
  const of = Uint16Array.from({ length: 0x10000 }, (_, code) => (code < 0x80 ? asciiSign(code) : Sign.unknown));
  codes.forEach((code, index) => {
    of[code] = Sign.first + index;
  });
  const open = OPEN_GROUPS.flatMap((members) => {
    const index = codes.findIndex((code) => members.test(String.fromCharCode(code)));
    return index < 0 ? [] : [{ members, group: groups[Sign.first + index] }];
  });
  for (const [passage] of passages) {
    for (let at = 0; at < passage.length; at++) {
      const code = passage.charCodeAt(at);
      if (of[code] !== Sign.unknown || !repertoire.has(code)) continue;
      const home = open.find(({ members }) => members.test(passage[at]));
      if (!home) continue;
      of[code] = groups.push(home.group) - 1;
      codes.push(code);
    }
  }
  return { of, codes, groups };
}

function countPairs(passages: Passage[], { of, groups }: Symbols): Map<number, number>[] {
  const rows = groups.map(() => new Map<number, number>());
  for (const [passage, weight] of passages) {
    for (let at = 0, from: number = Sign.edge; at <= passage.length; at++) {
      const next = at < passage.length ? of[passage.charCodeAt(at)] : Sign.edge;
      if (from !== Sign.unknown && next !== Sign.unknown && !isFree(from, next)) add(rows[from], next, weight);
      from = next;
    }
  }
  return rows;
}

function rarestKept(rows: Map<number, number>[]): number {
  const counts = Float64Array.from(rows.flatMap((row) => [...row.values()])).sort();
  return counts.length > MOST_PAIRS ? counts[counts.length - MOST_PAIRS] + 1e-6 : 0;
}
