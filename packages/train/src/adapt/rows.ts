/** The sparse rows of a model file as probabilities, read and written. */
import { chanceOf, packNumbers, type SparseRows, unpackNumbers } from "#core/internal";
import { costOf, sum } from "../compile/smoothing.js";

export interface Row {
  /** By outcome. */
  listed: Map<number, number>;
  /** What an outcome that is not listed has, as a multiple of its probability in the lower order. */
  backoff: number;
}

export function readRows({ lengths, columns, costs, backoffs }: SparseRows): Row[] {
  const gaps = unpackNumbers(columns, costs.length);
  let entry = 0;
  return Array.from(unpackNumbers(lengths, backoffs.length), (length, context) => {
    const listed = new Map<number, number>();
    for (let outcome = 0; listed.size < length; entry++) {
      outcome += gaps[entry];
      listed.set(outcome, chanceOf(costs[entry]));
    }
    return { listed, backoff: chanceOf(backoffs[context]) };
  });
}

/** The row in which the outcomes that are not listed share what is left. */
export function rowOf(listed: Map<number, number>, lower: (outcome: number) => number): Row {
  const left = Math.max(0, 1 - sum(listed.values()));
  return { listed, backoff: left / Math.max(left, 1e-9, 1 - sum(Array.from(listed.keys(), lower))) };
}

export function writeRows(rows: Row[]): SparseRows {
  const columns: number[] = [];
  const costs: number[] = [];
  for (const { listed } of rows) {
    let last = 0;
    for (const outcome of Uint16Array.from(listed.keys()).sort()) {
      columns.push(outcome - last);
      costs.push(costOf(listed.get(outcome) as number));
      last = outcome;
    }
  }
  return {
    lengths: packNumbers(rows.map(({ listed }) => listed.size)),
    columns: packNumbers(columns),
    costs: Uint8Array.from(costs),
    backoffs: Uint8Array.from(rows, ({ backoff }) => costOf(backoff)),
  };
}
