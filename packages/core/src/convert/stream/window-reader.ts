import { decodeAs } from "../../encoding/codecs/index.js";
import { resolveEncoding } from "../../encoding/labels.js";
import { StrictDecoder } from "../../encoding/strict-decoder.js";
import { type Encoding, ISO_2022_JP } from "../../encoding/table.js";
import { ConversionError, type Position } from "../../errors.js";
import { type Passes, runPasses } from "../../io/pass.js";
import { MARK } from "../editor.js";
import { OPENING } from "../holds.js";
import type { DecodeOptions } from "../request.js";
import type { Source } from "../source.js";
import { Utf7Guard } from "./shifts.js";
import { contradiction, positionIn, type Window, Windows, within } from "./windows.js";

/** The new bytes of a window, read. */
export interface Part {
  source: Source;
  bytes: Uint8Array;
  /** Without a byte order mark. */
  text: string;
  last: boolean;
  locate(index: number): Position;
}

/** Reads a stream in large windows, each as the planner says. One that fits in a window is read as it is in memory. */
export class WindowReader {
  readonly windows: Windows;
  private taken = "US-ASCII";
  /** Set once the stream is in an encoding with shifts, whose state runs on from one window into the next. */
  private shifting: { source: Source; decoder: StrictDecoder } | undefined;
  private readonly guard: Utf7Guard;

  constructor(
    private readonly options: DecodeOptions,
    private readonly plan: () => Passes<Source>,
  ) {
    const { from } = options;
    this.guard = new Utf7Guard(from === undefined);
    this.windows = new Windows(OPENING, from === undefined ? undefined : resolveEncoding(from));
  }

  read(window: Window): Part {
    const { bytes, context, start, last } = window;
    const source = this.shifting?.source ?? within(window, () => runPasses(this.plan(), bytes));
    const { encoding, mixed } = source.findings;
    // Lines of ISO-2022-JP stand alone, and can have other lines among them.
    if (source.encoding?.family === "escape" && !(this.options.mixed && source.encoding === ISO_2022_JP))
      return this.readShifting(window, source, source.encoding);
    if (mixed?.strayReturns && !last) {
      throw new ConversionError("too-large", `too large: a stream can mend rewritten line ends in ${OPENING} bytes`);
    }
    const decoding = source.open();
    const whole = within(window, () => decoding.write(bytes, true));
    const mark = source.encoding && whole.startsWith(MARK) ? 1 : 0;
    if (!whole.startsWith(context.text, mark)) throw contradiction(this.taken, encoding as string, start);
    this.taken = encoding as string;
    if (!last) this.windows.remember(window, source);
    const skipped = mark + context.text.length;
    const locate = (index: number): Position => positionIn(window, decoding.locate(skipped + index));
    return { source, bytes: bytes.subarray(context.length), text: whole.slice(skipped), last, locate };
  }

  private readShifting({ bytes: all, context, start, last }: Window, found: Source, encoding: Encoding): Part {
    if (!this.shifting) {
      if (decodeAs(all.subarray(0, context.length), encoding) !== context.text)
        throw contradiction(this.taken, encoding.name, start);
      // The window may end inside a character. Real damage fails the stream when it is decoded.
      const { malformed: _, ...findings } = found.findings;
      this.shifting = {
        source: { ...found, findings },
        decoder: new StrictDecoder(encoding, this.options.replace, start),
      };
    }
    const { source, decoder } = this.shifting;
    const bytes = all.subarray(context.length);
    this.guard.check(encoding, bytes, start);
    const text = decoder.write(bytes, last);
    const mark = start.offset === 0 && text.startsWith(MARK) ? 1 : 0;
    return { source, bytes, text: text.slice(mark), last, locate: (index) => decoder.locate(index + mark) };
  }
}
