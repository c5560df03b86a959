/**
 * The detector sees its input in blocks at fixed offsets, each with a little of its neighbours. That is why the
 * answer cannot depend on how a stream was split, and why no stage has to resume in the middle of a character.
 */

export interface Block {
  /** The block is `start` to `end` of these. Up to `BEHIND` bytes before it and `AHEAD` after it are there too. */
  readonly bytes: Uint8Array;
  readonly start: number;
  readonly end: number;
  /** Where `bytes[0]` stands in the input. */
  readonly offset: number;
  readonly last: boolean;
}

const SIZE = 0x10000;
const BEHIND = 64;
const AHEAD = 192;

export interface BlockSink {
  take(block: Block): void;
}

/** Gives out the blocks of `bytes` from `start` while more than a block remains. Returns where the rest starts. */
function feedFullBlocks(bytes: Uint8Array, start: number, offset: number, sink: BlockSink): number {
  let at = start;
  for (; bytes.length - at > SIZE + AHEAD; at += SIZE) {
    const from = Math.max(0, at - BEHIND);
    const window = bytes.subarray(from, at + SIZE + AHEAD);
    sink.take({ bytes: window, start: at - from, end: at - from + SIZE, offset: offset + from, last: false });
  }
  return at;
}

function feedLastBlock(bytes: Uint8Array, start: number, offset: number, sink: BlockSink): void {
  const from = Math.max(0, start - BEHIND);
  const window = from === 0 ? bytes : bytes.subarray(from);
  sink.take({ bytes: window, start: start - from, end: window.length, offset: offset + from, last: true });
}

/** Some bytes as a whole input of one block. */
export function onlyBlock(bytes: Uint8Array): Block {
  return { bytes, start: 0, end: bytes.length, offset: 0, last: true };
}

export function feedWhole(bytes: Uint8Array, sink: BlockSink): void {
  feedLastBlock(bytes, feedFullBlocks(bytes, 0, 0, sink), 0, sink);
}

const CAPACITY = BEHIND + SIZE + AHEAD + 1;

/** Cuts a stream into the same blocks as `feedWhole` does. */
export class BlockStream {
  private buffer = new Uint8Array(0);
  private length = 0;
  private start = 0;
  private offset = 0;

  constructor(private readonly sink: BlockSink) {}

  write(chunk: Uint8Array): void {
    for (let at = 0; at < chunk.length; ) {
      const part = chunk.subarray(at, at + CAPACITY - this.length);
      this.reserve(this.length + part.length);
      this.buffer.set(part, this.length);
      this.length += part.length;
      at += part.length;
      const rest = feedFullBlocks(this.buffer.subarray(0, this.length), this.start, this.offset, this.sink);
      if (rest === this.start) continue;
      this.buffer.copyWithin(0, rest - BEHIND, this.length);
      this.offset += rest - BEHIND;
      this.length -= rest - BEHIND;
      this.start = BEHIND;
    }
  }

  end(): void {
    feedLastBlock(this.buffer.subarray(0, this.length), this.start, this.offset, this.sink);
  }

  private reserve(length: number): void {
    if (length <= this.buffer.length) return;
    const grown = new Uint8Array(Math.min(CAPACITY, Math.max(length, 2 * this.buffer.length)));
    grown.set(this.buffer);
    this.buffer = grown;
  }
}

/** The bytes from `from` to `to` of a block's window, without making a view where that is all of them. */
export function partOf({ bytes }: Block, from: number, to: number): Uint8Array {
  return from === 0 && to === bytes.length ? bytes : bytes.subarray(from, to);
}
