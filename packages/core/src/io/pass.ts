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

/** Files and bytes in memory are both given out in chunks of this size, so that they are sampled alike. */
export const CHUNK = 0x10000;

export const NO_BYTES: Uint8Array = new Uint8Array(0);

export function* chunksOf(bytes: Uint8Array): Iterable<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK) yield bytes.subarray(at, at + CHUNK);
}

export function runPasses<Result>(passes: Passes<Result>, bytes: Uint8Array): Result {
  for (let step = passes.next(); ; step = passes.next()) {
    if (step.done) return step.value;
    for (const chunk of chunksOf(bytes)) {
      step.value.write(chunk);
      if (step.value.done) break;
    }
  }
}

/** One reading that is told where the input ends. It returns true to stop early. */
export function* readThrough(take: (chunk: Uint8Array, last: boolean) => unknown): Passes<void> {
  const pass = {
    done: false,
    write(chunk: Uint8Array): void {
      pass.done = take(chunk, false) === true;
    },
  };
  yield pass;
  if (!pass.done) take(NO_BYTES, true);
}

export interface Filter {
  write(chunk: Uint8Array, last: boolean): Uint8Array;
}

/** Asks a question of what a filter makes of the input. Each reading gets a new filter. */
export function* through<Result>(passes: Passes<Result>, open: () => Filter): Passes<Result> {
  for (let step = passes.next(); ; step = passes.next()) {
    if (step.done) return step.value;
    const [pass, filter] = [step.value, open()];
    yield* readThrough((chunk, last) => {
      for (const part of chunksOf(filter.write(chunk, last))) if (!pass.done) pass.write(part);
      return pass.done;
    });
  }
}
