/** What `repair` knows of clean text beyond the language models, counted from real files and from notation. */
import type { Models } from "#core";
import {
  ASCII_KINDS,
  BEYOND_BYTES,
  type CharacterCounts,
  CharacterModel,
  Costs,
  type Counts,
  History,
  KIND_COUNT,
  kindOf,
  lengthsOf,
  transitionsOf,
  wordsIn,
} from "#core/internal";
import { sum } from "../compile/smoothing.js";
import { type CleanText, spread } from "./texts.js";

/** No text gives more lines, which bounds the time. */
const MAX_LINES = 1500;
const ROUNDS = 30;
const EAST_ASIAN = 0x2e80;

/** A line's words that its text has not had before. A text weighs as the square root of their number. */
interface Line {
  text: CleanText;
  words: string[];
  /** How many words it has in all, those in ASCII too. */
  length: number;
  weight: number;
}

const rounded = (number: number, places = 1): number => Number(number.toFixed(places));
const costOf = (share: number): number => rounded(-Math.log(share));

export function countClean(texts: CleanText[], models: Models): Omit<Counts, "prices"> {
  const [real, notation] = ["real", "notation"].map((wanted) =>
    texts.filter(({ kind }) => kind === wanted).flatMap((text) => linesOf(text, models)),
  );
  const costs = new Costs(models);
  const typicalWord = fitTypicalWord(real, (word) => costs.inLanguage(word));
  const isOdd = (word: string): boolean =>
    costs.inLanguage(word) > sum(lengthsOf(word).map((length, at) => length * typicalWord[at])) + ODD_MARGIN;
  const odd = real.map((line) => ({ ...line, words: line.words.filter(isOdd) }));
  const share = sum(odd.map(({ words, weight }) => words.length * weight)) / sum(real.map((l) => l.length * l.weight));
  const characters = [odd, notation].map((lines) => {
    const counts = { spelt: lines === notation, ...countCharacters(lines), weights: [] };
    return { ...counts, weights: fitWeights(lines, counts) };
  });
  return { typicalWord, word: costOf(share), characters };
}

/** In nats. A word that costs this much more than a typical one is not of any language that has a model. */
const ODD_MARGIN = 3;

function linesOf(text: CleanText, { tables }: Models): Line[] {
  const seen = new Set<string>();
  const isNew = (word: string): boolean => /[^\0-\x7f]/.test(word) && !seen.has(word) && !!seen.add(word);
  const lines = spread(text.lines, MAX_LINES)
    .map((line) => ({
      words: wordsIn(line, tables).flatMap((word) => word.text.split(BEYOND_BYTES).filter(isNew)),
      length: line.split(/\s+/).length,
    }))
    .filter(({ words }) => words.length > 0);
  return lines.map((line) => ({ ...line, text, weight: text.weight / Math.sqrt(seen.size) }));
}

/** By least absolute deviations, so that the odd words do not pull it up: each coefficient in turn is a weighted median. */
function fitTypicalWord(lines: Line[], cost: (word: string) => number): number[] {
  const rows = lines.flatMap(({ words, weight }) =>
    words.map((word) => ({ x: lengthsOf(word), y: cost(word), weight })),
  );
  const fitted = rows[0]?.x.map(() => 0) ?? [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const at of [...fitted.keys()].reverse()) {
      const steps = rows
        .filter(({ x }) => x[at] > 0)
        .map(({ x, y, weight }) => [(y - sum(x.map((one, n) => one * fitted[n]))) / x[at], weight * x[at]])
        .sort(([a], [b]) => a - b);
      let left = sum(steps.map(([, weight]) => weight)) / 2;
      for (const [step, weight] of steps) {
        if (left > 0 && left <= weight) fitted[at] += step;
        left -= weight;
      }
    }
  }
  return fitted.map((number) => rounded(number, 2));
}

/**
 * What a text does once it does often, so each adds only the square root of its count. Both tables are smoothed by
 * Witten and Bell's method, towards even chances.
 */
function countCharacters(lines: Line[]): Omit<CharacterCounts, "spelt" | "weights"> {
  const rows = Array.from({ length: 2 * KIND_COUNT }, () => new Array<number>(KIND_COUNT).fill(0));
  const byKind = Array.from({ length: KIND_COUNT }, () => new Map<number, number>());
  const times = new Map<string, number>();
  const growthOf = (event: string): number => {
    const before = times.get(event) ?? 0;
    times.set(event, before + 1);
    return Math.sqrt(before + 1) - Math.sqrt(before);
  };
  for (const { words, text } of lines) {
    const { name, weight } = text;
    for (const { context, kind, code } of words.flatMap(transitionsOf)) {
      rows[context][kind] += weight * growthOf(`${name} ${context} ${kind}`);
      byKind[kind].set(code, (byKind[kind].get(code) ?? 0) + weight * growthOf(`${name} ${code}`));
    }
  }
  const sizes = new Array<number>(KIND_COUNT).fill(0);
  for (let code = 0; code <= 0xffff; code++) sizes[kindOf(code)]++;

  const transitions = rows.map((row) => {
    const escapes = row.filter((count) => count > 0).length + 1;
    return row.map((count) => costOf((count + escapes / KIND_COUNT) / (sum(row) + escapes)));
  });
  const listed: [number, number][] = [];
  const unseen = byKind.map((counts, kind) => {
    const total = sum([...counts.values()]);
    // The language models know which East Asian characters are common.
    const kept = [...counts].filter(([code]) => code < EAST_ASIAN && (kind === 0 || code >= 0x80));
    const rest = total - sum(kept.map(([, count]) => count)) + kept.length + 1;
    const shareOf = (count: number): number => (count + rest / sizes[kind]) / (total + kept.length + 1);
    for (const [code, count] of kept) listed.push([code, costOf(shareOf(count))]);
    return costOf(shareOf(0));
  });
  listed.sort(([a], [b]) => a - b);
  const characters = String.fromCharCode(...listed.map(([code]) => code));
  return { transitions, characters, costs: listed.map(([, cost]) => cost), unseen };
}

/** By expectation and maximisation, with each line as a text. */
function fitWeights(lines: Line[], counts: CharacterCounts): number[][] {
  const model = new CharacterModel(counts);
  const byTrend: { chances: number[]; weight: number }[][] = [[], [], []];
  for (const { words, weight } of lines) {
    const history = new History();
    for (const transition of words.flatMap(transitionsOf).filter(({ kind }) => kind >= ASCII_KINDS)) {
      // East Asian text would swamp the signs and accents, whose cost matters far more.
      if (history.last.length > 0 && transition.code < EAST_ASIAN)
        byTrend[history.trend].push({ chances: model.chancesOf(transition, history), weight });
      history.add(transition.code);
    }
  }
  return byTrend.map((events) => {
    let weights = events[0]?.chances.map(() => 1) ?? [];
    for (let round = 0; round < ROUNDS; round++) {
      const shares = weights.map(() => 0);
      for (const { chances, weight } of events) {
        const total = sum(chances.map((chance, at) => chance * weights[at]));
        for (const [at, chance] of chances.entries()) shares[at] += (weight * chance * weights[at]) / total;
      }
      weights = shares.map((share) => share / sum(shares));
    }
    return weights.map((weight) => rounded(weight, 3));
  });
}
