/** Work on bytes that Node, Bun and Deno do natively, and a browser in JavaScript. */
import { isWellFormed } from "../encoding/utf8.js";
import { byteString, viewOf } from "../io/input.js";

// An import would have a bundler look for a polyfill, and Node load everything behind the module's getters.
const native = globalThis.process?.getBuiltinModule?.("node:buffer");

/** On so few bytes, a native call costs more than it saves. */
const FEW_BYTES = 64;

/** gzip ends with it. */
export const gunzippedSize = (bytes: Uint8Array): number => viewOf(bytes).getUint32(bytes.length - 4, true);

function nativeGunzip(bytes: Uint8Array): Uint8Array {
  const size = gunzippedSize(bytes);
  // With room to spare, the output is one chunk, which is not copied.
  return process.getBuiltinModule("node:zlib").gunzipSync(bytes, { chunkSize: size + 64, maxOutputLength: size || 1 });
}

function fromBase64(base64: string): Uint8Array {
  if (native) return native.Buffer.from(base64, "base64");
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** `portableGunzip` is called only where there is no native one. Neither gives more bytes than the gzip trailer states. */
export function findHost(portableGunzip: (bytes: Uint8Array) => Uint8Array) {
  const gunzip = native ? nativeGunzip : portableGunzip;
  return {
    isAscii(bytes: Uint8Array): boolean {
      // The native check reads on to the end, whatever it has met.
      const end = native ? Math.min(bytes.length, FEW_BYTES) : bytes.length;
      for (let at = 0; at < end; at++) if (bytes[at] >= 0x80) return false;
      return !native || end === bytes.length || native.isAscii(bytes);
    },
    isUtf8: (bytes: Uint8Array) => (native && bytes.length > FEW_BYTES ? native.isUtf8(bytes) : isWellFormed(bytes)),
    indexOf(bytes: Uint8Array, byte: number, from: number): number {
      // Buffer's is memchr, and faster than a typed array's.
      if (bytes.length - from > FEW_BYTES)
        return (native?.Buffer ?? Uint8Array).prototype.indexOf.call(bytes, byte, from);
      for (let at = from; at < bytes.length; at++) if (bytes[at] === byte) return at;
      return -1;
    },
    /** One character a byte. */
    latin1: (bytes: Uint8Array): string =>
      native ? native.Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1") : byteString(bytes),
    gunzip,
    /** The bytes that were gzipped and put into base64. */
    expand: (base64: string): Uint8Array => gunzip(fromBase64(base64)),
  };
}
