/** Which of all the encodings an input is not valid in. It is asked of every file in a tree, so few of them decode it. */
import { faultOf, findFault } from "../convert/source.js";
import { StrictDecoder } from "../encoding/strict-decoder.js";
import { ASCII, type Encoding, UTF8 } from "../encoding/table.js";
import { type Filter, type Passes, readThrough, through } from "../io/pass.js";

/**
 * A reading that has U+FFFD counts as invalid, since a decoder that throws is slow. The encodings that are `likely`
 * get the strict test too, in case the text really has that character.
 */
export function* findInvalid(encodings: readonly Encoding[], likely: readonly Encoding[]): Passes<Set<Encoding>> {
  const { seen, size } = yield* takeInventory();
  const high = seen.some((byte) => byte >= 0x80);
  const surrogates = seen.some((byte) => (byte & 0xf8) === 0xd8);
  const invalid: Encoding[] = [];
  const multiByte: Encoding[] = [];
  const others: Encoding[] = [];
  for (const encoding of encodings) {
    const { family } = encoding;
    const alone = charactersIn(encoding);
    if (seen.every((byte) => alone[byte])) continue;
    if (family === "single" || encoding === ASCII || (family === "escape" && high)) invalid.push(encoding);
    else if (family === "double" || encoding === UTF8) multiByte.push(encoding);
    else if (family !== "utf16" || surrogates) others.push(encoding);
    else if (size % 2 === 1) invalid.push(encoding);
  }
  if (multiByte.length > 0) invalid.push(...(yield* through(findReplacing(multiByte), withoutAscii)));
  if (others.length > 0) invalid.push(...(yield* findReplacing(others)));

  const result = new Set(invalid);
  for (const encoding of likely) {
    if (result.has(encoding) && !(yield* findFault(new StrictDecoder(encoding)))) result.delete(encoding);
  }
  return result;
}

function* takeInventory(): Passes<{ seen: number[]; size: number }> {
  const met = new Uint8Array(256);
  const seen: number[] = [];
  let size = 0;
  yield {
    write(chunk): void {
      size += chunk.length;
      for (let at = 0; at < chunk.length; at++) met[chunk[at]] = 1;
    },
  };
  for (let byte = 0; byte < 256; byte++) if (met[byte]) seen.push(byte);
  return { seen, size };
}

const characters = new Map<Encoding, boolean[]>();

/** For each byte, whether it is a character by itself. */
function charactersIn(encoding: Encoding): boolean[] {
  const known = characters.get(encoding);
  if (known) return known;
  const table = Array.from({ length: 256 }, (_, byte) => {
    const read = (replace: boolean): string => new StrictDecoder(encoding, replace).write(Uint8Array.of(byte), true);
    const text = read(true);
    return text.length === 1 && (text !== "\ufffd" || (encoding.family === "single" && !faultOf(() => read(false))));
  });
  characters.set(encoding, table);
  return table;
}

function* findReplacing(encodings: Encoding[]): Passes<Encoding[]> {
  const sound = new Map(encodings.map((encoding) => [encoding, new StrictDecoder(encoding, true)]));
  // Most fail at once, so the first portions are small.
  let portion = 64;
  yield* readThrough((chunk, last) => {
    for (
      let at = 0;
      (at < chunk.length || last) && sound.size > 0;
      at += portion, portion = Math.min(4 * portion, 1 << 16)
    ) {
      const bytes = chunk.subarray(at, at + portion);
      for (const [encoding, decoder] of sound)
        if (decoder.write(bytes, last).includes("\ufffd")) sound.delete(encoding);
      if (last) break;
    }
    return sound.size === 0;
  });
  return encodings.filter((encoding) => !sound.has(encoding));
}

/** Drops the ASCII that is too far behind any other byte to be part of its character. */
function withoutAscii(): Filter {
  let near = 0;
  return {
    write(chunk): Uint8Array {
      const kept = new Uint8Array(chunk.length);
      let length = 0;
      for (let at = 0; at < chunk.length; at++) {
        if (chunk[at] >= 0x80) near = 3;
        else if (near === 0) continue;
        else near--;
        kept[length++] = chunk[at];
      }
      return kept.subarray(0, length);
    },
  };
}
