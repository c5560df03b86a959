/** The sure answers among many inputs, counted so that they can settle the doubtful ones. */
import { MIN_CONFIDENCE } from "../detect/answers.js";
import { priorsOfModels, type Setting } from "../detect/setting.js";
import type { Models } from "../model/models.js";
import type { Page } from "../model/tables.js";
import { rulesFor } from "../options.js";
import type { Candidate, Detection, Options } from "../types.js";

/** However many inputs agree, the next is in another encoding, or another language, at least this often. */
const LEAST_NOVELTY = { page: 0.02, language: 0.1 };

/** Rounds of expectation-maximisation that share out an answer among the pages that all give it. */
const ROUNDS = 64;

/** A page suits a language fully if it is at least this usual for it, beside the most usual one. */
const SUITED = 0.1;

/** The inputs that had one answer: the pages that give their text, and their language. */
interface Kind {
  pages: Page[];
  language: string | null;
  count: number;
}

/** The pages under which a candidate's text was scored. */
export function pagesOf({ encoding, sameAs }: Pick<Candidate, "encoding" | "sameAs">, { tables }: Models): Page[] {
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
    return method === "model" && confidence >= MIN_CONFIDENCE && !malformed;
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
    if (this.kinds.size > 0) this.made ??= this.newSetting();
    return this.made;
  }

  /** By page: how many of the inputs are in it. An answer that several pages give goes to those that the others need. */
  counts(): Float64Array {
    const { pages } = this.models.tables;
    const usual = Float64Array.from(pages, (page) => this.priorOf(page));
    let counts = new Float64Array(pages.length);
    const kinds = this.sorted().map((kind) => ({ ...kind, fits: this.fitsOf(kind) }));
    // The models' priors only start it off, or each usual page would keep a share that no input needs.
    for (let round = 0; round < ROUNDS; round++) {
      const next = new Float64Array(pages.length);
      for (const kind of kinds) {
        const weights = kind.pages.map(({ index }, at) => (counts[index] + usual[index] / (round + 1)) * kind.fits[at]);
        const total = weights.reduce((sum, weight) => sum + weight);
        for (const [at, { index }] of kind.pages.entries()) next[index] += (kind.count * weights[at]) / total;
      }
      counts = next;
    }
    return counts;
  }

  /** As in Witten-Bell smoothing, something new is as likely as it has been so far. The first page was bound to be new, and counts half. */
  private newSetting(): Setting {
    const { tables } = this.models;
    const width = tables.languages.length;
    const usual = priorsOfModels(tables);
    const counts = this.counts();
    const kinds = this.sorted();
    const total = kinds.reduce((sum, { count }) => sum + count, 0);
    const different = counts.reduce((sum, count) => sum + Math.min(1, count), 0);
    const novelty = Math.max(LEAST_NOVELTY.page, (different - 0.5) / (different - 0.5 + total));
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
    return { probabilities, novelty };
  }

  /** Sums of floating-point numbers depend on their order. */
  private sorted(): Kind[] {
    return [...this.kinds.keys()].sort().map((key) => this.kinds.get(key) as Kind);
  }

  /** How well each of a kind's pages suits its language. A page of many languages suits each no less for that. */
  private fitsOf({ pages, language }: Kind): number[] {
    const priors = pages.map((page) => this.priorOf(page, language));
    const enough = SUITED * Math.max(...priors, Number.MIN_VALUE / SUITED);
    return priors.map((prior) => Math.max(1e-4, Math.min(1, prior / enough)));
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
