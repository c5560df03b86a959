/**
 * What the ASCII words around a sample's words say about the language. Under every hypothesis they may be English,
 * keywords or names, so they count only by what a language gains over that background.
 */
import { isLetter } from "../../io/ascii.js";
import { FEW_WORDS, NEARBY_ASCII_BYTES, USUAL_WORD_BYTES } from "../../model/parameters.js";
import type { Language } from "./layout.js";
import { EDGE, input, sample, view } from "./sample.js";
import { spell } from "./script-table.js";
import { CONTEXT_CAPACITY, MOST_LANGUAGES } from "./sizes.js";
import { prices, tables } from "./tables.js";

const UNSCORED = -1;

class Context {
  /** No language gains more than this. */
  mostGain = 0;
  /** What another script pays for standing beside Latin words, and a language without spaces for having some. */
  notLatin = 0;
  unspaced = 0;
  /** The words are scored when a language is first asked about. By word: its cost in each Latin language, and in the background. */
  words = 0;
  readonly costs = new Int16Array((CONTEXT_CAPACITY >> 1) * MOST_LANGUAGES);
  readonly background = new Int32Array(CONTEXT_CAPACITY);
  /** By language. */
  readonly gains = new Int32Array(MOST_LANGUAGES);
}

export const context = new Context();

/** Notes in the sample the ASCII words near the word from `from` to `to` of the input. */
export function addContext(from: number, to: number): void {
  if (from > 2 && input[from - 1] === 0x20 && isLetter(input[from - 3]) && isLetter(input[from - 2]))
    sample.besideLatin++;
  if (to + 2 < view.size && input[to] === 0x20 && isLetter(input[to + 1]) && isLetter(input[to + 2]))
    sample.besideLatin++;
  if (reachesAsciiWord(from - 1, -1) || reachesAsciiWord(to, 1)) sample.amongAscii++;
  if (sample.contextLength >= NEARBY_ASCII_BYTES) return;
  keepAsciiWords(Math.max(sample.contextEnd, Math.max(from - USUAL_WORD_BYTES, 0)), from);
  sample.contextEnd = keepAsciiWords(to, Math.min(view.size, to + USUAL_WORD_BYTES));
}

/** Notes the first ASCII words of an input that has no others. */
export function addAnyContext(): void {
  for (let at = 0; at < view.size; at += USUAL_WORD_BYTES)
    keepAsciiWords(at, Math.min(view.size, at + USUAL_WORD_BYTES));
}

/** Returns where it stopped. */
function keepAsciiWords(from: number, to: number): number {
  let at = from;
  while (at < to && input[at] < 0x80 && sample.contextLength < NEARBY_ASCII_BYTES) {
    const start = at;
    while (at < to && isLetter(input[at])) at++;
    if (at === start) at++;
    else if (isBreak(start - 1) && isBreak(at)) {
      for (let letter = start; letter < at; letter++) sample.context[sample.contextLength++] = input[letter];
      sample.context[sample.contextLength++] = EDGE;
    }
  }
  return at;
}

/** Whether the nearest word on one side is an ASCII one. */
function reachesAsciiWord(start: number, step: number): boolean {
  let letters = 0;
  for (let at = start, left = USUAL_WORD_BYTES; left > 0 && at >= 0 && at < view.size; at += step, left--) {
    if (input[at] >= 0x80) return false;
    if (isLetter(input[at])) letters++;
    else if (letters > 0) break;
  }
  return letters > 0;
}

function isBreak(at: number): boolean {
  return at < 0 || at >= view.size || (input[at] < 0x80 && !isLetter(input[at]));
}

/** Call when the sample has changed. A text with a few unusual spaces is a list or a mixture, so more of them cost nothing. */
export function prepareContext(): void {
  context.words = UNSCORED;
  context.mostGain = sample.contextLength > 0 ? prices.mostContext : 0;
  context.notLatin = Math.min(FEW_WORDS, sample.besideLatin) * prices.besideLatin;
  context.unspaced = Math.min(FEW_WORDS, sample.spaces) * prices.space;
}

/** What the context adds to a language's cost, which is negative where it speaks for it. */
export function contextCost(language: Language): number {
  return (language.latin ? 0 : context.notLatin) + (language.spaced ? 0 : context.unspaced) - gainOf(language);
}

export function gainOf(language: Language): number {
  if (sample.contextLength === 0 || language.script !== tables.english.script) return 0;
  if (context.words === UNSCORED) scoreBackground();
  if (context.gains[language.index] === UNSCORED) context.gains[language.index] = scoreLanguage(language);
  return context.gains[language.index];
}

function scoreBackground(): void {
  const { english, englishPool } = tables;
  const script = tables.scripts[english.script];
  context.gains.fill(UNSCORED, 0, tables.languageCount);
  context.words = 0;
  for (let from = 0, to = 1; to <= sample.contextLength; to++) {
    if (sample.context[to - 1] !== EDGE) continue;
    const word = context.words++;
    spell(script, sample.context, from, to, 0, context.costs, word * script.width);
    context.background[word] = Math.min(costIn(english, word), costIn(englishPool, word)) + prices.backgroundWord;
    from = to;
  }
}

function costIn(language: Language, word: number): number {
  const script = tables.scripts[language.script];
  return context.costs[word * script.width + language.lane - script.first];
}

function scoreLanguage(language: Language): number {
  const { foreignContext } = prices;
  let gain = foreignContext;
  for (let word = 0; word < context.words; word++)
    gain += Math.max(-foreignContext, context.background[word] - costIn(language, word));
  return Math.max(0, Math.min(context.mostGain, gain));
}
