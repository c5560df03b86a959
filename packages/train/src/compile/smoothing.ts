/** From counts to costs: interpolation with the next lower order, and pruning to a budget. */
import { NAT, packNumbers, type SparseRows } from "#core/internal";

/** A cost that fits a byte. Rounding it to a coarser `step` costs no accuracy and makes the file compress. */
export function costOf(probability: number, step = 1): number {
  return Math.max(0, Math.min(255, Math.round((-Math.log(probability) * NAT) / step) * step));
}

export const sum = (numbers: Iterable<number>): number => {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
};

export interface Smoothing {
  /** Taken from each count and given to the lower order. */
  discount: number;
  /** The least share of the lower order, however much was counted: real input is not like the corpus. */
  doubt: number;
}

/** The probability of an outcome in one context, from its count and its probability in the lower order. */
export function interpolation(
  counts: Iterable<number>,
  { discount, doubt }: Smoothing,
): (count: number, lower: number) => number {
  let total = 0;
  let reserve = 1;
  for (const count of counts) {
    total += count;
    reserve += Math.min(count, discount);
  }
  const own = (1 - doubt) / (total + 1);
  return (count, lower) => own * Math.max(0, count - discount) + (own * reserve + doubt) * lower;
}

export interface Table {
  /** By context: each outcome's count. */
  rows: (Map<number, number> | undefined)[];
  lower(context: number, outcome: number): number;
  /** How much an n-gram matters beyond its count. */
  importance?(context: number, outcome: number): number;
  /** The outcomes of a context that cost nothing, since they cost every hypothesis the same. */
  free(context: number): number[];
}

const COST_STEP = NAT;

/** Keeps the `budget` n-grams that the model would miss most. */
export function prune(table: Table, smoothing: Smoothing, budget: number): SparseRows {
  const rows = Array.from(table.rows, (counts = new Map<number, number>(), context) => {
    const estimate = interpolation(counts.values(), smoothing);
    return Array.from(counts, ([outcome, count]) => {
      const lower = table.lower(context, outcome);
      const probability = estimate(count, lower);
      const gain = count * Math.log(probability / estimate(0, lower)) * (table.importance?.(context, outcome) ?? 1);
      return { outcome, lower, probability, gain };
    });
  });
  const gains = Float64Array.from(rows.flatMap((row) => row.map(({ gain }) => gain))).sort();
  const threshold = gains[gains.length - budget - 1] ?? 0;

  const lengths: number[] = [];
  const columns: number[] = [];
  const costs: number[] = [];
  const backoffs = rows.map((row, context) => {
    const kept = row.filter(({ gain }) => gain > threshold);
    const free = table.free(context).map((outcome) => ({ outcome, probability: 1 }));
    const entries = [...kept, ...free].sort((a, b) => a.outcome - b.outcome);
    lengths.push(entries.length);
    entries.forEach(({ outcome, probability }, index) => {
      columns.push(outcome - (entries[index - 1]?.outcome ?? 0));
      costs.push(costOf(probability, COST_STEP));
    });
    const left = 1 - sum(kept.map(({ probability }) => probability));
    return costOf(left / Math.max(left, 1 - sum(kept.map(({ lower }) => lower))), COST_STEP / 2);
  });
  return {
    lengths: packNumbers(lengths),
    columns: packNumbers(columns),
    costs: Uint8Array.from(costs),
    backoffs: Uint8Array.from(backoffs),
  };
}
