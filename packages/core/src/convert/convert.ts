import { only } from "../detect/answers.js";
import { detect } from "../detect/detector.js";
import { resolveEncoding } from "../encoding/labels.js";
import { UTF8 } from "../encoding/table.js";
import { toBytes } from "../io/input.js";
import { runPasses } from "../io/pass.js";
import { findMixed, type Mixed } from "../mixed/mixed.js";
import type { Detection, Options } from "../types.js";
import { checkBom, decodingOf, MIN_CONFIDENCE, namedOrigin, type Origin, originOf, targetForm } from "./plan.js";
import { type DeclarationChange, Transcoder } from "./transcoder.js";

export interface DecodeOptions extends Options {
  /** The encoding, if you know it. With `mixed`, that of the lines that are not UTF-8. */
  from?: string;
  /** Throw below this confidence. The default is 0 for `decode` and 0.95 for `convert`. */
  minConfidence?: number;
  /** Read input with lines in different encodings line by line, where the default is to throw. */
  mixed?: boolean;
  /** Put U+FFFD for bytes that do not decode, and `?` for characters that the target lacks. */
  replace?: boolean;
}

export interface ConvertOptions extends DecodeOptions {
  /** UTF-8 by default. */
  to?: string;
  /** By default, new UTF-16 and UTF-32 get a byte order mark, and input in the target encoding keeps what it has. */
  bom?: boolean;
  /** Leave an XML, HTML, CSS or Python charset declaration as it is. */
  keepDeclaration?: boolean;
}

export interface Decoded extends Detection {
  /** Without a byte order mark. */
  text: string;
  /** Set when the input was read line by line. */
  mixed?: Mixed;
}

export interface Converted extends Detection {
  bytes: Uint8Array;
  /** The charset declarations that were updated. */
  declarations: DeclarationChange[];
  mixed?: Mixed;
}

/** Detects and decodes. Throws a `ConversionError` rather than lose a byte. */
export function decode(input: Uint8Array | ArrayBuffer, options: DecodeOptions = {}): Decoded {
  const bytes = toBytes(input);
  const { origin, findings } = examine(bytes, options, 0);
  const text = decodingOf(origin, options.models, options.replace).write(bytes, true);
  return { ...findings, text: text.startsWith("\ufeff") ? text.slice(1) : text };
}

/** Detects, decodes and encodes. Throws a `ConversionError` rather than lose a byte or a character, or guess. */
export function convert(input: Uint8Array | ArrayBuffer, options: ConvertOptions = {}): Converted {
  const bytes = toBytes(input);
  const encoding = resolveEncoding(options.to ?? UTF8.name);
  checkBom(encoding, options.bom);
  const { origin, findings } = examine(bytes, options, MIN_CONFIDENCE);
  const decoding = decodingOf(origin, options.models, options.replace);
  const { bom, already } = targetForm(origin, findings, encoding, options.bom);
  if (already && !options.replace) {
    decoding.write(bytes, true);
    return { ...findings, bytes: new Uint8Array(bytes), declarations: [] };
  }
  const transcoder = new Transcoder(decoding, { ...options, encoding, bom });
  return { ...findings, bytes: transcoder.write(bytes, true), declarations: transcoder.declarations };
}

function examine(
  bytes: Uint8Array,
  options: DecodeOptions,
  minConfidence: number,
): { origin: Origin; findings: Detection & { mixed?: Mixed } } {
  const detection = detect(bytes, options);
  const named = options.from === undefined ? undefined : namedOrigin(options.from, detection);
  const look = options.mixed || !(named || options.replace);
  const mixed = look ? runPasses(findMixed(detection, options, named), bytes) : undefined;
  if (named && !mixed) {
    if (detection.encoding === named.name) return { origin: named, findings: detection };
    const findings: Detection = {
      encoding: named.name,
      confidence: 1,
      language: null,
      method: "none",
      bom: false,
      candidates: only(named),
    };
    return { origin: named, findings };
  }
  const origin = originOf(detection, mixed, { ...options, minConfidence: options.minConfidence ?? minConfidence });
  return { origin, findings: mixed ? describeMixed(mixed, detection.bom) : detection };
}

/** No one encoding fits the whole, so what the detector said of the whole does not describe the text. */
function describeMixed(mixed: Mixed, bom: boolean): Detection & { mixed: Mixed } {
  const { confidence } = mixed;
  const [best = only(resolveEncoding(mixed.legacy[0]))[0]] = mixed.candidates;
  const candidates =
    mixed.legacy.length === 1 && mixed.candidates.length > 0 ? mixed.candidates : [{ ...best, confidence }];
  return { encoding: best.encoding, confidence, language: best.language, method: "model", bom, candidates, mixed };
}
