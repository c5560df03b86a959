/** `decode` and `convert` as transforms, for `pipeThrough` and for Node's `pipeline` alike. */
import { MIN_CONFIDENCE } from "../../detect/answers.js";
import { toBytes } from "../../io/input.js";
import type { Passes } from "../../io/pass.js";
import { rulesFor } from "../../options.js";
import type { Detection } from "../../types.js";
import { type Converted, convert } from "../convert.js";
import { chooseSource, planDecoding } from "../plan.js";
import { type ConvertOptions, type DecodeOptions, targetOf } from "../request.js";
import type { Source } from "../source.js";
import { LongConverter } from "./converter.js";
import { EagerDecoder } from "./eager-decoder.js";
import { WindowReader } from "./window-reader.js";
import type { Window } from "./windows.js";

export interface DecodeStream extends TransformStream<Uint8Array, string> {
  /**
   * The decision, as soon as it is made; for pure ASCII, at the end. Rejects if the stream fails before that. The
   * object is updated if a kindred encoding takes over later.
   */
  readonly detection: Promise<Detection>;
}

export interface ConvertStream extends TransformStream<Uint8Array, Uint8Array> {
  /** What `convert` returns, less the bytes. Resolves at the end, and rejects if the stream fails. */
  readonly detection: Promise<Omit<Converted, "bytes">>;
}

interface Steps<Output> {
  write(chunk: Uint8Array): Iterable<Output>;
  end(): Output;
}

export function createDecodeStream(options: DecodeOptions = {}): DecodeStream {
  return transformOf<string, Detection>((report) => {
    rulesFor(options);
    if (!options.mixed) return new EagerDecoder(options, report);
    const reader = new WindowReader(options, () => planDecoding(options));
    return byWindows(reader, (window) => {
      const { source, text, last } = reader.read(window);
      if (last || source.findings.method !== "ascii") report(describe(source, window));
      return text;
    });
  });
}

export function createConvertStream(options: ConvertOptions = {}): ConvertStream {
  return transformOf<Uint8Array, Omit<Converted, "bytes">>((report) => {
    rulesFor(options);
    const { target } = targetOf(options);
    const reader = new WindowReader(options, function* (): Passes<Source> {
      const { source } = yield* chooseSource(
        { ...options, minConfidence: options.minConfidence ?? MIN_CONFIDENCE },
        target,
      );
      if (source.doubt) throw source.doubt;
      return source;
    });
    let long: LongConverter | undefined;
    return byWindows(reader, (window) => {
      if (window.last && !long) {
        const { bytes, ...result } = convert(window.bytes, options);
        report(result);
        return bytes;
      }
      const part = reader.read(window);
      long ??= new LongConverter(part, options);
      const bytes = long.write(part);
      if (window.last)
        report({ ...describe(part.source, window), declarations: long.declarations, writtenAs: long.writtenAs });
      return bytes;
    });
  });
}

/** The line ranges of a later window count from its context, and so are left out. */
function describe({ findings }: Source, { start }: Window): Source["findings"] {
  const { mixed: _, ...detection } = findings;
  return start.offset === 0 ? findings : detection;
}

function byWindows<Output>({ windows }: WindowReader, take: (window: Window) => Output): Steps<Output> {
  return {
    *write(chunk): Iterable<Output> {
      for (const window of windows.write(chunk)) yield take(window);
    },
    end: () => take(windows.rest()),
  };
}

function transformOf<Output extends string | Uint8Array, Result extends object>(
  open: (report: (result: Result) => void) => Steps<Output>,
): TransformStream<Uint8Array, Output> & { detection: Promise<Result> } {
  let settle: { resolve(result: Result): void; reject(error: unknown): void };
  const detection = new Promise<Result>((resolve, reject) => {
    settle = { resolve, reject };
  });
  // The stream reports the same error, so nobody has to await this.
  detection.catch(() => undefined);
  // One object throughout, so that whoever awaited it early also sees a later change.
  const current = {} as Result;
  const steps = open((result) => settle.resolve(Object.assign(current, result)));
  const emit = (controller: TransformStreamDefaultController<Output>, step: () => Iterable<Output>): void => {
    try {
      for (const output of step()) if (output.length > 0) controller.enqueue(output);
    } catch (error) {
      settle.reject(error);
      throw error;
    }
  };
  const stream = new TransformStream<Uint8Array, Output>({
    transform: (chunk, controller) => emit(controller, () => steps.write(toBytes(chunk))),
    flush: (controller) => emit(controller, () => [steps.end()]),
  });
  return Object.assign(stream, { detection });
}
