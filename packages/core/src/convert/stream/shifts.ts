/** What a stream must mind because UTF-7, HZ and ISO 2022 are made of ASCII bytes. */

import { OPEN, TILDE } from "../../encoding/codecs/hz.js";
import { CSI, ESC, SO } from "../../encoding/codecs/iso2022.js";
import { type Encoding, UTF7 } from "../../encoding/table.js";
import { PLUS, Utf7Validator } from "../../encoding/utf7-validator.js";
import { ConversionError, type Position } from "../../errors.js";
import { type Block, onlyBlock } from "../../io/blocks.js";
import { byteString } from "../../io/input.js";

/** Whether only the next byte tells if this one begins a shift. */
export const needsNext = (byte: number | undefined): boolean => byte === ESC || byte === TILDE;

/** Follows the ASCII that has gone out of a stream, to say which later bytes may yet be read otherwise. */
export class ShiftWatch {
  /** UTF-7 and HZ are possible until a plus sign or a tilde has gone out as itself. */
  private plus = true;
  private tilde = true;

  /** "ESC [" opens a colour; any other escape may be ISO 2022's. */
  opens(byte: number, next: number | undefined): boolean {
    if (byte === ESC) return next !== CSI;
    if (byte === TILDE) return next === OPEN || (this.tilde && (next === TILDE || next === 0x0a || next === 0x0d));
    return byte === SO || (byte === PLUS && this.plus);
  }

  /** Whether some bytes that the detector takes for ASCII are also sound text with shifts, so that more must be seen. */
  isUndecided(held: Uint8Array, wholeLines: boolean): boolean {
    if (!wholeLines && (held.includes(SO) || held.includes(TILDE))) return true;
    if (this.tilde && /~[{~\r\n]/.test(byteString(held)) && !/~[^{}~\r\n]/.test(byteString(held).replaceAll("~~", "")))
      return true;
    if (!this.plus || !held.includes(PLUS)) return false;
    const validator = new Utf7Validator(() => undefined);
    validator.check({ ...onlyBlock(held), last: false });
    return !validator.malformed && !validator.hides;
  }

  passed(ascii: Uint8Array): void {
    this.plus &&= !ascii.includes(PLUS);
    this.tilde &&= !ascii.includes(TILDE);
  }

  /** Whether an encoding would have read what has gone out as something else. */
  rulesOut({ name }: Encoding): boolean {
    return name === "UTF-7" ? !this.plus : name === "HZ-GB-2312" && !this.tilde;
  }
}

/** Input that hides markup is never taken for UTF-7, so a stream that was must fail when it comes to some. */
export class Utf7Guard {
  private readonly validator = new Utf7Validator(() => undefined);

  constructor(private readonly detected: boolean) {}

  check(encoding: Encoding, bytes: Uint8Array, start: Position): void {
    if (encoding !== UTF7 || !this.detected) return;
    const block: Block = { ...onlyBlock(bytes), offset: start.offset, last: false };
    this.validator.check(block);
    if (!this.validator.hides) return;
    const message = `the stream was read as UTF-7, but after byte ${start.offset} a shifted run hides ASCII markup`;
    throw new ConversionError("contradicted", message, start);
  }
}
