/** Lines of ISO 2022 among other text, as in a mailbox or a log of mail. */

import { platform } from "#platform";
import { detect } from "../detect/detector.js";
import { decodeAs } from "../encoding/codecs/index.js";
import { ESC } from "../encoding/codecs/iso2022.js";
import { resolveEncoding } from "../encoding/labels.js";
import { type Encoding, ISO_2022_KR } from "../encoding/table.js";
import { concat } from "../io/input.js";
import type { Line } from "../io/lines.js";

/** Whether some bytes switch to a double-byte set, or to half-width kana. */
export function hasDesignation(bytes: Uint8Array): boolean {
  for (let at = platform.indexOf(bytes, ESC, 0); at >= 0; at = platform.indexOf(bytes, ESC, at + 1)) {
    if (bytes[at + 1] === 0x24 || (bytes[at + 1] === 0x28 && bytes[at + 2] === 0x49)) return true;
  }
  return false;
}

/** The encoding of a line that has escape sequences; `unclear` where the line cannot be read by itself. */
export function escapeEncodingOf({ bytes, highBytes }: Line): { encoding: Encoding; unclear: boolean } | undefined {
  if (!hasDesignation(bytes)) return undefined;
  const { encoding, method, malformed } = detect(highBytes > 0 ? bytes.filter((byte) => byte < 0x80) : bytes);
  if (method !== "escape") return undefined;
  const row = resolveEncoding(encoding as string);
  // Korean's one designation holds for later lines, which have no sign of their own.
  const staysShifted = row === ISO_2022_KR || !decodeAs(concat([bytes, Uint8Array.of(0x41)]), row).endsWith("A");
  return { encoding: row, unclear: highBytes > 0 || staysShifted || !!malformed };
}
