/**
 * A quick reading of every input, for any sign of a second encoding. Few have one, and only those are then read line
 * by line, which takes ten times as long.
 */
import { platform } from "#platform";
import { isPlainUtf8 } from "../detect/stages/utf8.js";
import type { Encoding } from "../encoding/table.js";
import { isWellFormed } from "../encoding/utf8.js";
import { onlyBlock } from "../io/blocks.js";
import { concat, viewOf } from "../io/input.js";
import { isLineEnd, lastBreakIn } from "../io/lines.js";
import { NO_BYTES, type Passes, readThrough } from "../io/pass.js";
import type { Models } from "../model/models.js";
import { hasDesignation } from "./escapes.js";
import { utf8RunAt } from "./fields.js";
import { LineCosts } from "./line-costs.js";
import type { LineSample } from "./line-sample.js";

export interface Signs {
  nul: boolean;
  escapes: boolean;
  utf8: boolean;
}

/** In nats: the leads of all the words that read as UTF-8 must add up to this. */
const SUSPECT = 5;
/** A word counts so many times; so many odd ones are weighed; so many are remembered. */
const MOST = { repeats: 3, odd: 256, remembered: 0x4000 };
/** The letters on each side of a run that are weighed with it. */
const CONTEXT = 16;

/** UTF-8 is looked for only beside a `legacy` encoding. */
export function* screen(legacy: Encoding | undefined, models: Models | undefined, sample?: LineSample): Passes<Signs> {
  const signs = { nul: false, escapes: false, utf8: false };
  const words = legacy && new Utf8Words(new LineCosts([legacy], models));
  let rest = NO_BYTES;
  const take = (block: Uint8Array): void => {
    signs.nul ||= platform.indexOf(block, 0, 0) >= 0;
    signs.escapes ||= hasDesignation(block);
    if ((!words && !sample) || platform.isAscii(block)) return;
    signs.utf8 ||= words?.areIn(block) ?? false;
    sample?.take(block);
  };
  yield* readThrough((chunk) => {
    // The line that two chunks share is taken by itself, which spares copying the rest.
    const end = lastBreakIn(chunk);
    const start = rest.length > 0 ? chunk.findIndex(isLineEnd) + 1 || end : 0;
    if (rest.length > 0) take(concat([rest, chunk.subarray(0, start)]));
    take(chunk.subarray(start, end));
    rest = new Uint8Array(chunk.subarray(end));
  });
  return signs;
}

class Utf8Words {
  private readonly met = new Map<number, { lead: number; times: number }>();
  private odd = 0;
  private lead = 0;

  constructor(private readonly costs: LineCosts) {}

  areIn(block: Uint8Array): boolean {
    const view = viewOf(block);
    for (let at = 0; at < block.length && this.lead < SUSPECT; at++) {
      at = nextCandidate(view, at);
      const length = block[at] >= 0xc2 && (at === 0 || block[at - 1] < 0x80) ? utf8RunAt(block, at) : 0;
      if (length > 0) this.weigh(block, at, at + length);
      at += length;
    }
    return this.lead >= SUSPECT;
  }

  private weigh(block: Uint8Array, from: number, to: number): void {
    let [start, end] = [from, to];
    while (start > from - CONTEXT && block[start - 1] > 0x40 && block[start - 1] < 0x80) start--;
    while (end < to + CONTEXT && block[end] > 0x40 && block[end] < 0x80) end++;
    let hash = 0;
    for (let at = start; at < end; at++) hash = (Math.imul(hash, 0x01000193) + block[at]) | 0;
    let known = this.met.get(hash);
    if (!known) {
      const word = block.subarray(start, end);
      const worth = isWellFormed(word) && (isPlainUtf8([onlyBlock(word)]) || this.odd++ < MOST.odd);
      known = { lead: worth ? Math.max(0, this.costs.utf8Lead(word)) : 0, times: 0 };
      if (this.met.size === MOST.remembered) this.met.clear();
      this.met.set(hash, known);
    }
    if (known.times++ < MOST.repeats) this.lead += known.lead;
  }
}

/** Skips, four bytes at a time, to where ASCII, a lead byte and a continuation byte follow one another. */
function nextCandidate(view: DataView, start: number): number {
  if (start === 0) return 0;
  let at = start;
  for (const end = view.byteLength - 5; at <= end; at += 4) {
    const lead = view.getInt32(at, true);
    const next = view.getInt32(at + 1, true);
    const hits = ~view.getInt32(at - 1, true) & lead & (lead << 1) & next & ~(next << 1) & 0x80808080;
    if (hits !== 0) return at + ((31 - Math.clz32(hits & -hits)) >> 3);
  }
  return at;
}
