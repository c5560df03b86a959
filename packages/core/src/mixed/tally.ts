/** What the pieces of an input prove: whether it is mixed, and how sure the reading is. */

import { createDetector } from "../detect/detector.js";
import { decodeAs } from "../encoding/codecs/index.js";
import { ASCII, type Encoding, isLegacyPart } from "../encoding/table.js";
import type { Position } from "../errors.js";
import type { Detection, Detector, Options } from "../types.js";
import { legacyOnly } from "./line-sample.js";
import type { Piece } from "./piece.js";
import { RangeList } from "./ranges.js";

/** In nats. The more lines a file has, the more a run of them must prove, or chance would make some file mixed. */
const proofNeeded = (lines: number): number => 7 + Math.log(lines);
/** A line with a smaller lead could be on either side of a change between two legacy encodings. */
const CLEAR_LEAD = 2;

export class Tally {
  readonly list = new RangeList();
  unclear: Position | undefined;
  /** For each encoding, the most that one run of lines spoke for it. */
  private readonly proofs = new Map<Encoding, number>();
  private readonly detectors = new Map<Encoding, Detector>();
  private proof = 0;
  private lines = 0;
  private previous: Piece | undefined;

  /** With `several` legacy encodings, the text that each is given is detected by itself. */
  constructor(
    private readonly several: boolean,
    private readonly options: Options,
  ) {}

  add(piece: Piece): void {
    const { encoding, lead, bytes, offset, line } = piece;
    if (this.list.add(piece)) this.proof = 0;
    if (piece.unclear) this.unclear ??= { offset, line };
    if (encoding === ASCII) return;
    this.lines++;
    this.proof += lead;

    this.proofs.set(encoding, Math.max(this.proof, this.proofs.get(encoding) ?? 0));
    if (!this.several || !isLegacyPart(encoding)) return;
    const detector = this.detectors.get(encoding) ?? createDetector(legacyOnly(this.options));
    this.detectors.set(encoding, detector);
    detector.write(bytes);
    const { previous } = this;
    if (previous && previous.encoding !== encoding) {
      if (couldBe(previous, encoding)) this.unclear ??= { offset: previous.offset, line: previous.line };
      if (couldBe(piece, previous.encoding)) this.unclear ??= { offset, line };
    }
    this.previous = lead < CLEAR_LEAD ? { ...piece, bytes: new Uint8Array(bytes) } : piece;
  }

  uses(encoding: Encoding): boolean {
    return this.proofs.has(encoding);
  }

  proven(): Encoding[] {
    return [...this.proofs].filter(([, proof]) => proof > proofNeeded(this.lines)).map(([encoding]) => encoding);
  }

  detectionOf(encoding: Encoding): Detection | undefined {
    return this.detectors.get(encoding)?.end();
  }
}

function couldBe({ bytes, encoding, lead }: Piece, other: Encoding): boolean {
  return lead < CLEAR_LEAD && decodeAs(bytes, encoding.name) !== decodeAs(bytes, other.name);
}
