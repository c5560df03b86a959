/** The user's own text: read in whatever encoding it is surely in, checked for its script, and cut into passages. */
import { ConversionError, decode, detect } from "#core";
import { MIN_CONFIDENCE } from "#core/internal";
import { add } from "../count/counts.js";
import { TrainError } from "../errors.js";
import type { Source } from "../manifest.js";
import type { Passage } from "../sources/formats.js";
import { obtainAll } from "../sources/store.js";
import { respell } from "../text/spelling.js";
import type { Language } from "./language.js";
import { checkScript } from "./script.js";

export interface AddedText {
  language: Language;
  sources: { path: string; sha256: string }[];
  /** Each once, in the language's legacy spelling. */
  passages: Passage[];
}

/** A longer line is cut, at a space or after a sentence where it has one, so that parts of it can be held out. */
const PIECE = /.{1,200}(?:$|\s|[。！？])|.{1,200}/gsu;

/** Reads all the files and folders of one language. */
export async function readAddedText(language: Language, paths: string[]): Promise<AddedText> {
  const source = { language: language.id, role: "train", format: "lines", weight: 1, license: "" } as const;
  const { contents } = await obtainAll(
    paths.map((path): Source => ({ ...source, path })),
    ".",
    () => () => true,
    {},
  );
  const times = new Map<string, number>();
  for (const { source, files } of contents) {
    const texts = new Map([...files].map(([path, bytes]) => [path, decodeSurely(path, bytes, language).normalize()]));
    if (![...texts.values()].some((text) => /\p{L}/u.test(text))) throw new TrainError(`${source.path} has no text`);
    checkScript(source.path as string, texts, language);
    for (const text of texts.values()) {
      for (const line of text.split(/[\r\n]+/)) {
        for (const piece of line.length > 200 ? (line.match(PIECE) ?? []) : [line]) add(times, piece.trim(), 1);
      }
    }
  }
  // A line that fills a log is one string among others all the same.
  const passages = Array.from(
    times,
    ([text, count]): Passage => [respell(text, language.entry ?? {}), 1 + Math.log(count)],
  );
  return {
    language,
    sources: contents.map(({ source, sha256 }) => ({ path: source.path as string, sha256 })),
    passages: passages.filter(([text]) => text !== ""),
  };
}

/** Lines in a language without a model look like several that have one, in their pages, so only the whole file is judged. */
function inOnePage(bytes: Uint8Array): { include?: string[] } {
  const { encoding, confidence, method } = detect(bytes);
  return encoding && method === "model" && confidence >= MIN_CONFIDENCE ? { include: [encoding, "UTF-8"] } : {};
}

function decodeSurely(path: string, bytes: Uint8Array, { entry, tag, script }: Language): string {
  try {
    const options = entry ? { prefer: tag && script ? [tag] : [] } : inOnePage(bytes);
    return decode(bytes, { minConfidence: MIN_CONFIDENCE, ...options }).text;
  } catch (cause) {
    if (!(cause instanceof ConversionError)) throw cause;
    // The library's message goes on to advise options, which this command lacks.
    const [reason] = cause.message.split("; ");
    throw new TrainError(`cannot read ${path} (${reason}): make it UTF-8 with "encsense convert", or leave it out`, {
      cause,
    });
  }
}
