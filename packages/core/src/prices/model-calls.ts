import { ExactSum } from "../numeric/exact-sum";
import type { AgentRun, Usage } from "../run/types";
import { type CallGroup, loadPriceList, type PriceList } from "./price-list";

/** What model calls cost in US dollars, at list prices. */
export interface Dollars {
  /** `null` unless every call was priced. */
  total: number | null;
  /** What the calls that were priced cost. */
  atLeast: number;
  pricedCalls: number;
  /** A run that records no call, or more tokens than its calls have, counts as one. */
  unpricedCalls: number;
  /** The first ten names that the price list lacks, in alphabetical order. */
  unknownModels: string[];
}

export type ModelCallsState = [runs: number, incomplete: number, groups: CallGroup[]];

/** The lengths of a prompt above which some model's rates change. A test checks them against the list. */
export const TIER_STARTS = [100_000, 128_000, 199_999, 200_000, 256_000, 272_000, 512_000];

const SUMS = ["calls", "uncachedInput", "cacheReads", "cacheWrites", "output"] as const;

const MODELS_NAMED = 10;

/**
 * Counts model calls so that they can be priced later, which keeps the price list out of the code
 * that reads runs. Only calls of one model and one tier are added up, so the result is the sum of
 * each call's own price: ten prompts of 100,000 tokens don't pay the rate of one of a million.
 */
export class ModelCalls {
  /** By model, then by tier. */
  readonly #groups = new Map<string, (CallGroup | undefined)[]>();
  /** The calls that lack a model or a count of tokens. */
  #incomplete = 0;
  #runs = 0;

  /** Whether there is any call to look up a price for. */
  get needPrices(): boolean {
    return this.#groups.size > 0;
  }

  addCall(model: string | undefined, usage: Usage | undefined): void {
    // No real request has an empty prompt, so a zero stands for "not counted".
    if (model === undefined || !usage?.inputTokens) {
      this.#incomplete++;
      return;
    }
    const { inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0 } = usage;
    const group = this.#openGroup(model, inputTokens);
    group.calls++;
    group.uncachedInput += Math.max(0, inputTokens - cachedInputTokens - cacheWriteTokens);
    group.cacheReads += cachedInputTokens;
    group.cacheWrites += cacheWriteTokens;
    group.output += outputTokens;
  }

  addRun({ events, usage: total }: AgentRun): void {
    let calls = 0;
    let tokens = 0;
    const incomplete = this.#incomplete;
    for (const { kind, model, usage } of events) {
      if (kind !== "llm" && usage === undefined) continue;
      // The tokens of any other step, such as a sub-agent, may be those of many calls.
      this.addCall(kind === "llm" ? model : undefined, usage);
      calls++;
      if (usage) tokens += usage.inputTokens + usage.outputTokens;
    }
    const hidesCalls = calls === 0 || (total && total.inputTokens + total.outputTokens > tokens);
    if (hidesCalls && this.#incomplete === incomplete) this.#incomplete++;
    this.#runs++;
  }

  state(): ModelCallsState {
    return [this.#runs, this.#incomplete, this.#allGroups().map((group) => ({ ...group }))];
  }

  merge([runs, incomplete, groups]: ModelCallsState): void {
    this.#runs += runs;
    this.#incomplete += incomplete;
    for (const other of groups) {
      const group = this.#openGroup(other.model, other.longestPrompt);
      for (const key of SUMS) group[key] += other[key];
    }
  }

  /** `null` if no call has both a model and tokens. */
  async price(): Promise<Dollars | null> {
    return this.needPrices ? this.priceWith(await loadPriceList()) : null;
  }

  /** @param allRuns Counts also the runs of summaries that were stored without their calls. */
  priceWith(prices: PriceList, allRuns: number = this.#runs): Dollars | null {
    if (!this.needPrices) return null;
    const sum = new ExactSum();
    const unknown = new Set<string>();
    let pricedCalls = 0;
    let unpricedCalls = this.#incomplete + allRuns - this.#runs;
    for (const group of this.#allGroups()) {
      const { model, calls } = group;
      const price = prices(group);
      if (price === undefined) {
        unknown.add(model);
        unpricedCalls += calls;
      } else {
        sum.add(price);
        pricedCalls += calls;
      }
    }
    return {
      total: unpricedCalls === 0 ? sum.value : null,
      atLeast: sum.value,
      pricedCalls,
      unpricedCalls,
      unknownModels: [...unknown].sort().slice(0, MODELS_NAMED),
    };
  }

  #allGroups(): CallGroup[] {
    return [...this.#groups.values()].flatMap((tiers) => tiers.filter((it) => it !== undefined));
  }

  /** The group of a call, which from now on counts a prompt of this length. */
  #openGroup(model: string, promptTokens: number): CallGroup {
    let tier = 0;
    while (promptTokens > (TIER_STARTS[tier] ?? promptTokens)) tier++;
    let tiers = this.#groups.get(model);
    if (tiers === undefined) {
      tiers = [];
      this.#groups.set(model, tiers);
    }
    tiers[tier] ??= {
      model,
      longestPrompt: 0,
      calls: 0,
      uncachedInput: 0,
      cacheReads: 0,
      cacheWrites: 0,
      output: 0,
    };
    const group = tiers[tier] as CallGroup;
    group.longestPrompt = Math.max(group.longestPrompt, promptTokens);
    return group;
  }
}

/** What a run's model calls cost, or `null` if none has both a model and tokens. */
export function priceRun(run: AgentRun): Promise<Dollars | null> {
  const calls = new ModelCalls();
  calls.addRun(run);
  return calls.price();
}

/** What one call cost in US dollars, if that is known. `usage` must not be the sum of several calls. */
export async function priceCall(
  model: string | undefined,
  usage: Usage | undefined,
): Promise<number | undefined> {
  const calls = new ModelCalls();
  calls.addCall(model, usage);
  return (await calls.price())?.total ?? undefined;
}

/** The sum of prices, or `null` if any is unknown. */
export function addPrices(prices: readonly (number | null | undefined)[]): number | null {
  return prices.every((price) => price != null) ? ExactSum.of(prices).value : null;
}
