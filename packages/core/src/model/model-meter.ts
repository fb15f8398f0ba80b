import { addPrices, priceCall } from "../prices/model-calls";
import { totalUsage } from "../run/events";
import type { Usage } from "../run/types";
import type { Model } from "./model";

/** Notes what each request to a model cost, whether or not its reply was of use. */
export class ModelMeter {
  /** Stands in for the model that is metered. */
  readonly model: Model;
  readonly #paid: { usage?: Usage }[] = [];

  constructor(model: Model) {
    const paid = this.#paid;
    this.model = {
      id: model.id,
      settings: model.settings,
      async generate(request) {
        try {
          const response = await model.generate(request);
          if (!response.cached) paid.push(response);
          return response;
        } catch (error) {
          if (error instanceof Error && "usage" in error) paid.push(error as { usage?: Usage });
          throw error;
        }
      },
    };
  }

  get isUsed(): boolean {
    return this.#paid.length > 0;
  }

  /** The tokens so far, and their price in US dollars, which is `null` if it is not known. */
  async read(): Promise<{ usage?: Usage; usd: number | null }> {
    const usage = totalUsage(this.#paid);
    const prices = await Promise.all(this.#paid.map((it) => priceCall(this.model.id, it.usage)));
    return { ...(usage && { usage }), usd: addPrices(prices) };
  }
}
