/**
 * Gives each line of a mixed file its encoding. Changing encoding between lines has a price, so a line that could
 * be either goes with its neighbours: the cheapest path through all lines is found as in Viterbi's algorithm.
 */

import { isPlainUtf8 } from "../detect/stages/utf8.js";
import { type Encoding, UTF8 } from "../encoding/table.js";
import { isWellFormed } from "../encoding/utf8.js";
import { onlyBlock } from "../io/blocks.js";
import { type Line, LineReader } from "../io/lines.js";
import type { Models } from "../model/models.js";
import { mayBeDamagedUtf8 } from "./survey.js";
import { DECISIVE, weigher } from "./weigh.js";

/** In nats. */
const CHANGE = 3.5;
/** Among many legacy lines, some are UTF-8 by chance; those read as rare letters or have errors, and pay this. */
const ODD_UTF8 = 6;
/** With this many non-ASCII bytes, ordinary valid UTF-8 needs no weighing. */
const PLAINLY_UTF8 = 16;
/** Lines wait for a later one to settle them, but not more than this many bytes of them. */
const MOST_WAITING = 1 << 20;
const BYTES_PER_WAITING_LINE = 256;

export interface SplitLine extends Line {
  encoding: Encoding;
  /** How many nats the next best encoding is behind on this line alone. Negative where the neighbours overruled it. */
  lead: number;
}

interface Waiting {
  line: Line;
  costs: number[] | undefined;
  /** For each encoding here, the encoding of the line before on the cheapest path. */
  from: number[] | undefined;
}

export class LineSplitter {
  private readonly reader = new LineReader((line) => this.take(line));
  private readonly encodings: Encoding[];
  private readonly weigh: (line: Uint8Array) => number[];
  /** The cost of the cheapest path that ends in each encoding. */
  private paths: number[];
  private waiting: Waiting[] = [];
  private waitingBytes = 0;

  constructor(
    legacy: readonly Encoding[],
    models: Models | undefined,
    private readonly onLine: (line: SplitLine) => void,
  ) {
    this.encodings = [UTF8, ...legacy];
    this.weigh = weigher(this.encodings, models);
    this.paths = this.encodings.map(() => 0);
  }

  write(chunk: Uint8Array): void {
    this.reader.write(chunk);
  }

  end(): void {
    this.reader.end();
    this.release();
  }

  private take(line: Line): void {
    const costs = line.highBytes > 0 ? this.costsOf(line) : undefined;
    let from: number[] | undefined;
    if (costs) {
      const best = this.paths.indexOf(0);
      from = this.paths.map((path, state) => (path <= CHANGE ? state : best));
      const paths = this.paths.map((path, state) => Math.min(path, CHANGE) + costs[state]);
      const least = Math.min(...paths);
      this.paths = paths.map((path) => path - least);
    }
    this.waiting.push({ line, costs, from });
    this.waitingBytes += line.bytes.length + BYTES_PER_WAITING_LINE;
    // Once all others are more than a change behind, every future path runs through the best.
    const settled = this.paths.filter((path) => path <= CHANGE).length === 1;
    if (settled || (!costs && this.waiting.length === 1) || this.waitingBytes > MOST_WAITING) this.release();
    else line.bytes = new Uint8Array(line.bytes);
  }

  private costsOf(line: Line): number[] {
    const { bytes, highBytes } = line;
    if (isWellFormed(bytes)) {
      if (!isPlainUtf8([onlyBlock(bytes)])) return this.weighOdd(bytes);
      return highBytes < PLAINLY_UTF8 ? this.weigh(bytes) : this.encodings.map((_, state) => (state ? DECISIVE : 0));
    }
    if (mayBeDamagedUtf8(line)) return this.weighOdd(bytes);
    return this.encodings.length === 2 ? [DECISIVE, 0] : this.weigh(bytes).with(0, 2 * DECISIVE);
  }

  private weighOdd(bytes: Uint8Array): number[] {
    return this.weigh(bytes).map((cost, state) => (state === 0 ? cost + ODD_UTF8 : cost));
  }

  private release(): void {
    const states: number[] = [];
    for (let at = this.waiting.length - 1, state = this.paths.indexOf(0); at >= 0; at--) {
      states[at] = state;
      state = this.waiting[at].from?.[state] ?? state;
    }
    this.waiting.forEach(({ line: { bytes, highBytes, offset, line }, costs }, at) => {
      const state = states[at];
      const lead = costs ? Math.min(...costs.filter((_, other) => other !== state)) - costs[state] : 0;
      this.onLine({ bytes, highBytes, offset, line, encoding: this.encodings[state], lead });
    });
    this.waiting = [];
    this.waitingBytes = 0;
  }
}
