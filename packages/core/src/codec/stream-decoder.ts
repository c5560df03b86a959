/** Decodes bytes of unknown encoding as they arrive: passes ASCII on, holds the rest until it can decide, then decodes. */
import { platform } from "#platform";
import { createDetector, detect } from "../detect/detector.js";
import { ASCII, type Encoding, isWide } from "../encodings.js";
import { ConversionError, type Position } from "../errors.js";
import { concat } from "../input.js";
import { resolveEncoding } from "../labels.js";
import type { Detection, Detector, Options } from "../types.js";
import { originOf, readsAs } from "./plan.js";
import { hasEnoughHighBytes, Review, SURE } from "./review.js";
import { StrictDecoder } from "./strict-decoder.js";

export interface DecodeStreamOptions extends Options {
  /** Fail where the decision has to be made below this confidence. The default is 0. */
  minConfidence?: number;
}

/** The most that is held back for a decision. */
const MOST_HELD = 0x10000;
/** Within this many bytes, a control character can be the first sign of UTF-16 or of binary data. */
const HEAD = 512;
/** This much of what was passed on is kept: it may hold a declaration. */
const OPENING = 2048;

const NOTHING = new Uint8Array(0);
const ESC = 0x1b;

const isWideAnswer = ({ encoding }: Detection): boolean => encoding !== null && isWide(resolveEncoding(encoding));

export class StreamDecoder {
  private readonly whole: Detector;
  private readonly review: Review;
  private decoder = new StrictDecoder(ASCII);
  /** How many bytes have gone to the decoder. */
  private offset = 0;
  private opening: Uint8Array = NOTHING;
  private held: Uint8Array[] = [];
  private heldLength = 0;
  private nextTry = 0;
  private decision: { encoding: Encoding; offset: number } | undefined;

  constructor(
    private readonly options: DecodeStreamOptions,
    private readonly onDecision: (detection: Detection) => void,
  ) {
    this.whole = createDetector(options);
    this.review = new Review(options);
  }

  write(chunk: Uint8Array): string {
    let text = "";
    for (let at = 0; at < chunk.length; ) {
      const part = chunk.subarray(at, at + MOST_HELD - this.heldLength);
      at += part.length;
      this.whole.write(part);
      if (this.decision?.encoding.family === "single") this.reconsider(part, this.decision);
      text += this.decision ? this.decode(part, false) : this.hold(part);
    }
    return text;
  }

  end(): string {
    const detection = this.whole.end();
    if (!this.decision) return this.decide(detection, true);
    const { encoding, offset } = this.decision;
    const text = this.decode(NOTHING, true);
    if (detection.confidence < SURE.confidence || readsAs(detection, encoding)) return text;
    // The evidence came in chunks that were each too small to show it.
    const rival = resolveEncoding(detection.encoding as string);
    throw contradiction(encoding, rival, { offset: this.review.firstDifference(encoding, rival) ?? offset, line: 0 });
  }

  private hold(part: Uint8Array): string {
    const length = this.heldLength === 0 ? this.passable(part) : 0;
    const text = length > 0 ? this.pass(part.subarray(0, length)) : "";
    if (length === part.length) return text;
    this.held.push(new Uint8Array(part.subarray(length)));
    this.heldLength += part.length - length;
    if (this.heldLength < this.nextTry) return text;
    // Tries grow further apart, so that tiny chunks do not make the work quadratic.
    this.nextTry = Math.min(MOST_HELD, this.heldLength * 1.25);

    const bytes = concat([this.opening, ...this.held]);
    const detection = detect(bytes, this.options);
    const full = this.heldLength === MOST_HELD;
    const escapeOpen = bytes.subarray(-2).includes(ESC);
    if (detection.method === "ascii" && (full || (bytes.length >= HEAD && !escapeOpen)))
      return text + this.pass(this.release());
    // Only its fourth byte tells a UTF-16 mark from a UTF-32 one.
    const evident = detection.bom
      ? bytes.length >= 4
      : isWideAnswer(detection)
        ? bytes.length >= 2 * SURE.highBytes
        : detection.method === "escape" || hasEnoughHighBytes(bytes);
    return full || (evident && detection.confidence >= SURE.confidence) ? text + this.decide(detection, false) : text;
  }

  /** How many bytes at the start of a part are ASCII whatever the encoding turns out to be. */
  private passable(part: Uint8Array): number {
    const early = this.offset < HEAD;
    const stop = part.findIndex((byte, at) => {
      // "ESC [" opens a colour; any other escape may be ISO-2022-JP's.
      if (byte === ESC) return part[at + 1] !== 0x5b;
      return byte >= 0x80 || (early && byte < 0x20 && (byte < 0x09 || byte > 0x0d));
    });
    if (stop < 0) return part.length;
    if (!early) return stop;
    // UTF-16 can open with bytes that look like ASCII.
    const detection = detect(concat([this.opening, part]), this.options);
    return this.offset + stop < 4 || detection.encoding === null || isWideAnswer(detection) ? 0 : stop;
  }

  private pass(bytes: Uint8Array): string {
    if (this.offset < OPENING) this.opening = concat([this.opening, bytes.subarray(0, OPENING - this.offset)]);
    return this.decode(bytes, false);
  }

  private release(): Uint8Array {
    const bytes = concat(this.held);
    this.held = [];
    this.heldLength = this.nextTry = 0;
    return bytes;
  }

  private decide(detection: Detection, last: boolean): string {
    const encoding = originOf(detection, undefined, { minConfidence: this.options.minConfidence ?? 0 }) as Encoding;
    this.decision = { encoding, offset: this.offset };
    const text = isWide(encoding) ? this.restart(encoding, last) : this.switchTo(encoding).decode(this.release(), last);
    this.onDecision(detection);
    return detection.bom ? text.slice(1) : text;
  }

  /** Reads from the first byte again. That is only right if what went out as ASCII is also how the text begins. */
  private restart(encoding: Encoding, last: boolean): string {
    const sent = platform.iconv().decode(this.opening, ASCII.name);
    const kept = this.offset === sent.length;
    this.decoder = new StrictDecoder(encoding);
    const text = kept ? this.decode(concat([this.opening, this.release()]), last) : "";
    if (!kept || !text.startsWith(sent)) throw contradiction(ASCII, encoding, { offset: 0, line: 1 });
    return text.slice(sent.length);
  }

  private switchTo(encoding: Encoding): this {
    this.decoder = new StrictDecoder(encoding, false, this.decoder.locate(Number.POSITIVE_INFINITY));
    return this;
  }

  private decode(bytes: Uint8Array, last: boolean): string {
    if (this.decision?.encoding.family === "single") this.review.note(bytes, this.offset);
    this.offset += bytes.length;
    return this.decoder.write(bytes, last);
  }

  private reconsider(part: Uint8Array, decision: { encoding: Encoding }): void {
    const rival = this.review.rivalIn(part, decision.encoding);
    if (rival?.family === "single" && this.review.firstDifference(decision.encoding, rival) === undefined) {
      // A kindred code page that gives the same text so far simply takes over.
      decision.encoding = rival;
      this.switchTo(rival);
    } else if (rival && hasEnoughHighBytes(part)) {
      this.decoder.write(part, false);
      throw contradiction(decision.encoding, rival, this.decoder.locate(part.findIndex((byte) => byte >= 0x80)));
    }
  }
}

function contradiction(taken: Encoding, rival: Encoding, position: Position): ConversionError {
  const message = `the stream was read as ${taken.name}, but from byte ${position.offset} it is ${rival.name}`;
  return new ConversionError("contradicted", message, position);
}
