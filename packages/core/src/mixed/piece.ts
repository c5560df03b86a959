import type { Encoding } from "../encoding/table.js";
import type { Line } from "../io/lines.js";

/** A line of a mixed input, or a part of one, with its encoding. */
export interface Piece extends Line {
  encoding: Encoding;
  /** How many nats the next best encoding is behind on this piece alone. Negative where the neighbours overruled it. */
  lead: number;
  /** Set where the bytes are in none of the encodings, or could be cut elsewhere. */
  unclear?: boolean;
}

/** Gives out the pieces of its input in order. They do not depend on how the input is split. */
export interface Splitter {
  write(chunk: Uint8Array): void;
  end(): void;
}
