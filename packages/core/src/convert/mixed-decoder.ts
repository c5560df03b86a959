import { type Decoding, StrictDecoder } from "../encoding/strict-decoder.js";
import type { Encoding } from "../encoding/table.js";
import type { Position } from "../errors.js";
import { concat } from "../io/input.js";
import { LineSplitter, type SplitLine } from "../mixed/line-splitter.js";
import type { Models } from "../model/models.js";

/** Decodes each run of lines in its own encoding. */
export class MixedDecoder implements Decoding {
  private readonly splitter: LineSplitter;
  private lines: SplitLine[] = [];
  private open: { encoding: Encoding; decoder: StrictDecoder } | undefined;
  /** The runs in the last text that was returned, and where each starts in it. */
  private runs: { decoder: StrictDecoder; start: number }[] = [];

  constructor(
    legacy: readonly Encoding[],
    models: Models | undefined,
    private readonly replace = false,
  ) {
    this.splitter = new LineSplitter(legacy, models, (line) => this.lines.push(line));
  }

  write(chunk: Uint8Array, last: boolean): string {
    this.splitter.write(chunk);
    if (last) this.splitter.end();
    const { lines } = this;
    this.lines = [];
    this.runs = [];
    let text = "";
    for (let from = 0, to = 0; from < lines.length; from = to) {
      const { encoding } = lines[from];
      while (to < lines.length && lines[to].encoding === encoding) to++;
      if (this.open?.encoding !== encoding) {
        text += this.close();
        this.open = { encoding, decoder: new StrictDecoder(encoding, this.replace, lines[from]) };
      }
      const { decoder } = this.open;
      this.runs.push({ decoder, start: text.length });
      const closing = to < lines.length || last;
      text += decoder.write(concat(lines.slice(from, to).map(({ bytes }) => bytes)), closing);
      if (closing) this.open = undefined;
    }
    return last ? text + this.close() : text;
  }

  locate(index: number): Position {
    const { decoder, start } = this.runs.findLast((run) => run.start <= index) ?? this.runs[0];
    return decoder.locate(index - start);
  }

  private close(): string {
    return this.open?.decoder.write(new Uint8Array(0), true) ?? "";
  }
}
