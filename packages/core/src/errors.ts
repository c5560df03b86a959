import type { Detection } from "./types.js";

/** The base of every error that encsense throws on purpose, TypeErrors aside. */
export class EncsenseError extends Error {
  override name = "EncsenseError";
}

/** An option names an encoding or a language that is not known. */
export class UnknownLabelError extends EncsenseError {
  override name = "UnknownLabelError";

  constructor(
    readonly label: string,
    readonly suggestions: string[],
    expected = "encoding",
  ) {
    super(`unknown ${expected} ${JSON.stringify(label)}; the nearest are ${suggestions.join(", ")}`);
  }
}

/** A model file is missing, cut, corrupt, too large or from a newer release. */
export class ModelError extends EncsenseError {
  override name = "ModelError";
}

export type ConversionFault =
  "malformed" | "unmappable" | "undetected" | "doubtful" | "mixed" | "contradicted" | "held" | "too-large";

export interface Position {
  /** Of the byte in the input, from 0. */
  offset: number;
  /** From 1; 0 where it is not known. */
  line: number;
}

export const START: Readonly<Position> = { offset: 0, line: 1 };

export function describePosition({ line, offset }: Position): string {
  return `line ${line}, byte ${offset}`;
}

/** The input cannot be decoded or converted without loss, or without guessing. */
export class ConversionError extends EncsenseError {
  override name = "ConversionError";
  readonly offset: number;
  readonly line: number;

  constructor(
    readonly code: ConversionFault,
    message: string,
    position: Position = START,
    readonly detection?: Detection,
  ) {
    super(message);
    this.offset = position.offset;
    this.line = position.line;
  }
}
