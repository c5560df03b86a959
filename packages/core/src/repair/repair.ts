/** Mojibake repair: text that was decoded wrongly earlier is put back into bytes, and those are decoded rightly. */
import { ENCODINGS, isLegacy, UTF8 } from "../encoding/table.js";
import { MIN_CONFIDENCE, REPAIR_PART_LENGTH } from "../model/parameters.js";
import { type Rules, rulesFor } from "../options.js";
import { remembered } from "../remembered.js";
import type { EncodingName, Options } from "../types.js";
import { Costs, LOST } from "./costs.js";
import { type Escapes, unescaped } from "./escapes.js";
import { type Finding, Mender } from "./mend.js";
import { maskSyntax } from "./syntax.js";
import { NON_ASCII } from "./words.js";

export interface RepairOptions extends Options {
  /** A repair that is less likely than this is not made. The default is 0.95. */
  minConfidence?: number;
  /** The text's format. Mojibake that is written as its escapes is undone too, and the result is valid in it. */
  escapes?: Escapes;
}

/** Bytes that were in one encoding were read as another. */
export interface RepairStep {
  was: EncodingName;
  readAs: EncodingName;
}

/** A part of one line that was mended. */
export interface RepairChange {
  /** Indexes into the given text. */
  start: number;
  end: number;
  /** What stands there now. */
  text: string;
  steps: RepairStep[];
  confidence: number;
}

export interface Repaired {
  text: string;
  /** The probability that `text` is what was written, lost characters aside. */
  confidence: number;
  /** In the order in which they were undone. Where parts were garbled in different ways, those of each way in turn. */
  steps: RepairStep[];
  changes: RepairChange[];
  /** The likeliest repair of each part that is more likely garbled than not, and was left. */
  doubtful: RepairChange[];
  /** Indexes into `text` of the characters whose bytes are gone: each U+FFFD, and each "?" inside a mended word. */
  lost: number[];
}

const NOT_LEGACY = ENCODINGS.filter((encoding) => !isLegacy(encoding)).map(({ name }) => name);

/** The caller's options, less UTF-8 and the wide encodings. */
export const legacyRulesFor = (options?: Options): Rules =>
  rulesFor({ ...options, exclude: [...(options?.exclude ?? []), ...NOT_LEGACY] });

const legacyRules = new WeakMap<Rules, Rules>();

export const repair = (text: string, options?: RepairOptions): Repaired => repairWith(text, options, false);

/** `quick` is for a screen: it spares the search around each rare word of clean text, and can miss a second garbling. */
export function repairWith(text: string, options: RepairOptions | undefined, quick: boolean): Repaired {
  if (typeof text !== "string") throw new TypeError("repair takes a string; decode bytes first, with decode()");
  const rules = rulesFor(options);
  const { minConfidence = MIN_CONFIDENCE, escapes } = options ?? {};
  if (!(typeof minConfidence === "number" && minConfidence >= 0 && minConfidence <= 1))
    throw new TypeError("minConfidence must be a number from 0 to 1");
  if (escapes !== undefined && escapes !== "json" && escapes !== "html")
    throw new TypeError('escapes must be "json" or "html"');
  const result: Repaired = { text, confidence: 1, steps: [], changes: [], doubtful: [], lost: [] };
  const source = unescaped(text, escapes);
  if (!NON_ASCII.test(source.text)) return result;

  const legacy = remembered(legacyRules, rules, () => legacyRulesFor(options));
  const masked = maskSyntax(source.text);
  const lossy = new Set<RepairChange>();
  for (let from = 0, to = 0; from < masked.length; from = to) {
    to = endOfPart(masked, from);
    const part = masked.slice(from, to);
    const search = { costs: new Costs(rules.models()), legacy, utf8: rules.allows(UTF8), quick };
    const { words, confidence } = new Mender(part, search, minConfidence).run();
    result.confidence = Math.min(result.confidence, confidence);
    for (const run of runsOf(part, words, minConfidence)) {
      const change = changeOf(part, run);
      change.start = source.indexOf(from + change.start);
      change.end = source.indexOf(from + change.end);
      change.text = source.write(change.text, text.slice(change.start, change.end));
      if (run[0].chain.steps.some(({ readAs }) => readAs.lossy)) lossy.add(change);
      (change.confidence >= minConfidence ? result.changes : result.doubtful).push(change);
    }
  }
  return finish(result, lossy);
}

/** Parts are of one length, so that the last is not too short to judge, and end at a line's end or a space. */
function endOfPart(text: string, start: number): number {
  const left = text.length - start;
  if (left <= REPAIR_PART_LENGTH) return text.length;
  const from = start + Math.floor(left / Math.ceil(left / REPAIR_PART_LENGTH));
  const ahead = text.slice(from, from + REPAIR_PART_LENGTH);
  const cut = [/[\n\r]/, /(?<=[\0-\x7f])[\0-\x2f]/].map((end) => ahead.search(end)).find((at) => at >= 0);
  if (cut !== undefined) return from + cut;
  const far = text.slice(from).search(/[\0-\x2f]/);
  return far < 0 ? text.length : from + far;
}

/** Words of one chain and one line, with no other word between them, of which all or none reach the threshold. */
function runsOf(part: string, words: Finding[], threshold: number): Finding[][] {
  const runs: Finding[][] = [];
  for (const [at, word] of words.entries()) {
    const last = words[at - 1];
    const isNext = last?.index === word.index - 1 && !/[\n\r]/.test(part.slice(last.end, word.start));
    const isAlike = last?.chain === word.chain && last.confidence < threshold === word.confidence < threshold;
    if (!isNext || !isAlike) runs.push([]);
    runs[runs.length - 1].push(word);
  }
  return runs;
}

function changeOf(part: string, run: Finding[]): RepairChange {
  const { start, chain } = run[0];
  const text = run.map((word, at) => part.slice(run[at - 1]?.end ?? start, word.start) + word.origin).join("");
  const steps: RepairStep[] = [];
  for (let before = chain.before; before; before = before.before) {
    const { was, readAs } = chain.steps[before.steps.length];
    const isStrict = run.some((word) => readAs.hasControls(before?.textOf(word.text) ?? ""));
    steps.unshift({ was: (was?.encoding ?? UTF8).name, readAs: isStrict ? "ISO-8859-1" : readAs.page.encoding.name });
  }
  const confidence = run.reduce((least, word) => Math.min(least, word.confidence), 1);
  return { start, end: run[run.length - 1].end, text, steps, confidence };
}

/** Applies the changes, and lists the steps and the losses. In the changes that are `lossy`, a "?" may be a lost byte. */
function finish(result: Repaired, lossy: Set<RepairChange>): Repaired {
  const { text: given, changes } = result;
  let text = "";
  let copied = 0;
  const lost: number[] = [];
  const ways = new Map<string, RepairStep[]>();
  for (const change of changes) {
    text += given.slice(copied, change.start);
    for (const { index, 0: marks } of lossy.has(change) ? change.text.matchAll(/(?<!\?)\?+(?=\p{L})/gu) : [])
      for (let at = 0; at < marks.length; at++) lost.push(text.length + index + at);
    text += change.text;
    copied = change.end;
    // Words of one garbling differ in whether they show that it was ISO-8859-1 and not windows-1252.
    const key = change.steps
      .map(({ was, readAs }) => `${was} ${readAs.replace("ISO-8859-1", "windows-1252")};`)
      .join("");
    const known = ways.get(key) ?? change.steps;
    const strictest = known.map((step, place) => (step.readAs === "ISO-8859-1" ? step : change.steps[place]));
    ways.set(key, strictest);
  }
  text += given.slice(copied);
  for (let at = text.indexOf(LOST); at >= 0; at = text.indexOf(LOST, at + 1)) lost.push(at);
  const keys = [...ways.keys()];
  const isWhole = (key: string): boolean => !keys.some((other) => other !== key && other.startsWith(key));
  const steps = [...ways].flatMap(([key, own]) => (isWhole(key) ? own : []));
  return { ...result, text, steps, lost: lost.sort((a, b) => a - b) };
}
