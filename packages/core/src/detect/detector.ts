/** A byte order mark or a binary format's signature decides. Anything else is read as usual, byte by byte, and by its rivals. */
import { ENCODINGS, type Encoding, startsWithBom, UTF8 } from "../encoding/table.js";
import { isWellFormed } from "../encoding/utf8.js";
import { Utf8Validator, type Validator, WideValidator } from "../encoding/validators.js";
import { type Block, type BlockSink, BlockStream, feedWhole } from "../io/blocks.js";
import { toBytes } from "../io/input.js";
import { PROBE_BYTES } from "../model/parameters.js";
import { type Rules, rulesFor } from "../options.js";
import type { Pruning } from "../score/pruning.js";
import type { Detection, Detector, Options } from "../types.js";
import { nothing } from "./answers.js";
import { withoutLeftOut } from "./left-out.js";
import { explainAs, normalise } from "./posterior.js";
import { hasBinarySignature, hasNumberInHeader, surveyControls } from "./stages/binary.js";
import { withDamage } from "./stages/damage.js";
import { EbcdicStage } from "./stages/ebcdic.js";
import { NarrowStage } from "./stages/narrow.js";
import type { Rival } from "./stages/rival.js";
import { WideStage } from "./stages/wide.js";

const MARKED = ENCODINGS.filter(({ bom }) => bom);

class Pipeline implements BlockSink {
  private size = 0;
  private hasMark = false;
  private marked: { encoding: Encoding; validator: Validator } | undefined;
  private narrow: NarrowStage | undefined;
  private wide: Rival | undefined;
  private ebcdic: Rival | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly lasting: boolean,
    private readonly pruning?: Pruning,
  ) {}

  take(block: Block): void {
    if (this.size === 0) this.open(block);
    this.size = block.offset + block.end;
    this.marked?.validator.check(block);
    this.wide?.take(block);
    this.ebcdic?.take(block);
    this.narrow?.take(block);
  }

  end(): Detection {
    const { marked, narrow, wide, ebcdic, size, rules } = this;
    if (marked) {
      const { malformed, narrowRun } = marked.validator;
      return normalise(withDamage(explainAs(marked.encoding, "bom", 1, malformed), size, rules, narrowRun));
    }
    if (!narrow) return nothing("binary");
    const rivals = wide || ebcdic ? [...(wide?.end(size) ?? []), ...(ebcdic?.end(size) ?? [])] : [];
    const detection = normalise(withoutLeftOut(narrow.end(size, rivals), rules));
    // With the mark of an encoding that is not allowed, it is text all the same.
    return this.hasMark && detection.method === "binary" ? nothing("none") : detection;
  }

  private open(block: Block): void {
    const { bytes } = block;
    const { rules } = this;
    for (const encoding of MARKED) {
      if (!startsWithBom(bytes, encoding)) continue;
      this.hasMark = true;
      if (!rules.allows(encoding)) continue;
      this.marked = { encoding, validator: encoding === UTF8 ? new Utf8Validator() : new WideValidator(encoding) };
      return;
    }
    const controls = surveyControls(bytes, 0, Math.min(bytes.length, PROBE_BYTES));
    if (hasBinarySignature(bytes, controls)) return;
    if (controls.any && hasNumberInHeader(bytes)) controls.binary = true;
    // Printable ASCII and UTF-8 are taken at their word, and so do not wait for the models.
    const isUtf8 =
      block.end > PROBE_BYTES ? new Utf8Validator().accept({ ...block, end: PROBE_BYTES }) : isWellFormed(bytes);
    const mayBeWide = controls.any || rules.expectsWide || !rules.allows(UTF8) || !isUtf8;
    if (rules.hasModels ? mayBeWide : controls.suspect) this.wide = WideStage.open(bytes, rules, controls);
    if (rules.hasModels) this.ebcdic = EbcdicStage.open(block, rules);
    this.narrow = new NarrowStage(rules, controls, isUtf8, this.lasting, this.pruning);
  }
}

/** Ranks the encodings that some bytes could be in. */
export function detect(input: Uint8Array | ArrayBuffer, options?: Options): Detection {
  return detectUnder(toBytes(input), rulesFor(options));
}

export function detectUnder(bytes: Uint8Array, rules: Rules, pruning?: Pruning): Detection {
  const pipeline = new Pipeline(rules, true, pruning);
  feedWhole(bytes, pipeline);
  return pipeline.end();
}

/** `detect` for input that comes in pieces: the same answer, in constant memory. */
export function createDetector(options?: Options): Detector {
  const pipeline = new Pipeline(rulesFor(options), false);
  const blocks = new BlockStream(pipeline);
  let detection: Detection | undefined;
  return {
    write(chunk): void {
      if (detection) throw new TypeError("write() after end(): a detector takes one input");
      blocks.write(toBytes(chunk));
    },
    end(): Detection {
      if (!detection) {
        blocks.end();
        detection = pipeline.end();
      }
      return detection;
    },
  };
}
