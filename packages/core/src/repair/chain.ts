/** A sequence of wrong decodings, and what it makes of words. */
import { LATER_EDIT_NATS, WORD_CONTEXT_LENGTH } from "../model/parameters.js";
import { remembered } from "../remembered.js";
import type { Costs } from "./costs.js";
import { partsOf, type Step, undo } from "./undo.js";
import type { Draft } from "./utf8.js";

export interface Undone {
  text: string;
  /** In nats, of what must have happened to the word since it was garbled. */
  cost: number;
  /** The probability that the right character was taken wherever several fit. */
  certainty: number;
}

/** The steps are in the order in which they are undone. One object stands for each sequence, and the empty one for clean text. */
export class Chain {
  readonly steps: readonly Step[];
  /** In nats, by word: how much the text around it speaks for this chain. */
  readonly support = new Map<string, number>();
  private readonly longer: Chain[] = [];
  private readonly undone = new Map<string, Undone | undefined>();

  constructor(
    private readonly costs: Costs,
    readonly before?: Chain,
    last?: Step,
  ) {
    this.steps = before && last ? [...before.steps, last] : [];
  }

  followedBy(step: Step): Chain {
    const isSame = ({ was, readAs }: Step): boolean => was === step.was && readAs === step.readAs;
    const known = this.longer.find(({ steps }) => isSame(steps[this.steps.length]));
    if (!known) this.longer.push(new Chain(this.costs, this, step));
    return known ?? this.longer[this.longer.length - 1];
  }

  /** A word with all the steps undone, if it can have come from them. */
  undo(word: string): Undone | undefined {
    const { before } = this;
    if (!before) return { text: word, cost: 0, certainty: 1 };
    return remembered(this.undone, word, () => {
      const first = before.undo(word);
      return first && this.undoLast(first);
    });
  }

  /** The word itself, where it cannot have come from them. */
  textOf(word: string): string {
    return this.undo(word)?.text ?? word;
  }

  /** In nats: how much less a text costs with the steps undone. */
  gainOn(text: string): number {
    return this.costs.costOf(text) - this.costs.costOf(this.costs.mapWords(text, (word) => this.textOf(word)));
  }

  /** One step can bring out a space, and so several words. */
  private undoLast(first: Undone): Undone | undefined {
    const step = this.steps[this.steps.length - 1];
    let { cost, certainty } = first;
    const undoPart = ({ text, mendable }: { text: string; mendable: boolean }): string => {
      if (!mendable) return text;
      const ways = undo(text, step).map((draft) => this.choose(draft));
      const totals = ways.map((way) => (ways.length > 1 ? way.cost + this.costs.costOf(way.text) : 0));
      const best = ways[totals.indexOf(Math.min(...totals))];
      cost += best?.cost ?? Number.POSITIVE_INFINITY;
      certainty *= best?.certainty ?? 0;
      return best?.text ?? text;
    };
    const text = this.costs.mapWords(first.text, (word) => partsOf(word, step.readAs).map(undoPart).join(""));
    return Number.isFinite(cost) ? { text, cost, certainty } : undefined;
  }

  /** Takes the option that reads best at each place, from the last, so that the indexes of the others hold. */
  private choose({ text, edits, choices }: Draft): Undone {
    let certainty = 1;
    for (const { at, options } of choices.toReversed()) {
      const [before, after] = [text.slice(0, at), text.slice(at + options[0].length)];
      const around = (option: string): string =>
        before.slice(-WORD_CONTEXT_LENGTH) + option + after.slice(0, WORD_CONTEXT_LENGTH);
      const costs = options.map((option) => this.costs.costOf(around(option)));
      const least = Math.min(...costs);
      certainty = Math.min(certainty, 1 / costs.reduce((sum, cost) => sum + Math.exp(least - cost), 0));
      text = before + options[costs.indexOf(least)] + after;
    }
    return { text, cost: edits * LATER_EDIT_NATS, certainty };
  }
}
