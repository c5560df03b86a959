import { OUT } from "../model/cost.js";
import { NAT } from "../model/format.js";
import { BEAM_NATS, POOL_GAIN_NATS, SAME_TEXT_MARGIN_NATS, SEARCH_MARGIN_NATS } from "../model/parameters.js";
import type { Pruning } from "./kernel/layout.js";

export type { Pruning };

function withMargin(margin: number, beam: number): Pruning {
  return {
    margin: margin * NAT,
    sameText: SAME_TEXT_MARGIN_NATS * NAT,
    beam: beam * NAT,
    estimate: margin * NAT,
    poolGain: POOL_GAIN_NATS * NAT,
  };
}

export const PRUNED: Pruning = withMargin(SEARCH_MARGIN_NATS, BEAM_NATS);

/** In the middle of an input, an encoding must be a whole beam further behind before it is no longer validated. */
export const MIDWAY: Pruning = withMargin(SEARCH_MARGIN_NATS + BEAM_NATS, SEARCH_MARGIN_NATS + 2 * BEAM_NATS);

export const EXHAUSTIVE: Pruning = {
  margin: OUT >> 2,
  sameText: OUT >> 2,
  beam: OUT,
  estimate: OUT,
  poolGain: OUT >> 2,
};
