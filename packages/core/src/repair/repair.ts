/** Mojibake repair: text that was decoded wrongly earlier is put back into bytes, and those are decoded rightly. */
import { ENCODINGS, isLegacy, UTF8 } from "../encoding/table.js";
import { type Rules, rulesFor } from "../options.js";
import type { Options } from "../types.js";
import { Costs } from "./costs.js";
import { type Mended, Mender } from "./mend.js";
import { isEscapedJson, maskControls } from "./syntax.js";
import { LOST } from "./undo.js";

export interface RepairOptions extends Options {
  /** A repair that is less likely than this is not made. The default is 0.9. */
  minConfidence?: number;
}

/** Bytes that were in one encoding were read as another. */
export interface RepairStep {
  was: string;
  readAs: string;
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
  /** Indexes into `text` of the characters whose bytes are gone: each U+FFFD, and each "?" inside a mended word. */
  lost: number[];
}

const MIN_CONFIDENCE = 0.9;

/** A longer text is taken in parts of about this many characters, which bounds the memory for the work. */
const PART = 0x20000;

const NOT_LEGACY = ENCODINGS.filter((encoding) => !isLegacy(encoding)).map(({ name }) => name);

const legacyRules = new WeakMap<Rules, Rules>();

export function repair(text: string, options?: RepairOptions): Repaired {
  if (typeof text !== "string") throw new TypeError("repair takes a string; decode bytes first, with decode()");
  const rules = rulesFor(options);
  const { minConfidence = MIN_CONFIDENCE, exclude } = options ?? {};
  if (!(typeof minConfidence === "number" && minConfidence >= 0 && minConfidence <= 1))
    throw new TypeError("minConfidence must be a number from 0 to 1");
  const result: Repaired = { text, confidence: 1, steps: [], changes: [], lost: [] };
  if (!/[^\0-\x7f]/.test(text)) return result;

  const legacy = legacyRules.get(rules) ?? rulesFor({ ...options, exclude: [...(exclude ?? []), ...NOT_LEGACY] });
  legacyRules.set(rules, legacy);
  const masked = maskControls(text);
  const escaped = text.includes("\\\\") && isEscapedJson(text);
  const questions: number[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = endOfPart(masked, start);
    const part = masked.slice(start, end);
    const search = { costs: new Costs(rules.models()), legacy, utf8: rules.allows(UTF8) };
    const { words, confidence } = new Mender(part, search, minConfidence).run();
    result.confidence = Math.min(result.confidence, confidence);
    for (const run of runsOf(part, escaped ? words.map((word) => word && withEscape(part, word)) : words)) {
      const change = changeOf(part, run, search.costs);
      if (run[0].chain.steps.some(({ readAs }) => readAs.lossy)) questions.push(result.changes.length);
      result.changes.push({ ...change, start: start + change.start, end: start + change.end });
    }
  }
  return finish(result, new Set(questions));
}

/** Parts are of one length, so that the last is not too short to judge, and end at a line's end or a space. */
function endOfPart(text: string, start: number): number {
  const left = text.length - start;
  if (left <= PART) return text.length;
  const from = start + Math.floor(left / Math.ceil(left / PART));
  const ahead = text.slice(from, from + PART);
  const cut = [/[\n\r]/, /(?<=[\0-\x7f])[\0-\x2f]/].map((end) => ahead.search(end)).find((at) => at >= 0);
  if (cut !== undefined) return from + cut;
  const far = text.slice(from).search(/[\0-\x2f]/);
  return far < 0 ? text.length : from + far;
}

/** A word whose last byte was a backslash takes the one that escapes it along. */
function withEscape(part: string, word: Mended): Mended {
  const wasTrail = word.text.endsWith("\\") && !word.origin.endsWith("\\");
  return wasTrail && part[word.end] === "\\" ? { ...word, end: word.end + 1 } : word;
}

/** Changed words of one chain and one line, with no other word between them. */
function runsOf(part: string, words: (Mended | undefined)[]): Mended[][] {
  const runs: Mended[][] = [];
  for (const [at, word] of words.entries()) {
    if (!word || word.origin === word.text) continue;
    const last = runs.at(-1)?.at(-1);
    const joins =
      last && last === words[at - 1] && last.chain === word.chain && !/[\n\r]/.test(part.slice(last.end, word.start));
    if (joins) runs[runs.length - 1].push(word);
    else runs.push([word]);
  }
  return runs;
}

function changeOf(part: string, run: Mended[], costs: Costs): RepairChange {
  const { start, chain, confidence } = run[0];
  const text = run.map((word, at) => part.slice(run[at - 1]?.end ?? start, word.start) + word.origin).join("");
  const steps: RepairStep[] = [];
  for (let link = chain; link.before; link = link.before) {
    const { was, readAs } = chain.steps[link.before.steps.length];
    const { before } = link;
    const garbled = run.map((word) => costs.undo(word.text, before)?.text).join(" ");
    const name = readAs.hasControls(garbled) ? "ISO-8859-1" : readAs.page.encoding.name;
    steps.unshift({ was: (was?.encoding ?? UTF8).name, readAs: name });
  }
  return { start, end: run[run.length - 1].end, text, steps, confidence };
}

/** The indexes of each "?" before a letter. */
function* marksIn(text: string): Generator<number> {
  for (const { index, 1: marks, 2: letter } of text.matchAll(/(\?+)(\p{L})?/gu))
    for (let at = 0; letter && at < marks.length; at++) yield index + at;
}

/** Applies the changes, and lists the steps and the losses. In the changes that are `lossy`, a "?" may be a lost byte. */
function finish({ text: given, confidence, changes }: Repaired, lossy: Set<number>): Repaired {
  let text = "";
  let copied = 0;
  const lost: number[] = [];
  const ways = new Map<string, RepairStep[]>();
  for (const [at, change] of changes.entries()) {
    text += given.slice(copied, change.start);
    for (const index of lossy.has(at) ? marksIn(change.text) : []) lost.push(text.length + index);
    text += change.text;
    copied = change.end;
    // Words of one garbling differ in whether they show that it was ISO-8859-1 and not windows-1252.
    const key = change.steps
      .map(({ was, readAs }) => `${was} ${readAs.replace("ISO-8859-1", "windows-1252")};`)
      .join("");
    const known = ways.get(key) ?? change.steps;
    ways.set(
      key,
      known.map((step, place) => (step.readAs === "ISO-8859-1" ? step : change.steps[place])),
    );
  }
  text += given.slice(copied);
  for (let at = text.indexOf(LOST); at >= 0; at = text.indexOf(LOST, at + 1)) lost.push(at);
  const keys = [...ways.keys()];
  const steps = [...ways].flatMap(([key, own]) =>
    keys.some((other) => other !== key && other.startsWith(key)) ? [] : own,
  );
  return { text, confidence, steps, changes, lost: lost.sort((a, b) => a - b) };
}
