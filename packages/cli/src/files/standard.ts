import { type BigIntStats, fstatSync } from "node:fs";

/**
 * What standard input (0) or output (1) is. The BigInt form is deliberate: after a plain `fstat` of a pipe, Node's
 * loader stops following symbolic links, and a library that is loaded late no longer finds its own dependencies.
 */
export const standardStats = (descriptor: 0 | 1): BigIntStats => fstatSync(descriptor, { bigint: true });
