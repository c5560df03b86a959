import { setTimeout as sleep } from "node:timers/promises";
import { TrainError, UnreachableError } from "../errors.js";

const ATTEMPTS = 3;
const FIRST_PAUSE_MS = 250;
const SILENCE_MS = 20_000;

/** A refusal that asking again will not change. */
class Refusal extends Error {}

/** Fetches a URL that should hold `size` bytes, a bounded number of times. */
export async function download(url: string, size: number, onBytes: (received: number) => void): Promise<Uint8Array> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await fetchOnce(url, size, onBytes);
    } catch (error) {
      if (error instanceof TrainError) throw error;
      const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
      if (attempt === ATTEMPTS || error instanceof Refusal || cause?.code === "ENOTFOUND") {
        throw new UnreachableError(cause?.code ?? message, { cause: error });
      }
      await sleep(FIRST_PAUSE_MS * 2 ** (attempt - 1));
    }
  }
}

async function fetchOnce(url: string, size: number, onBytes: (received: number) => void): Promise<Uint8Array> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(new Error(`no answer for ${SILENCE_MS / 1000} s`)), SILENCE_MS);
  try {
    const response = await fetch(url, { signal: controller.signal });
    const { status } = response;
    if (!response.ok) throw new (status >= 500 || status === 408 || status === 429 ? Error : Refusal)(`HTTP ${status}`);
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of response.body ?? []) {
      timer.refresh();
      received += chunk.length;
      if (received > size)
        throw new TrainError(`hash mismatch for ${url}: it is longer than the manifest's ${size} bytes`);
      chunks.push(chunk);
      onBytes(received);
    }
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}
