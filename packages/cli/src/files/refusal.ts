import { EncsenseError } from "#core";

/** A file is left as it is, for a reason that a person can deal with. */
export class Refusal extends EncsenseError {}

/** Each chunk may be overwritten by the next. */
export type Chunks = AsyncIterable<Uint8Array>;
