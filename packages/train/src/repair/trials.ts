/** The lines that the prices of `repair` are fitted on: clean ones and garbled ones, each with a weight. */
import type { Models } from "#core";
import { decodeAs, encodeAs, LOST, misreadingsFor } from "#core/internal";
import { sum } from "../compile/smoothing.js";
import { SampleCutter } from "../eval/samples.js";
import type { Voice } from "../fit/mixture.js";
import { Random } from "../random.js";
import { cleanLines } from "./clean-lines.js";
import { type CleanText, distinct, phrasesOf } from "./texts.js";

/** A line as it stands, and as it was written. */
export interface RepairTrial {
  given: string;
  written: string;
  weight: number;
}

/** Garbled lines of each length, for an encoding whose prior is 1. */
const GARBLED_LINES = 2000;

/** Many shorter ones could not be told from clean text at any price. */
const SHORTEST_BYTES = 9;

/**
 * The garbled lines together weigh this share of the clean ones. It sets the balance between the two errors: with more,
 * more short lines are mended, and more clean ones changed.
 */
const GARBLED_SHARE = 0.48;

/** Factors on the priors of the pages. Most mojibake is UTF-8 in windows-1252, and a legacy file seldom meets another page. */
const OFTEN = { utf8: { western: 8, other: 1 }, legacy: { western: 1, other: 0.15 } };

/** `voices` have prose that the models have not seen. The same input gives the same lines. */
export function repairTrials(texts: CleanText[], voices: Voice[], models: Models): RepairTrial[] {
  const clean = distinct(texts.flatMap(cleanLines));
  const garbled = garbledLines(texts, voices, models);
  const scale = (GARBLED_SHARE * clean.length) / sum(garbled.map(({ weight }) => weight));
  return [
    ...clean.map((line) => ({ given: line, written: line, weight: 1 })),
    ...garbled.map((trial) => ({ ...trial, weight: trial.weight * scale })),
  ];
}

/** Prose in a legacy encoding and in UTF-8, read as a page that is drawn by its prior; and notation, read as the likeliest. */
function garbledLines(texts: CleanText[], voices: Voice[], { tables }: Models): RepairTrial[] {
  const random = new Random(1);
  const pages = misreadingsFor(tables);
  const misread = (
    written: string,
    was: string,
    readAs = random.weighted(pages, ({ prior }) => prior),
  ): RepairTrial => {
    const { page, western } = readAs;
    const weight = OFTEN[was === "UTF-8" ? "utf8" : "legacy"][western ? "western" : "other"];
    return { given: decodeAs(encodeAs(written, was), page.encoding.name), written, weight };
  };
  const prose = voices.flatMap(({ encoding: { name }, weight, prose: lines }, seed) =>
    new SampleCutter(lines, seed)
      .cut(name, Math.round(weight * GARBLED_LINES))
      .filter(({ bytes }) => bytes.length >= SHORTEST_BYTES)
      .flatMap(({ bytes }) => [name, "UTF-8"].map((was) => misread(decodeAs(bytes, name), was))),
  );
  const notation = texts.filter(({ kind }) => kind === "notation").flatMap(phrasesOf);
  const all = [...prose, ...notation.map((phrase) => misread(phrase, "UTF-8", pages[0]))];
  return all.filter(({ given, written }) => given !== written && !given.includes(LOST));
}
