/** Short samples of known encoding: cut from sentences, or read from a file. */
import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { z } from "zod";
import { decodeAs, encodeAs, findEncoding } from "#core/internal";
import { TrainError } from "../errors.js";

export const BINARY = "binary";

export interface Sample {
  bytes: Uint8Array;
  /** The truth: an encoding, or `BINARY`. */
  encoding: string;
  group?: string;
  /** A kind of length, such as "line" or "page". */
  bucket?: string | number;
  /** The bytes are valid UTF-8 by accident, so UTF-8 should come first and the truth second. */
  alsoUtf8?: boolean;
}

/** The upper byte lengths by which samples are cut and reported. */
export const BUCKETS: readonly number[] = [4, 8, 16, 32, 64];

const TRIES_PER_SAMPLE = 30;

const segmenter = new Intl.Segmenter("en", { granularity: "word" });

/** Cuts runs of whole words, none of them ASCII or valid UTF-8. The same lines and seed give the same samples. */
export class SampleCutter {
  private readonly random;
  private readonly words = new Map<string, string[]>();

  constructor(
    private readonly lines: string[],
    seed = 1,
  ) {
    this.random = xoroshiro128plus(seed);
  }

  /** Up to `count` samples in each bucket. */
  cut(encoding: string, count: number): Sample[] {
    if (this.lines.length === 0) return [];
    return BUCKETS.flatMap((bucket, index) => {
      const samples: Sample[] = [];
      for (let tries = count * TRIES_PER_SAMPLE; tries > 0 && samples.length < count; tries--) {
        const bytes = this.cutOne(encoding, BUCKETS[index - 1] ?? 0, bucket);
        if (bytes) samples.push({ bytes, encoding });
      }
      return samples;
    });
  }

  private cutOne(encoding: string, above: number, atMost: number): Uint8Array | undefined {
    const line = this.lines[uniformInt(this.random, 0, this.lines.length - 1)];
    const words = this.words.get(line) ?? Array.from(segmenter.segment(line.slice(0, 500)), ({ segment }) => segment);
    this.words.set(line, words);
    const start = uniformInt(this.random, 0, words.length - 1);
    if (!/[\p{L}\p{N}]/u.test(words[start])) return undefined;
    const wanted = uniformInt(this.random, above + 1, atMost);
    let text = "";
    for (let at = start, length = 0; at < words.length && length < wanted; at++) {
      length += encodeAs(words[at], encoding).length;
      if (length <= atMost) text += words[at];
    }
    text = text.trim();
    const bytes = encodeExactly(text, encoding);
    return bytes && bytes.length > above && !isUtf8(bytes) && !/\p{Cc}/u.test(text) ? bytes : undefined;
  }
}

/** Undefined where the encoding lacks a character. */
export function encodeExactly(text: string, encoding: string): Uint8Array | undefined {
  const bytes = encodeAs(text, encoding);
  return decodeAs(bytes, encoding) === text ? bytes : undefined;
}

const MAX_SAMPLE_FILE = 256 * 1024 * 1024;

const sampleSchema = z.object({
  hex: z.hex().refine((hex) => hex.length % 2 === 0, "expected whole bytes"),
  encoding: z.string().refine((name) => name === BINARY || findEncoding(name), "expected a known encoding, or binary"),
  group: z.string().optional(),
  bucket: z.union([z.string(), z.number()]).optional().catch(undefined),
  padAscii: z.int().nonnegative().max(MAX_SAMPLE_FILE).optional(),
  alsoUtf8: z.boolean().optional(),
});

const LOG_LINE = "2021-05-03 09:12:44 INFO request served in 12 ms\n";

/** Reads JSON Lines, gzipped or not. */
export async function readSamples(file: string): Promise<Sample[]> {
  let where = file;
  try {
    let content = await readFile(file);
    if (content[0] === 0x1f && content[1] === 0x8b) content = gunzipSync(content, { maxOutputLength: MAX_SAMPLE_FILE });
    return new TextDecoder()
      .decode(content)
      .split("\n")
      .flatMap((line, index) => {
        if (line.trim() === "") return [];
        where = `${file}, line ${index + 1}`;
        const { hex, encoding, padAscii = 0, ...rest } = sampleSchema.parse(JSON.parse(line));
        const padding = Buffer.alloc(padAscii, LOG_LINE).fill("\n", Math.max(0, padAscii - 1));
        const bytes = Buffer.concat([padding, Buffer.from(hex, "hex")]);
        return [{ bytes, encoding: findEncoding(encoding)?.name ?? BINARY, ...rest }];
      });
  } catch (cause) {
    const issue = cause instanceof z.ZodError ? cause.issues[0] : undefined;
    const reason = issue ? `${z.core.toDotPath(issue.path)}: ${issue.message}` : (cause as Error).message;
    throw new TrainError(`cannot read the samples in ${where}: ${reason}`, { cause });
  }
}
