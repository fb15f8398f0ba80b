import type { ModelPrice } from "@pydantic/genai-prices";
import { remembered } from "../text/remembered";
import { findRates } from "./find-rates";

/** Calls of one model that are charged at the same rates, and their tokens added up. */
export interface CallGroup {
  model: string;
  /** The tokens of the longest prompt, which decide the tier of the rates. */
  longestPrompt: number;
  calls: number;
  uncachedInput: number;
  cacheReads: number;
  cacheWrites: number;
  output: number;
}

/** What calls cost in US dollars, or `undefined` if their model's price is unknown. */
export type PriceList = (group: CallGroup) => number | undefined;

let loading: Promise<PriceList> | undefined;

/**
 * The prices that ship in `@pydantic/genai-prices`. They take long to import, so call this only with
 * something to price. The library is asked once for each model, since it takes 40 µs for a call.
 */
export function loadPriceList(): Promise<PriceList> {
  loading ??= import("@pydantic/genai-prices").then(({ calcPrice }) => {
    const ratesFor = remembered((model) => findRates(calcPrice, model) ?? {});
    return (group) => applyRates(ratesFor(group.model), group);
  });
  return loading;
}

function applyRates(rates: ModelPrice, group: CallGroup): number | undefined {
  const { longestPrompt, calls, uncachedInput, cacheReads, cacheWrites, output } = group;
  const rate = (key: string): number | undefined => {
    const given = rates[key];
    if (typeof given !== "object") return given;
    return given.tiers.findLast(({ start }) => longestPrompt > start)?.price ?? given.base;
  };
  const inputRate = rate("input_mtok");
  // A model for embeddings has no rate for output.
  const outputRate = output === 0 ? 0 : rate("output_mtok");
  if (inputRate === undefined || outputRate === undefined) return undefined;
  const forTokens =
    uncachedInput * inputRate +
    cacheReads * (rate("cache_read_mtok") ?? inputRate) +
    cacheWrites * (rate("cache_write_mtok") ?? inputRate) +
    output * outputRate;
  return forTokens / 1e6 + (calls * (rate("requests_kcount") ?? 0)) / 1e3;
}
