import type { Step } from "./undo.js";

/** Wrong decodings in the order in which they are undone. One object stands for each sequence. */
export class Chain {
  readonly steps: readonly Step[];
  private readonly longer: Chain[] = [];

  constructor(
    readonly before?: Chain,
    last?: Step,
  ) {
    this.steps = before && last ? [...before.steps, last] : [];
  }

  get endsInUtf8(): boolean {
    return this.steps.length > 0 && this.steps[this.steps.length - 1].was === undefined;
  }

  /** Whether the last step only takes ISO-8859-1's controls for what windows-1252 has in their place. */
  get endsInControls(): boolean {
    const last = this.steps.at(-1);
    return last !== undefined && last.was === last.readAs.page;
  }

  /** Whether it is UTF-8 or controls in the Western page, which clean text hardly ever has by chance. */
  get isEvident(): boolean {
    return (this.endsInUtf8 || this.endsInControls) && this.steps[0].readAs.western;
  }

  followedBy(step: Step): Chain {
    const isSame = ({ was, readAs }: Step): boolean => was === step.was && readAs === step.readAs;
    let chain = this.longer.find(({ steps }) => isSame(steps[this.steps.length]));
    if (!chain) {
      chain = new Chain(this, step);
      this.longer.push(chain);
    }
    return chain;
  }
}
