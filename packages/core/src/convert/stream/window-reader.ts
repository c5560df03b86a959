import { resolveEncoding } from "../../encoding/labels.js";
import { ConversionError, type Position } from "../../errors.js";
import { type Passes, runPasses } from "../../io/pass.js";
import { MARK } from "../editor.js";
import { OPENING } from "../holds.js";
import type { DecodeOptions } from "../request.js";
import type { Source } from "../source.js";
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

  constructor(
    { from }: DecodeOptions,
    private readonly plan: () => Passes<Source>,
  ) {
    this.windows = new Windows(OPENING, from === undefined ? undefined : resolveEncoding(from));
  }

  read(window: Window): Part {
    const { bytes, context, start, last } = window;
    const source = within(window, () => runPasses(this.plan(), bytes));
    const { encoding, mixed } = source.findings;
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
}
