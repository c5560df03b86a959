import type { Models } from "../model/models.js";
import { STRETCH_BYTES } from "../model/parameters.js";
import { Engine } from "../score/engine.js";
import { Feeder } from "../score/feeder.js";

/** The start of a block, without whatever repeats the units just before it. Each unit has so many bytes, and stays whole. */
export function withoutRepeats(bytes: Uint8Array, unit: number, { tables }: Models): Uint8Array {
  const { kernel } = Engine.of(tables);
  Feeder.suspend();
  kernel.input.set(bytes);
  return kernel.stretch.slice(0, kernel.copyStretch(bytes.length, unit));
}

/** The start of an input, on which readings of any width are compared. Rules, padding and empty rows do not fill it. */
export function stretchOf(bytes: Uint8Array, models: Models): Uint8Array {
  return bytes.length <= STRETCH_BYTES ? bytes : withoutRepeats(bytes, 4, models);
}
