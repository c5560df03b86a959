/**
 * Some questions take more than one reading of the input. They are written as generators that yield a `Pass` for
 * each reading, so that one piece of code serves bytes in memory and a file too large for it.
 */

export interface Pass {
  /** The chunk may be overwritten afterwards. */
  write(chunk: Uint8Array): void;
  /** Whether the rest of the input can be left unread. */
  readonly done?: boolean;
}

export type Passes<Result> = Generator<Pass, Result, void>;

export function runPasses<Result>(passes: Passes<Result>, bytes: Uint8Array): Result {
  for (let step = passes.next(); ; step = passes.next()) {
    if (step.done) return step.value;
    step.value.write(bytes);
  }
}
