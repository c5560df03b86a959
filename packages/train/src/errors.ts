import { EncsenseError } from "#core";

/** The manifest, a source or the output folder is not as it must be. */
export class TrainError extends EncsenseError {
  override name = "TrainError";
}

/** A source cannot be had from here. Unlike a wrong one, it can be skipped. */
export class UnreachableError extends TrainError {
  override name = "UnreachableError";
}
