import type iconv from "iconv-lite";

/** What differs between running under Node and running from a bundle. `#platform` resolves to one or the other. */
export interface Platform {
  isAscii(bytes: Uint8Array): boolean;
  isUtf8(bytes: Uint8Array): boolean;
  indexOf(bytes: Uint8Array, byte: number, from: number): number;
  /** One character a byte. */
  latin1(bytes: Uint8Array): string;
  iconv(): Pick<typeof iconv, "getDecoder" | "getEncoder" | "decode" | "encode">;
  unpack(bytes: Uint8Array): unknown;
  /** The content of the model file that ships with the package. */
  builtInModels(): Uint8Array;
}
