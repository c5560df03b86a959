import { platform } from "#platform";

/** In a short input, a native search costs more than it saves. */
export function indexOf(bytes: Uint8Array, byte: number, from: number): number {
  if (bytes.length - from > 64) return platform.indexOf(bytes, byte, from);
  for (let at = from; at < bytes.length; at++) if (bytes[at] === byte) return at;
  return -1;
}
