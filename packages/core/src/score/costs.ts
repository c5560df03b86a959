/** The cost of a hypothesis that is out of the search. */
export const OUT: number = 1 << 29;

/** The search is told the priors only to know what it can leave unscored. */
export interface Priors {
  /** By hypothesis. */
  readonly costs: Int32Array;
  /** By page: the least of its hypotheses' costs. */
  readonly least: Int32Array;
}
