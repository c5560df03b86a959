import { type Fitted, NAT, type Provenance } from "./format.js";
import { mapPrices, type Prices } from "./prices.js";
import type { Tables } from "./tables.js";

/** A loaded model file. Pass it as the `models` option. */
export class Models {
  /** What the models were built from. */
  readonly provenance: Provenance;
  /** @internal */
  readonly tables: Tables;
  /** @internal */
  readonly temperature: number;
  /** @internal In cost units. */
  readonly prices: Prices;

  /** @internal */
  constructor(tables: Tables, { temperature, prices }: Fitted, provenance: Provenance) {
    this.provenance = provenance;
    this.tables = tables;
    this.temperature = temperature;
    this.prices = mapPrices(prices, (nats) => Math.round(nats * NAT));
  }
}
