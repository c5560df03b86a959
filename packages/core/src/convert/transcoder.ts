/** From text to the target's bytes, with nothing lost on the way. */
import { platform } from "#platform";
import { findDeclarations, SILENT_XML } from "../encoding/declaration.js";
import { findEncoding } from "../encoding/labels.js";
import type { Decoding } from "../encoding/strict-decoder.js";
import { type Encoding, isWide } from "../encoding/table.js";
import { ConversionError, describePosition } from "../errors.js";
import { concat } from "../io/input.js";

export interface Target {
  encoding: Encoding;
  bom: boolean;
  keepDeclaration?: boolean;
  /** Write `?` for a character that the encoding lacks. */
  replace?: boolean;
}

export interface DeclarationChange {
  syntax: string;
  from: string;
  to: string;
}

/** A declaration is looked for in this much of the text. */
const OPENING = 0x10000;

/** Where Python lacks the name, or means a smaller set of characters by it. */
const PYTHON_NAMES: Record<string, string> = {
  Shift_JIS: "cp932",
  "EUC-KR": "cp949",
  Big5: "big5-hkscs",
  "windows-874": "cp874",
  "x-mac-cyrillic": "mac_cyrillic",
};

export class Transcoder {
  readonly declarations: DeclarationChange[] = [];

  private readonly encoder;
  private readonly verifier;
  private opening: Uint8Array[] | undefined = [];
  private openingLength = 0;
  /** Text that was encoded, and that the verifier has yet to give back. */
  private unverified = "";
  /** The edits to the opening, for finding a character in the source again: where each ends, and what it added. */
  private edits: { end: number; growth: number }[] = [];

  constructor(
    private readonly decoding: Decoding,
    private readonly target: Target,
  ) {
    const codec = target.encoding.strictCodec ?? target.encoding.name;
    // The option adds HKSCS, JIS X 0212 and half-width kana; but to GBK it would add what makes a file GB 18030.
    const encodeLegacyChars = target.encoding.fourByteForm === undefined;
    this.encoder = platform.iconv().getEncoder(codec, { addBOM: false, encodeLegacyChars });
    this.verifier = platform.iconv().getDecoder(codec, { stripBOM: false });
  }

  write(chunk: Uint8Array, last: boolean): Uint8Array {
    this.edits = [];
    if (!this.opening) return this.encode(this.decoding.write(chunk, last), last);
    this.openingLength += chunk.length;
    if (!last && this.openingLength < OPENING) {
      this.opening.push(new Uint8Array(chunk));
      return new Uint8Array(0);
    }
    const bytes = this.opening.length > 0 ? concat([...this.opening, chunk]) : chunk;
    this.opening = undefined;
    return this.encode(this.editOpening(this.decoding.write(bytes, last)), last);
  }

  private editOpening(source: string): string {
    const { encoding, bom, keepDeclaration } = this.target;
    const mark = source.startsWith("\ufeff") ? 1 : 0;
    let text = bom ? "\ufeff" : "";
    let at = mark;
    this.edits.push({ end: text.length, growth: text.length - mark });
    const silent = keepDeclaration || encoding.bom ? undefined : SILENT_XML.exec(source.slice(mark, OPENING))?.[0];
    if (silent) {
      const attribute = ` encoding="${encoding.name}"`;
      text += silent + attribute;
      at += silent.length;
      this.edits.push({ end: text.length, growth: attribute.length });
      this.declarations.push({ syntax: "XML", from: "none", to: encoding.name });
    }
    for (const { syntax, label, index } of keepDeclaration ? [] : findDeclarations(source.slice(mark, OPENING))) {
      const declared = findEncoding(label);
      // "# Encoding: notes" has the form of a Python declaration, and is none.
      if (declared === encoding || (!declared && syntax === "Python")) continue;
      const usual = isWide(encoding) && bom ? encoding.name.slice(0, -2) : encoding.name;
      const name = (syntax === "Python" && PYTHON_NAMES[usual]) || usual;
      const to = label === label.toLowerCase() ? name.toLowerCase() : name;
      text += source.slice(at, mark + index) + to;
      at = mark + index + label.length;
      this.edits.push({ end: text.length, growth: to.length - label.length });
      this.declarations.push({ syntax, from: label, to });
    }
    return text + source.slice(at);
  }

  /** Encoders put look-alikes for some characters without a word, so only decoding the output shows a loss. */
  private encode(text: string, last: boolean): Uint8Array {
    const body = this.encoder.write(text) as Uint8Array;
    const tail = last ? this.encoder.end() : undefined;
    const bytes = tail ? concat([body, tail]) : body;
    if (this.target.replace) return bytes;

    const carried = this.unverified.length;
    const expected = this.unverified + text;
    const actual = this.verifier.write(bytes) + (last ? (this.verifier.end() ?? "") : "");
    if (last ? expected === actual : expected.slice(0, actual.length) === actual) {
      this.unverified = expected.slice(actual.length);
      return bytes;
    }
    let index = 0;
    while (index < expected.length - 1 && expected[index] === actual[index]) index++;
    const growth = this.edits.reduce((sum, edit) => sum + (edit.end <= index ? edit.growth : 0), 0);
    const position = this.decoding.locate(Math.max(0, index - carried - growth));
    const code = expected.codePointAt(index) as number;
    const character = `"${String.fromCodePoint(code)}" (U+${code.toString(16).toUpperCase().padStart(4, "0")})`;
    const message = `${this.target.encoding.name} has no ${character}, at ${describePosition(position)}`;
    throw new ConversionError("unmappable", message, position);
  }
}
