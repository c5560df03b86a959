/** What the worker can be asked. Bytes travel as Blobs, which are not copied. */
import { convert, type Mixed, repair } from "#core";
import {
  detectAll,
  findExcerpt,
  findMixed,
  findOutcomes,
  MIN_CONFIDENCE,
  parseHex,
  type Request,
  runPasses,
} from "#core/internal";
import type { ShownFile, ShownRecord } from "#view";

/** The worker holds a file in memory, and its text several times over. */
const MAX_FILE_BYTES = 128 * 1024 * 1024;
const EXCERPT = 16_384;

async function read(content: Blob): Promise<Uint8Array> {
  if (content.size > MAX_FILE_BYTES)
    throw new Error("This page takes files up to 128 MiB. The command line has no limit.");
  const buffer = await content.arrayBuffer().catch((cause) => {
    throw new Error("It could not be read. It may be a folder, or have changed since it was chosen.", { cause });
  });
  return new Uint8Array(buffer);
}

const blobOf = (bytes: Uint8Array): Blob => new Blob([bytes as Uint8Array<ArrayBuffer>]);

/** In characters: how far into a text mojibake is sought, and how much of it is shown. */
const SEARCHED = 1 << 20;
const SHOWN = 400;

function garbleIn(text: string): ShownRecord["garbled"] {
  const head = text.slice(0, SEARCHED);
  const { text: mended, steps, changes } = repair(head);
  if (changes.length === 0) return undefined;
  const before = head.slice(0, changes[0].start).split(/\r\n?|\n/);
  // The two texts are the same up to the first change.
  const start = head.length <= SHOWN ? 0 : changes[0].start - Math.min(40, before[before.length - 1].length);
  const show = (all: string): string =>
    (start > 0 ? "…" : "") +
    all
      .slice(start, start + SHOWN)
      .trim()
      .replace(/[\r\n]+/g, " ↵ ")
      .replaceAll("\t", " ") +
    (all.length > start + SHOWN ? "…" : "");
  return { steps, line: before.length, before: show(head), after: show(mended) };
}

export const JOBS = {
  async findGarble(text: string): Promise<ShownRecord["garbled"]> {
    return garbleIn(text);
  },

  async repair(content: Blob): Promise<Blob> {
    return new Blob([repair(new TextDecoder("utf-8", { ignoreBOM: true }).decode(await read(content))).text]);
  },

  async encode(text: string, to: string): Promise<Blob> {
    const request: Request = {
      from: "UTF-8",
      scope: "chosen",
      to,
      bom: false,
      keepDeclaration: true,
      ignoreFormat: true,
    };
    return blobOf(convert(new TextEncoder().encode(text), request).bytes);
  },

  async parse(hex: string): Promise<Blob> {
    return blobOf(parseHex(hex));
  },

  async examine(content: Blob, path: string): Promise<ShownFile> {
    const bytes = await read(content);
    const detection = runPasses(detectAll({}), bytes);
    const mixed = runPasses(findMixed(detection, {}), bytes);
    const utf8 = detection.encoding === "UTF-8" && !detection.malformed && !mixed;
    const garbled = utf8
      ? garbleIn(new TextDecoder().decode(bytes.subarray(0, 4 * SEARCHED), { stream: true }))
      : undefined;
    const record = { ...detection, mixed, garbled, path, size: bytes.length, minConfidence: MIN_CONFIDENCE };
    return {
      record,
      excerpt: runPasses(findExcerpt(record, EXCERPT), bytes),
      outcomes: runPasses(findOutcomes(record, path), bytes),
    };
  },

  /** The original is not touched, so what `convert` would refuse is done, under the page's warning. */
  async toUtf8(content: Blob, fileName: string, source: string | Mixed, replace: boolean): Promise<Blob> {
    const reading: Request =
      typeof source === "string" ? { from: source, scope: "chosen", whole: true } : { mixed: true, reviewed: source };
    return blobOf(
      convert(await read(content), { ...reading, fileName, replace, minConfidence: 0, ignoreFormat: true }).bytes,
    );
  },
};
