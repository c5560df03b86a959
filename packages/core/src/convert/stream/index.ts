import { toBytes } from "../../io/input.js";
import type { Detection } from "../../types.js";
import { type DecodeStreamOptions, StreamDecoder } from "./eager-decoder.js";

export interface DecodeStream extends TransformStream<Uint8Array, string> {
  /** The decision, as soon as it is made; for pure ASCII, at the end. Rejects if the stream fails before that. */
  readonly detection: Promise<Detection>;
}

/** A transform from bytes to text, for `pipeThrough` and for Node's `pipeline` alike. */
export function createDecodeStream(options: DecodeStreamOptions = {}): DecodeStream {
  let settle: { resolve(detection: Detection): void; reject(error: unknown): void };
  const detection = new Promise<Detection>((resolve, reject) => {
    settle = { resolve, reject };
  });
  // The stream reports the same error, so nobody has to await this.
  detection.catch(() => undefined);
  // One object throughout, so that whoever awaited it early also sees a later change of code page.
  const current = {} as Detection;
  const decoder = new StreamDecoder(options, (decision) => settle.resolve(Object.assign(current, decision)));
  const emit = (controller: TransformStreamDefaultController<string>, step: () => string): void => {
    try {
      const text = step();
      if (text !== "") controller.enqueue(text);
    } catch (error) {
      settle.reject(error);
      throw error;
    }
  };
  const stream = new TransformStream<Uint8Array, string>({
    transform: (chunk, controller) => emit(controller, () => decoder.write(toBytes(chunk))),
    flush: (controller) => emit(controller, () => decoder.end()),
  });
  return Object.assign(stream, { detection });
}
