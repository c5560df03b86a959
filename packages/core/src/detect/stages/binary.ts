/** Telling data from text. NUL, escapes and a format's own separator are text; a mixture of controls is not. */
import { isOddControl, ODD_CONTROLS } from "../../io/ascii.js";
import { byteString } from "../../io/input.js";
import { BINARY_CONTROL_KINDS, BINARY_CONTROL_SHARE, HEADER_LENGTH, PROBE_BYTES } from "../../model/parameters.js";

/** Formats that can pass for text: they are mostly text, or can be too small to show their nature. */
const DOCUMENT = /^(?:%PDF-\d\.\d\s*[\r\n%]|!<arch>\n)/;
const SIGNATURES = [
  "GIF87a",
  "GIF89a",
  "\x89PNG",
  "\xff\xd8\xff",
  "RIFF",
  "II*\0",
  "MM\0*",
  "PK\x03\x04",
  "PK\x05\x06",
  "\x1f\x8b\x08",
  "x\x01",
  "x\x9c",
  "x\xda",
  "BZh9",
  "\xfd7zXZ",
  "\x28\xb5\x2f\xfd",
  "7z\xbc\xaf",
  "Rar!",
  "070701",
  "\x7fELF",
  "MZ\x90\0",
  "\0asm\x01",
  "\0\0\0\0 \0\0\0\xff\xff",
  "SQLite format 3\0",
];
/** Signatures further in: tar's, and that of an Embedded OpenType font, whose header has UTF-16 names. */
const LATER_SIGNATURE = /^.{257}ustar(?:\0| {2}\0)|^.{8}[\0-\cB]\0[\cA\cB]\0.{22}LP/s;

export interface Controls {
  /** The number of different odd controls. */
  kinds: number;
  /** Whether there is an odd control or a NUL. */
  any: boolean;
  /** Whether there is a NUL, or more than one kind: enough for input that is no text in any encoding to be binary. */
  suspect: boolean;
  binary: boolean;
}

const NO_CONTROLS: Controls = { kinds: 0, any: false, suspect: false, binary: false };

export function surveyControls(bytes: Uint8Array, from: number, to: number): Controls {
  let present = 0;
  for (let at = from; at < to; at++) present |= Number(bytes[at] < 0x20) << bytes[at];
  if ((present & (ODD_CONTROLS | 1)) === 0) return NO_CONTROLS;
  let odd = 0;
  let nuls = 0;
  for (let at = from; at < to; at++) {
    if (isOddControl(bytes[at])) odd++;
    else if (bytes[at] === 0) nuls++;
  }
  let kinds = 0;
  for (let rest = present & ODD_CONTROLS; rest !== 0; rest &= rest - 1) kinds++;
  return {
    kinds,
    any: true,
    suspect: nuls > 0 || kinds > 1,
    binary: kinds * (nuls > 0 ? 2 : 1) >= BINARY_CONTROL_KINDS && odd > (to - from - nuls) * BINARY_CONTROL_SHARE,
  };
}

/** A length or a version among the first bytes, as in a pickle: text with such a header breaks if it is converted. */
export function hasNumberInHeader(bytes: Uint8Array): boolean {
  const header = bytes.subarray(0, HEADER_LENGTH);
  return header.some((byte, at) => isOddControl(byte) && (header[at - 1] === 0 || header[at + 1] === 0));
}

/** Whether the input opens as a known binary format does. */
export function hasBinarySignature(bytes: Uint8Array, controls: Controls): boolean {
  if (!controls.any && bytes[0] !== 0x25 && bytes[0] !== 0x21) return false;
  const head = byteString(bytes.subarray(0, PROBE_BYTES));
  if (DOCUMENT.test(head)) return true;
  return controls.any && (SIGNATURES.some((mark) => head.startsWith(mark)) || LATER_SIGNATURE.test(head));
}
