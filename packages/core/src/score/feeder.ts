/** Feeds an input's blocks to the kernel's sampler, and keeps the sample while another input has the kernel. */
import type { Block } from "../io/blocks.js";
import { CHECKPOINT_GROWTH, FIRST_CHECKPOINT } from "../model/parameters.js";
import { WINDOW } from "./kernel/sizes.js";
import type { Runtime } from "./webassembly.js";

export class Feeder {
  /** That of an unfinished input, whose sample is in its kernel. */
  private static running: Feeder | undefined;

  /** Offsets in the input: how far the walk is, where the kernel's window starts, and the next checkpoint. */
  private position = 0;
  private window = 0;
  private checkpoint = FIRST_CHECKPOINT;
  private restore: (() => void) | undefined;

  constructor(private readonly runtime: Runtime) {}

  /** Call before the kernel is used for anything else. */
  static suspend(): void {
    const { running } = Feeder;
    if (running) running.restore = running.runtime.saveSample();
    Feeder.running = undefined;
  }

  /** Call before the kernel is used for this input. */
  resume(): void {
    if (Feeder.running === this) return;
    Feeder.suspend();
    Feeder.running = this;
    this.runtime.kernel.reset();
    this.restore?.();
  }

  /** Puts the sample into the kernel for the last time. */
  close(): void {
    this.resume();
    Feeder.running = undefined;
  }

  take({ bytes, start, end, offset, last }: Block): void {
    const { kernel } = this.runtime;
    this.resume();
    kernel.input.set(bytes);
    kernel.openWindow(bytes.length, Math.min(2 * WINDOW, offset - this.window), last && offset === 0);
    this.window = offset;
    let at = Math.max(start, this.position - offset);
    while (at < end) {
      for (; this.checkpoint <= offset + at; this.checkpoint *= CHECKPOINT_GROWTH) kernel.checkpoint();
      at = kernel.sampleUpTo(at, Math.min(end, this.checkpoint - offset));
    }
    this.position = offset + at;
  }
}
