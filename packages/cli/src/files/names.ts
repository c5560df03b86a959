/**
 * File names that are not UTF-8. As in Python's PEP 383, each byte that does not decode becomes a lone surrogate
 * from U+DC80, so that every name is a string, survives JSON, and turns back into the same bytes.
 */
import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { sequenceLength } from "#core/internal";

export function nameFromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  let name = "";
  for (let at = 0; at < bytes.length; ) {
    const length = sequenceLength(bytes, at);
    name += length > 0 ? bytes.toString("utf8", at, at + length) : String.fromCharCode(0xdc00 | bytes[at]);
    at += Math.max(1, length);
  }
  return name;
}

const RAW_BYTE = /([\udc80-\udcff])/u;

export const hasRawBytes = (name: string): boolean => RAW_BYTE.test(name);

export const bytesOfName = (name: string): Buffer => Buffer.from(systemPath(name) as string);

/** What to give to `node:fs`. */
export function systemPath(path: string): string | Buffer {
  if (!RAW_BYTE.test(path)) return path;
  return Buffer.concat(
    path.split(RAW_BYTE).map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) & 0xff) : Buffer.from(part))),
  );
}

export function realPath(path: string): string {
  return nameFromBytes(realpathSync.native(systemPath(path), "buffer"));
}

export function splitNames(list: Buffer, separator: string | RegExp): string[] {
  return nameFromBytes(list).split(separator);
}

const COMMAND_LINE = "/proc/self/cmdline";

/** The arguments. Node has put U+FFFD for their raw bytes, but Linux still has them. */
export function exactArguments(): string[] {
  const given = process.argv.slice(2);
  if (!given.some((argument) => argument.includes("\ufffd")) || !existsSync(COMMAND_LINE)) return given;
  return splitNames(readFileSync(COMMAND_LINE), "\0").slice(-given.length - 1, -1);
}
