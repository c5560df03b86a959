/** Lines of ISO-2022-JP among other text, as in a mailbox or a log of mail. */
import { platform } from "#platform";
import { detect } from "../detect/detector.js";
import { resolveEncoding } from "../encoding/labels.js";
import type { Encoding } from "../encoding/table.js";
import type { Line } from "../io/lines.js";

const ESC = 0x1b;

/** Whether some bytes switch to a double-byte set. */
export function hasDesignation(bytes: Uint8Array): boolean {
  for (let at = platform.indexOf(bytes, ESC, 0); at >= 0; at = platform.indexOf(bytes, ESC, at + 1)) {
    if (bytes[at + 1] === 0x24) return true;
  }
  return false;
}

/** The encoding of a line that has escape sequences; `unclear` where the line cannot be read by itself. */
export function escapeEncodingOf({ bytes, highBytes }: Line): { encoding: Encoding; unclear: boolean } | undefined {
  if (!hasDesignation(bytes)) return undefined;
  const { encoding, method, malformed } = detect(highBytes > 0 ? bytes.filter((byte) => byte < 0x80) : bytes);
  if (method !== "escape") return undefined;
  const staysShifted = bytes[bytes.lastIndexOf(ESC) + 1] === 0x24;
  return { encoding: resolveEncoding(encoding as string), unclear: highBytes > 0 || staysShifted || !!malformed };
}
