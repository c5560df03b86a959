/**
 * Decodes bytes of unknown encoding as they arrive. Whatever reads the same under every encoding still possible goes
 * out at once: at first that is ASCII. Any other byte is held, with what follows it, until a decision can be made.
 */
import { platform } from "#platform";
import { createDetector, detect } from "../../detect/detector.js";
import { HEAD } from "../../detect/stages/wide-costs.js";
import { DECLARATION_REACH } from "../../encoding/declaration.js";
import { resolveEncoding } from "../../encoding/labels.js";
import { StrictDecoder } from "../../encoding/strict-decoder.js";
import { ASCII, type Encoding, isWide } from "../../encoding/table.js";
import { ConversionError, type Position } from "../../errors.js";
import { concat } from "../../io/input.js";
import type { Detection, Detector, Options } from "../../types.js";
import { originOf } from "../plan.js";
import { Decision, ENOUGH_HIGH_BYTES, hasEnoughHighBytes } from "./decision.js";

export interface DecodeStreamOptions extends Options {
  /** Fail where a decision has to be made below this confidence. The default is 0. */
  minConfidence?: number;
}

/** The most that is held back for a decision, and the confidence that an earlier one takes. */
const MOST_HELD = 0x10000;
const SURE = 0.9999;

const NOTHING = new Uint8Array(0);
const ESC = 0x1b;

const isWideAnswer = ({ encoding }: Detection): boolean => encoding !== null && isWide(resolveEncoding(encoding));

export class StreamDecoder {
  private readonly whole: Detector;
  private decoder = new StrictDecoder(ASCII);
  /** How many bytes have gone to the decoder. */
  private offset = 0;
  private opening: Uint8Array = NOTHING;
  private held: Uint8Array[] = [];
  private heldLength = 0;
  private nextTry = 0;
  private decision: Decision | undefined;

  constructor(
    private readonly options: DecodeStreamOptions,
    private readonly onDecision: (detection: Detection) => void,
  ) {
    this.whole = createDetector(options);
  }

  write(chunk: Uint8Array): string {
    let text = "";
    for (let at = 0; at < chunk.length; ) {
      const part = chunk.subarray(at, at + MOST_HELD - this.heldLength);
      at += part.length;
      this.whole.write(part);
      const clear = this.heldLength > 0 ? 0 : (this.decision?.covers(part) ?? this.asciiIn(part));
      if (clear > 0) text += this.pass(part.subarray(0, clear));
      if (clear < part.length) text += this.hold(part.subarray(clear));
    }
    return text;
  }

  end(): string {
    const detection = this.whole.end();
    if (!this.decision) return this.decide(detection, NOTHING, true);
    const text = this.heldLength > 0 ? this.decide(...this.examine(), true) : this.decode(NOTHING, true);
    // The evidence can come in chunks that are each too small to show it.
    const rival = this.decision.rivalIn(detection);
    if (rival) throw contradiction(this.decision.encoding, rival, { offset: this.decision.offset, line: 0 });
    return text;
  }

  /** How many bytes at the start of a part are ASCII whatever the encoding turns out to be. */
  private asciiIn(part: Uint8Array): number {
    // In the head, a control character can be the first sign of UTF-16 or of binary data.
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
    const { decision } = this;
    if (!decision && this.offset < DECLARATION_REACH)
      this.opening = concat([this.opening, bytes.subarray(0, DECLARATION_REACH - this.offset)]);
    const text = this.decode(bytes, false);
    const rival = decision?.rivalInChunk(bytes, this.options);
    if (!decision || !rival) return text;
    throw contradiction(decision.encoding, rival, this.decoder.locate(bytes.findIndex((byte) => byte >= 0x80)));
  }

  private hold(part: Uint8Array): string {
    this.held.push(new Uint8Array(part));
    this.heldLength += part.length;
    if (this.heldLength < this.nextTry) return "";
    // Tries grow further apart, so that tiny chunks do not make the work quadratic.
    this.nextTry = Math.min(MOST_HELD, this.heldLength * 1.25);

    const [detection, bytes] = this.examine();
    const full = this.heldLength === MOST_HELD;
    const onlyAscii = detection.method === "ascii" && bytes.length >= HEAD;
    if (onlyAscii && (full || !bytes.subarray(-2).includes(ESC))) return this.pass(this.release());
    return full || (detection.confidence >= SURE && isEnough(detection, bytes))
      ? this.decide(detection, bytes, false)
      : "";
  }

  /** Detects on what is held and what is known before it. After a decision, only the encodings tied in it compete. */
  private examine(): [Detection, Uint8Array] {
    const { decision, options } = this;
    if (!decision) {
      const bytes = concat([this.opening, ...this.held]);
      return [detect(bytes, options), bytes];
    }
    const bytes = concat([decision.evidence, Uint8Array.of(0x0a), ...this.held]);
    return [detect(bytes, { ...options, include: decision.tied }), bytes];
  }

  private release(): Uint8Array {
    const bytes = concat(this.held);
    this.held = [];
    this.heldLength = this.nextTry = 0;
    return bytes;
  }

  private decide(found: Detection, evidence: Uint8Array, last: boolean): string {
    // The held bytes may end inside a character. Real damage fails the stream when it is decoded.
    const { malformed, ...detection } = found;
    const encoding = originOf(last ? found : detection, undefined, {
      minConfidence: this.options.minConfidence ?? 0,
    }) as Encoding;
    this.decision = new Decision(encoding, detection, evidence, this.offset);
    if (!isWide(encoding))
      this.decoder = new StrictDecoder(encoding, false, this.decoder.locate(Number.POSITIVE_INFINITY));
    const text = isWide(encoding) ? this.restart(encoding, last) : this.decode(this.release(), last);
    this.onDecision(detection);
    return detection.bom ? text.slice(1) : text;
  }

  /** Reads from the first byte again. That is only right if what went out as ASCII is also how the text begins. */
  private restart(encoding: Encoding, last: boolean): string {
    const sent = platform.iconv().decode(this.opening, ASCII.name);
    const kept = this.offset === sent.length;
    this.decoder = new StrictDecoder(encoding);
    const text = kept ? this.decode(concat([this.opening, this.release()]), last) : "";
    if (!kept || !text.startsWith(sent)) throw contradiction(ASCII, encoding.name, { offset: 0, line: 1 });
    return text.slice(sent.length);
  }

  private decode(bytes: Uint8Array, last: boolean): string {
    this.offset += bytes.length;
    return this.decoder.write(bytes, last);
  }
}

/** Whether so few bytes can bear a confident answer. Only its fourth byte tells a UTF-16 mark from a UTF-32 one. */
function isEnough(detection: Detection, bytes: Uint8Array): boolean {
  if (detection.bom) return bytes.length >= 4;
  if (isWideAnswer(detection)) return bytes.length >= 2 * ENOUGH_HIGH_BYTES;
  return detection.method === "escape" || hasEnoughHighBytes(bytes);
}

function contradiction(taken: Encoding, rival: string, position: Position): ConversionError {
  const message = `the stream was read as ${taken.name}, but from byte ${position.offset} it is ${rival}`;
  return new ConversionError("contradicted", message, position);
}
