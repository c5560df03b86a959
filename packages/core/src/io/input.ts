const tagOf = (value: unknown): string => Object.prototype.toString.call(value);

/** Checks a caller's argument. Tags stand in for `instanceof`, which fails on bytes from another realm. */
export function toBytes(input: Uint8Array | ArrayBuffer): Uint8Array {
  if (input instanceof Uint8Array) return input;
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (/^\[object (Shared)?ArrayBuffer]$/.test(tagOf(input))) return new Uint8Array(input);
  if (typeof input === "string") {
    throw new TypeError("got a string, but that text is already decoded: pass the raw bytes, read with no encoding");
  }
  throw new TypeError(`expected a Uint8Array or an ArrayBuffer, got ${tagOf(input).slice(8, -1)}`);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function concat(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export function stringOf(units: Uint8Array | Uint16Array): string {
  let text = "";
  for (let at = 0; at < units.length; at += 4096) {
    // Spreading would go through an iterator, which is slower.
    text += Reflect.apply(String.fromCharCode, undefined, units.subarray(at, at + 4096));
  }
  return text;
}

/** One character a byte, for matching ASCII syntax in text of unknown encoding. */
export const byteString: (bytes: Uint8Array) => string = stringOf;
