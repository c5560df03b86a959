/** A file or standard input, readable more than once and in bounded memory. */
import { randomUUID } from "node:crypto";
import {
  closeSync,
  constants,
  createReadStream,
  fstatSync,
  openSync,
  read,
  readSync,
  type Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { EncsenseError } from "#core";
import type { Pass, Passes } from "#core/internal";
import { systemPath } from "./names.js";

/** Up to this size a file is read at once and kept. Larger chunks make more garbage than the collector keeps up with. */
const CHUNK = 0x10000;

const readAt = promisify(read);

export const STANDARD_INPUT = "-";

export function streamOf(path: string): AsyncIterable<Buffer> {
  return path === STANDARD_INPUT ? process.stdin : createReadStream(systemPath(path));
}

export class Content {
  /** All of it, if it is small. */
  readonly whole: Buffer | undefined;

  private constructor(
    private readonly descriptor: number,
    readonly stats: Stats,
  ) {
    if (stats.size >= CHUNK) return;
    // One byte more than expected shows a file that is growing, or one in /proc that understates its size.
    const buffer = Buffer.allocUnsafe(stats.size + 1);
    const length = readSync(descriptor, buffer, 0, buffer.length, 0);
    if (length === stats.size) this.whole = buffer.subarray(0, length);
  }

  /** Opens a regular file. A pipe or a device is refused without waiting for it. */
  static open(path: string): Content {
    const descriptor = openSync(systemPath(path), constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    try {
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) throw new EncsenseError(stats.isDirectory() ? "is a folder" : "not a regular file");
      return new Content(descriptor, stats);
    } catch (error) {
      closeSync(descriptor);
      throw error;
    }
  }

  /** Takes in a stream. It goes to a temporary file that has no name, and so is never left behind. */
  static async spool(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<Content> {
    const path = join(tmpdir(), `encsense-${randomUUID()}`);
    const descriptor = openSync(path, "wx+", 0o600);
    unlinkSync(path);
    for await (const chunk of chunks) writeFileSync(descriptor, chunk);
    return new Content(descriptor, fstatSync(descriptor));
  }

  /** Each chunk is overwritten by the next. */
  async *chunks(): AsyncIterable<Uint8Array> {
    if (this.whole) return yield this.whole;
    const buffer = Buffer.allocUnsafe(CHUNK);
    for (let position = 0; ; ) {
      const { bytesRead } = await readAt(this.descriptor, buffer, 0, CHUNK, position);
      if (bytesRead === 0) return;
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  }

  async feed(pass: Pass): Promise<void> {
    if (this.whole) return pass.write(this.whole);
    for await (const chunk of this.chunks()) {
      pass.write(chunk);
      if (pass.done) return;
    }
  }

  async run<Result>(passes: Passes<Result>): Promise<Result> {
    for (let step = passes.next(); ; step = passes.next()) {
      if (step.done) return step.value;
      await this.feed(step.value);
    }
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

/** The one input of a command, which may be standard input or a pipe. */
export async function openInput(path: string): Promise<Content> {
  const streamed = path === STANDARD_INPUT || statSync(systemPath(path)).isFIFO();
  return streamed ? Content.spool(streamOf(path)) : Content.open(path);
}
