/** What a short passage was, if all of it was garbled alike: each text that it can have been, with its weight. */
import { platform } from "#platform";
import { detectUnder } from "../detect/detector.js";
import { priorsOfModels } from "../detect/setting.js";
import { readsAscii } from "../encoding/table.js";
import { pagesOf } from "../group/pages.js";
import type { Language } from "../model/language.js";
import * as parameters from "../model/parameters.js";
import type { Page } from "../model/tables.js";
import type { Rules } from "../options.js";
import { remembered } from "../remembered.js";
import { priceOf, signsOfAccident, signsOfPrior, sortsOf } from "./accident.js";
import type { Chain } from "./chain.js";
import { type Costs, HYPHENATION } from "./costs.js";
import { type Misreading, misreadingsFor } from "./misreading.js";
import { bytesOf } from "./undo.js";
import { NON_ASCII } from "./words.js";

export interface Origin {
  text: string;
  chain: Chain;
  /** The logarithm of its prior times its likelihood, where the prior of clean text is 1. */
  weight: number;
}

export interface Search {
  costs: Costs;
  /** For the encodings that the text was in: the caller's options, less UTF-8 and the wide ones. */
  legacy: Rules;
  utf8: boolean;
  /** Whether to search most strange words without the text around them. */
  quick: boolean;
}

/** The likeliest first. The passage as it stands is not among them. */
export function originsOf(passage: string, clean: Chain, search: Search): Origin[] {
  const explorer = new Explorer(passage, search);
  explorer.extend(clean, passage, 0);
  return explorer.found.filter(({ text }) => text !== passage).sort((a, b) => b.weight - a.weight);
}

/** Pages with the same key are one way to have misread a text: the likeliest of them, with the sum of their priors. */
function waysOf(misreadings: Misreading[], keyOf: (readAs: Misreading) => string | undefined) {
  const ways = new Map<string, { key: string; readAs: Misreading; prior: number }>();
  for (const readAs of misreadings) {
    const key = keyOf(readAs);
    if (key !== undefined) remembered(ways, key, () => ({ key, readAs, prior: 0 })).prior += readAs.prior;
  }
  return [...ways.values()];
}

/** In nats. A word that cannot have been garbled like the others was added later. */
const editsOf = (chain: Chain, word: string): number => chain.undo(word)?.cost ?? parameters.LATER_EDIT_NATS;

class Explorer {
  readonly found: Origin[] = [];
  private best = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly passage: string,
    private readonly search: Search,
    private readonly given = search.costs.wordsIn(passage).map((word) => word.text),
  ) {}

  /** Tries each further step on `text`, which is what a chain has made of the passage. `prior` is a logarithm. */
  extend(chain: Chain, text: string, prior: number): void {
    const { costs, legacy, utf8 } = this.search;
    const { tables, temperature } = costs.models;
    const words = costs.wordsIn(text).map((word) => word.text);
    if (!NON_ASCII.test(text.replace(HYPHENATION, "")) || chain.steps.length === parameters.MOST_REPAIR_STEPS) return;
    const surprises = words.map((word) => costs.surpriseOf(word));
    // Only a page that has the strangest word's characters can have made it.
    const strangest = words[surprises.indexOf(Math.max(...surprises))];
    // No reading gains much more than it would if all its words were typical.
    const promise = surprises.reduce((sum, surprise) => sum + Math.max(0, surprise), 0) / temperature;
    const misreadings = misreadingsFor(tables, strangest);
    const after = (readAs: Misreading, was?: Page): Chain => chain.followedBy({ was, readAs });
    const slack = parameters.SWITCH_BETWEEN_FIELDS_NATS;

    const utf8Ways = waysOf(utf8 ? misreadings : [], (readAs) => {
      // The first step must be able to pay for its prior and its edits, unless it is the commonest mistake.
      const most = readAs.western || chain.before ? Infinity : (promise + Math.log(readAs.prior)) * temperature + slack;
      if (most < 0 || !readAs.mayBeUtf8(strangest)) return undefined;
      const next = after(readAs);
      if (this.given.reduce((rest, one) => (rest < 0 ? rest : rest - editsOf(next, one)), most) < 0) return undefined;
      const texts = this.given.map((word) => next.undo(word)?.text);
      return texts.some(Boolean) ? texts.join(" ") : undefined;
    });
    for (const way of utf8Ways) {
      const longer = prior + Math.log(way.prior);
      const origin = this.originOf(after(way.readAs), longer);
      this.add(origin);
      if (origin.weight > this.best - parameters.REPAIR_BEAM_NATS) this.extend(origin.chain, origin.text, longer);
    }

    const western = misreadings.find((readAs) => readAs.hasControls(text));
    if (western && legacy.allows(western.page.encoding))
      this.add(this.originOf(after(western, western.page), prior + Math.log(chain.steps.at(-1)?.readAs.prior ?? 1)));

    // The logarithm of the odds of a legacy reading, before its text is known.
    const oddsOf = (readAs: Misreading, chance = readAs.prior): number =>
      Math.log(chance) - priceOf(signsOfPrior(readAs.prior), ["legacy"], costs);
    // A reading must also make up for what the model of characters gains on the text as it stands.
    const gained = promise > 0 ? (costs.inLanguage(text) - costs.costIfClean(text)) / temperature : 0;
    const legacyWays = waysOf(misreadings, (readAs) => {
      // A legacy file that is opened as Western is as common as UTF-8 that is, and is always tried.
      const isHopeless = promise + oddsOf(readAs) < Math.max(0, gained - slack) && !(readAs.western && !chain.before);
      if (isHopeless || !bytesOf(strangest, readAs) || readAs.isInOrder(text)) return undefined;
      return costs.mapWords(text, (word) => bytesOf(word, readAs) ?? "");
    });
    for (const way of legacyWays) {
      const unchanged = prior - costs.costOf(text) / temperature;
      if (unchanged + promise + oddsOf(way.readAs, way.prior) < this.best - parameters.REPAIR_BEAM_NATS) continue;
      const bytes = new Uint8Array(way.key.length).map((_, at) => way.key.charCodeAt(at));
      // As in detection, UTF-8 is taken at its word, however common a hanzi its bytes would be.
      if (utf8 && platform.isUtf8(bytes) && this.best > unchanged) return;
      this.detect(chain, bytes, way.readAs, prior + Math.log(way.prior));
    }
  }

  private add(origin: Origin): void {
    this.found.push(origin);
    this.best = Math.max(this.best, origin.weight);
  }

  /** The detector shares out the bytes' probability among the encodings. Its best reading puts that on this scale. */
  private detect(chain: Chain, bytes: Uint8Array, readAs: Misreading, prior: number): void {
    const { costs, legacy } = this.search;
    const { candidates, method } = detectUnder(bytes, legacy);
    let scale: number | undefined;
    for (const candidate of method === "model" ? candidates : []) {
      const pages = pagesOf(candidate, costs.models);
      const was = pages.find(({ encoding }) => [encoding.name, encoding.fourByteForm].includes(candidate.encoding));
      const isSame = pages.includes(readAs.page);
      // Where the bytes read best as they were read, no other reading could reach a threshold.
      if (isSame && candidate === candidates[0] && candidate.confidence > 0.5) return;
      if (!was || !readsAscii(was.encoding) || isSame) continue;
      if (scale !== undefined && scale + Math.log(candidate.confidence) < this.best - parameters.REPAIR_BEAM_NATS)
        return;
      const origin = this.originOf(chain.followedBy({ was, readAs }), prior);
      // A hint settles even one word, unless that fits it as it stands.
      const [before, after] = [this.passage, origin.text].map((text) => costs.languageOf(text)?.tag ?? null);
      const isHinted = legacy.prefersEncoding(was.encoding) || legacy.prefersLanguage(after);
      const hint = isHinted && !legacy.prefersLanguage(before) ? Math.log(parameters.PREFERRED_REPAIR_FACTOR) : 0;
      const own = origin.weight + this.shareOf(pages, costs.languageOf(origin.text));
      scale ??= own - Math.log(candidate.confidence);
      const usage = pages.reduce((sum, { encoding }) => sum + encoding.usage, 0);
      const rarity = 2 * Math.log(Math.min(1, usage / parameters.COMMON_PAGE_USAGE));
      this.add({ ...origin, weight: Math.min(origin.weight, scale + Math.log(candidate.confidence)) + rarity + hint });
    }
  }

  private originOf(chain: Chain, prior: number): Origin {
    const { costs } = this.search;
    const text = costs.mapWords(this.passage, (word) => chain.textOf(word));
    const edits = this.given.reduce((sum, word) => sum + editsOf(chain, word), 0);
    const price = priceOf(signsOfAccident(this.passage, text, chain, costs), sortsOf(chain), costs);
    return { text, chain, weight: prior - price - (costs.costOf(text) + edits) / costs.models.temperature };
  }

  /** The logarithm of the share of a language's legacy text that is in some pages; of all legacy text, if it has none there. */
  private shareOf(pages: Page[], language: Language | undefined): number {
    const { tables } = this.search.costs.models;
    const priors = priorsOfModels(tables);
    const sumOf = (some: readonly Page[], of: (page: Page) => number) => some.reduce((sum, page) => sum + of(page), 0);
    const shareBy = (weightOf: (page: Page) => number) => sumOf(pages, weightOf) / sumOf(tables.pages, weightOf);
    const own = language && shareBy(({ index }) => priors[index * tables.languages.length + language.index]);
    return Math.log(own || shareBy(({ encoding }) => encoding.usage));
  }
}
