/**
 * encsense: from bytes to a `Detection`, and from there to text.
 *
 * detect/ cuts the input into blocks and runs the stages, in the order that detect/detector.ts gives. The last stage
 * is a search of hypotheses, each an encoding (encodings.ts) and a language, priced by the tables in model/.
 * mixed/ does the same line by line. codec/ decodes and converts without loss. Nothing here knows of files or
 * terminals; what differs between Node and a bundle is in platform/.
 */
export {
  type Converted,
  type ConvertOptions,
  convert,
  type Decoded,
  type DecodeOptions,
  decode,
} from "./convert/convert.js";
export type { DecodeStreamOptions } from "./convert/stream/eager-decoder.js";
export { createDecodeStream, type DecodeStream } from "./convert/stream/index.js";
export { createDetector, detect } from "./detect/detector.js";
export { inspectUtf8, type Utf8Inspection } from "./encoding/utf8.js";
export { ConversionError, type ConversionFault, EncsenseError, ModelError, UnknownLabelError } from "./errors.js";
export type { LineRange, Mixed } from "./mixed/mixed.js";
export { loadModels } from "./model/load.js";
export type { Models } from "./model/models.js";
export type { Candidate, Detection, Detector, Malformed, Method, Options } from "./types.js";
