/** The sure answers among many inputs, counted so that they can settle the doubtful ones. */
import { priorsOfModels, type Setting } from "../detect/setting.js";
import type { Models } from "../model/models.js";
import type { Page } from "../model/tables.js";
import { rulesFor } from "../options.js";
import type { Candidate, Detection, Options } from "../types.js";

export const SURE = 0.95;

/** However many inputs agree, the next is in another encoding, or another language, at least this often. */
const LEAST_NOVELTY = { page: 0.02, language: 0.1 };

/** Rounds of expectation-maximisation that share out an answer among the pages that all give it. */
const ROUNDS = 8;

/** The inputs that had one answer: the pages that give their text, and their language. */
interface Kind {
  pages: Page[];
  language: string | null;
  count: number;
}

/** The pages under which a candidate's text was scored. */
export function pagesOf({ encoding, sameAs }: Candidate, { tables }: Models): Page[] {
  const isNamed = (name: string): boolean => name === encoding || sameAs.includes(name);
  return tables.pages.filter((page) => isNamed(page.encoding.name) || page.encoding.fourByteForm === encoding);
}

/** It keeps a count for each different answer and nothing else, so neither memory nor the result depends on the order. */
export class Pool {
  private readonly kinds = new Map<string, Kind>();
  private readonly models: Models;
  private made: Setting | undefined;

  constructor(options?: Options) {
    this.models = rulesFor(options).models();
  }

  /** Whether an answer is sure, whole and from the models. */
  static takes({ method, confidence, malformed }: Detection): boolean {
    return method === "model" && confidence >= SURE && !malformed;
  }

  /** Counts an answer that it `takes` and that is in a legacy page, and says whether it did. Unicode has no say. */
  add(detection: Detection, times = 1): boolean {
    if (!Pool.takes(detection) || times <= 0) return false;
    const { language, candidates } = detection;
    const [best] = candidates;
    const key = `${[best.encoding, ...best.sameAs].sort()} ${language}`;
    const kind = this.kinds.get(key) ?? { pages: pagesOf(best, this.models), language, count: 0 };
    if (kind.pages.length === 0) return false;
    kind.count += times;
    this.kinds.set(key, kind);
    this.made = undefined;
    return true;
  }

  /** For the option `neighbours`. Undefined while nothing has been counted. */
  setting(): Setting | undefined {
    if (this.kinds.size > 0) this.made ??= { probabilities: this.probabilities() };
    return this.made;
  }

  /** By page: how many of the inputs are in it. An answer that several pages give goes to those that the others need. */
  counts(): Float64Array {
    const { pages } = this.models.tables;
    const usual = Float64Array.from(pages, (page) => this.priorOf(page));
    let counts = new Float64Array(pages.length);
    for (let round = 0; round < ROUNDS; round++) {
      const next = new Float64Array(pages.length);
      for (const kind of this.sorted()) {
        const weights = kind.pages.map((page) => (counts[page.index] + usual[page.index]) * this.fitOf(page, kind));
        const total = weights.reduce((sum, weight) => sum + weight);
        for (const [at, { index }] of kind.pages.entries()) next[index] += (kind.count * weights[at]) / total;
      }
      counts = next;
    }
    return counts;
  }

  /** As in Witten-Bell smoothing, something new is as likely as it has been so far. */
  private probabilities(): Float64Array {
    const { tables } = this.models;
    const width = tables.languages.length;
    const usual = priorsOfModels(tables);
    const counts = this.counts();
    const kinds = this.sorted();
    const total = kinds.reduce((sum, { count }) => sum + count, 0);
    const different = counts.reduce((sum, count) => sum + Math.min(1, count), 0);
    const novelty = Math.max(LEAST_NOVELTY.page, different / (different + total));
    const probabilities = usual.map((prior) => prior * novelty);
    for (const page of tables.pages) {
      const row = page.index * width;
      const spoken = new Map<string | null, number>();
      for (const { pages, language, count } of kinds)
        if (pages.includes(page) && this.priorOf(page, language) > 0)
          spoken.set(language, (spoken.get(language) ?? 0) + count);
      const inputs = [...spoken.values()].reduce((sum, count) => sum + count, 0);
      const other = inputs === 0 ? 1 : Math.max(LEAST_NOVELTY.language, spoken.size / (spoken.size + inputs));
      const share = ((1 - novelty) * counts[page.index]) / total;
      const whole = this.priorOf(page);
      for (const language of page.languages) {
        const { tag } = tables.languages[language];
        const own = spoken.has(tag)
          ? ((1 - other) * (spoken.get(tag) as number)) / inputs / this.priorOf(page, tag)
          : 0;
        probabilities[row + language] += share * usual[row + language] * (own + other / whole);
      }
    }
    return probabilities;
  }

  /** Sums of floating-point numbers depend on their order. */
  private sorted(): Kind[] {
    return [...this.kinds.keys()].sort().map((key) => this.kinds.get(key) as Kind);
  }

  /** The share of a page's texts that are in a kind's language; a small one where it has no such hypothesis. */
  private fitOf(page: Page, { language }: Kind): number {
    return Math.max(1e-4, this.priorOf(page, language) / this.priorOf(page));
  }

  /** The models' prior of a page: in all, or in the languages with one tag. */
  private priorOf({ index, languages }: Page, tag?: string | null): number {
    const { tables } = this.models;
    const usual = priorsOfModels(tables);
    let total = 0;
    for (const language of languages)
      if (tag === undefined || tables.languages[language].tag === tag)
        total += usual[index * tables.languages.length + language];
    return total;
  }
}
