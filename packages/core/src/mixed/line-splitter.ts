/**
 * Gives each line of a mixed file its encoding. Changing encoding between lines has a price, so a line that could
 * be either goes with its neighbours: the cheapest path through all lines is found as in Viterbi's algorithm.
 */

import { hasPair, PAIR_LENGTH } from "../encoding/codecs/cesu8.js";
import { decodeAs } from "../encoding/codecs/index.js";
import { ASCII, CESU8, type Encoding } from "../encoding/table.js";
import type { Position } from "../errors.js";
import type { Line } from "../io/lines.js";
import type { Models } from "../model/models.js";
import { escapeEncodingOf } from "./escapes.js";
import { fieldsOf } from "./fields.js";
import { LineCosts } from "./line-costs.js";
import type { Piece, Splitter } from "./piece.js";
import { SegmentReader, type WideParts } from "./segments.js";
import { DECISIVE } from "./weigh.js";

/** In nats. */
const CHANGE = 3.5;
/** Lines wait for a later one to settle them, but not more than this many bytes of them. */
const MOST_WAITING = 1 << 20;
const BYTES_PER_WAITING_LINE = 256;

/** What a mixed input can have in it, besides UTF-8 and escape sequences. */
export interface Layout {
  legacy: readonly Encoding[];
  wide?: WideParts;
}

interface Waiting {
  piece: Piece;
  /** Undefined for a piece whose encoding is known. */
  costs: number[] | undefined;
  /** For each encoding here, the encoding of the line before on the cheapest path. */
  from: number[] | undefined;
}

export class LineSplitter implements Splitter {
  private readonly reader: SegmentReader;
  private readonly costs: LineCosts;
  /** The cost of the cheapest path that ends in each encoding. */
  private paths: number[];
  private waiting: Waiting[] = [];
  private waitingBytes = 0;

  constructor(
    { legacy, wide }: Layout,
    models: Models | undefined,
    private readonly onPiece: (piece: Piece) => void,
    start?: Position,
  ) {
    this.reader = new SegmentReader(
      wide,
      (line) => this.takeLine(line),
      (piece) => this.take(piece),
      start,
    );
    this.costs = new LineCosts(legacy, models);
    this.paths = this.costs.encodings.map(() => 0);
  }

  write(chunk: Uint8Array): void {
    this.reader.write(chunk);
  }

  end(): void {
    this.reader.end();
    this.release();
  }

  private takeLine(whole: Line): void {
    const escaped = escapeEncodingOf(whole);
    if (escaped) {
      this.take({ ...whole, ...escaped, lead: DECISIVE });
      return;
    }
    // CESU-8 would be cut up into UTF-8 and some code page.
    if (whole.highBytes >= PAIR_LENGTH && hasPair(whole.bytes)) {
      this.take({
        ...whole,
        encoding: CESU8,
        lead: DECISIVE,
        unclear: decodeAs(whole.bytes, CESU8).includes("\ufffd"),
      });
      return;
    }
    for (const { bytes, highBytes, offset, line } of whole.highBytes > 0 ? fieldsOf(whole, this.costs) : [whole]) {
      const costs = highBytes > 0 ? this.costs.of(bytes, highBytes) : undefined;
      this.take({ bytes, highBytes, offset, line, encoding: ASCII, lead: 0 }, costs);
    }
  }

  private take(piece: Piece, costs?: number[]): void {
    let from: number[] | undefined;
    if (costs) {
      const best = this.paths.indexOf(0);
      from = this.paths.map((path, state) => (path <= CHANGE ? state : best));
      const paths = this.paths.map((path, state) => Math.min(path, CHANGE) + costs[state]);
      const least = Math.min(...paths);
      this.paths = paths.map((path) => path - least);
    }
    this.waiting.push({ piece, costs, from });
    this.waitingBytes += piece.bytes.length + BYTES_PER_WAITING_LINE;
    // Once all others are more than a change behind, every future path runs through the best.
    const settled = this.paths.filter((path) => path <= CHANGE).length === 1;
    if (settled || (!costs && this.waiting.length === 1) || this.waitingBytes > MOST_WAITING) this.release();
    else piece.bytes = new Uint8Array(piece.bytes);
  }

  private release(): void {
    for (let at = this.waiting.length - 1, state = this.paths.indexOf(0); at >= 0; at--) {
      const { piece, costs, from } = this.waiting[at];
      if (!costs || !from) continue;
      piece.encoding = this.costs.encodings[state];
      piece.lead = Math.min(DECISIVE + costs[state], ...costs.filter((_, other) => other !== state)) - costs[state];
      state = from[state];
    }
    for (const { piece } of this.waiting) this.onPiece(piece);
    this.waiting = [];
    this.waitingBytes = 0;
  }
}
