/** Decoding bytes of unknown encoding as they arrive. */
import { platform } from "#platform";
import { createDetector, detect } from "../detect/detector.js";
import { ASCII, type Encoding, isWide } from "../encodings.js";
import { ConversionError, describePosition, type Position } from "../errors.js";
import { concat, toBytes } from "../input.js";
import { resolveEncoding } from "../labels.js";
import type { Detection, Detector, Options } from "../types.js";
import { originOf, readsAs } from "./plan.js";
import { StrictDecoder } from "./strict-decoder.js";

export interface DecodeStreamOptions extends Options {
  /** Fail where the decision has to be made below this confidence. The default is 0. */
  minConfidence?: number;
}

export interface DecodeStream extends TransformStream<Uint8Array, string> {
  /** The decision, as soon as it is made; for pure ASCII, at the end. Rejects if the stream fails before that. */
  readonly detection: Promise<Detection>;
}

/** The most that is held back for a decision. */
const MOST_HELD = 0x10000;
/** An earlier decision, or a contradiction of one, takes this confidence on this many non-ASCII bytes. */
const SURE = { confidence: 0.9999, highBytes: 16 };
/** This much of the start is kept: it may hold a declaration, or turn out to have been UTF-16. */
const OPENING = 2048;

const countHigh = (bytes: Uint8Array): number => bytes.reduce((count, byte) => count + (byte >> 7), 0);

class StreamDecoder {
  private readonly whole: Detector;
  private held: Uint8Array[] = [];
  private heldLength = 0;
  private nextTry = 0;
  /** What has gone out as ASCII: its start, and its length. */
  private opening: Uint8Array = new Uint8Array(0);
  private passed = 0;
  private decoder = new StrictDecoder(ASCII);
  private encoding: Encoding | undefined;
  /** Under a single-byte encoding, where each non-ASCII byte first stood. */
  private readonly firstOffsets = new Map<number, number>();
  private offset = 0;

  constructor(
    private readonly options: DecodeStreamOptions,
    private readonly onDecision: (detection: Detection) => void,
  ) {
    this.whole = createDetector(options);
  }

  write(chunk: Uint8Array): string {
    let text = "";
    for (let at = 0; at < chunk.length; at += MOST_HELD) {
      const part = chunk.subarray(at, at + MOST_HELD);
      this.whole.write(part);
      text += this.encoding ? this.decode(part, false) : this.hold(part);
    }
    return text;
  }

  end(): string {
    const detection = this.whole.end();
    if (!this.encoding) return this.decide(detection, true);
    const text = this.decoder.write(new Uint8Array(0), true);
    if (detection.confidence >= SURE.confidence && !readsAs(detection, this.encoding)) {
      const rival = resolveEncoding(detection.encoding as string);
      throw this.contradiction(rival, { offset: this.firstDifference(rival) ?? this.passed, line: 0 });
    }
    return text;
  }

  private hold(part: Uint8Array): string {
    const length = this.heldLength === 0 ? this.passable(part) : 0;
    const text = length > 0 ? this.pass(part.subarray(0, length)) : "";
    if (length === part.length) return text;
    this.held.push(new Uint8Array(part.subarray(length)));
    this.heldLength += part.length - length;
    if (this.heldLength < this.nextTry) return text;
    this.nextTry = Math.min(MOST_HELD, this.heldLength * 1.25);

    const held = concat(this.held);
    const detection = detect(concat([this.opening, held]), this.options);
    if (detection.method === "ascii" && this.passed + held.length >= OPENING / 4 && !held.subarray(-2).includes(0x1b)) {
      this.held = [];
      this.heldLength = this.nextTry = 0;
      return text + this.pass(held);
    }
    // A mark is only certain once the fourth byte has told UTF-16 from UTF-32.
    const evident = detection.bom ? held.length >= 4 : countHigh(held) >= SURE.highBytes || held.length >= OPENING;
    const sure =
      evident &&
      detection.confidence >= SURE.confidence &&
      (detection.bom ||
        countHigh(held) >= SURE.highBytes ||
        detection.method === "escape" ||
        isWide(resolveEncoding(detection.encoding as string)));
    return sure || this.heldLength >= MOST_HELD ? text + this.decide(detection, false) : text;
  }

  /** How many bytes at the start of a part are ASCII whatever the encoding turns out to be. */
  private passable(part: Uint8Array): number {
    const opening = this.passed < OPENING / 4;
    const stop = part.findIndex(
      (byte, at) =>
        byte >= 0x80 ||
        (byte === 0x1b ? part[at + 1] !== 0x5b : opening && byte < 0x20 && (byte < 0x09 || byte > 0x0d)),
    );
    if (stop < 0) return part.length;
    if (!opening) return stop;
    // UTF-16 can open with bytes that look like ASCII.
    const { encoding } = detect(concat([this.opening, part]), this.options);
    return encoding === null || isWide(resolveEncoding(encoding)) || this.passed + stop < 4 ? 0 : stop;
  }

  private pass(bytes: Uint8Array): string {
    if (this.passed < OPENING) this.opening = concat([this.opening, bytes.subarray(0, OPENING - this.passed)]);
    this.passed += bytes.length;
    return this.decoder.write(bytes, false);
  }

  private decide(detection: Detection, last: boolean): string {
    const encoding = originOf(detection, undefined, { minConfidence: this.options.minConfidence ?? 0 }) as Encoding;
    const held = concat(this.held);
    this.held = [];
    this.encoding = encoding;
    let text: string;
    if (isWide(encoding) && this.passed > 0) {
      const sent = platform.iconv().decode(this.opening, ASCII.name);
      this.decoder = new StrictDecoder(encoding);
      text = this.decode(concat([this.opening, held]), last);
      if (this.passed > sent.length || !text.startsWith(sent))
        throw this.contradiction(encoding, { offset: 0, line: 1 }, ASCII);
      text = text.slice(sent.length);
    } else {
      this.decoder = new StrictDecoder(encoding, false, this.decoder.locate(Number.POSITIVE_INFINITY));
      this.offset = this.passed;
      text = this.decode(held, last);
    }
    this.onDecision(detection);
    return detection.bom ? text.slice(1) : text;
  }

  private decode(bytes: Uint8Array, last: boolean): string {
    if (this.encoding?.family === "single") this.review(bytes);
    this.offset += bytes.length;
    return this.decoder.write(bytes, last);
  }

  /** Any byte is valid in most single-byte encodings, so only the text can show that the decision was wrong. */
  private review(bytes: Uint8Array): void {
    const encoding = this.encoding as Encoding;
    if (platform.isAscii(bytes)) return;
    const verdict = detect(bytes, { ...this.options, prefer: [encoding.name] });
    if (
      this.firstOffsets.size > 0 &&
      verdict.confidence >= SURE.confidence &&
      !verdict.malformed &&
      !readsAs(verdict, encoding)
    ) {
      const rival = resolveEncoding(verdict.encoding as string);
      const start = this.decoder.locate(Number.POSITIVE_INFINITY);
      // A kindred code page that gives the same text so far simply takes over.
      const kindred = rival.family === "single" && this.firstDifference(rival) === undefined;
      this.decoder = new StrictDecoder(kindred ? rival : encoding, false, start);
      if (kindred) this.encoding = rival;
      else if (countHigh(bytes) >= SURE.highBytes) {
        this.decoder.write(bytes, false);
        throw this.contradiction(rival, this.decoder.locate(bytes.findIndex((byte) => byte >= 0x80)));
      }
    }
    bytes.forEach((byte, at) => {
      if (byte >= 0x80 && !this.firstOffsets.has(byte)) this.firstOffsets.set(byte, this.offset + at);
    });
  }

  private firstDifference(rival: Encoding): number | undefined {
    const read = (byte: number, { name }: Encoding): string => platform.iconv().decode(Uint8Array.of(byte), name);
    return [...this.firstOffsets].find(([byte]) => read(byte, rival) !== read(byte, this.encoding as Encoding))?.[1];
  }

  private contradiction(rival: Encoding, position: Position, taken = this.encoding as Encoding): ConversionError {
    const where = position.line > 0 ? describePosition(position) : `byte ${position.offset}`;
    return new ConversionError(
      "mixed",
      `the stream was read as ${taken.name}, but is ${rival.name} from ${where}`,
      position,
    );
  }
}

/** A transform from bytes to text, for `pipeThrough` and for Node's `pipeline` alike. */
export function createDecodeStream(options: DecodeStreamOptions = {}): DecodeStream {
  let settle: { resolve(detection: Detection): void; reject(error: unknown): void };
  const detection = new Promise<Detection>((resolve, reject) => {
    settle = { resolve, reject };
  });
  // The stream reports the same error, so nobody has to await this.
  detection.catch(() => undefined);
  const decoder = new StreamDecoder(options, (decision) => settle.resolve(decision));
  const emit = (controller: TransformStreamDefaultController<string>, step: () => string): void => {
    try {
      const text = step();
      if (text !== "") controller.enqueue(text);
    } catch (error) {
      settle.reject(error);
      throw error;
    }
  };
  const stream = new TransformStream<Uint8Array, string>({
    transform: (chunk, controller) => emit(controller, () => decoder.write(toBytes(chunk))),
    flush: (controller) => emit(controller, () => decoder.end()),
  });
  return Object.assign(stream, { detection });
}
