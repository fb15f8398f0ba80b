import type { Step } from "./step";

export interface Call {
  readonly id: string | undefined;
  readonly name: string;
  readonly step: Step;
  /** The model response that requested it. */
  readonly response: Step;
  /** Whether a tool run or a result has been paired with it. */
  claimed: boolean;
}

/** Pairs tool runs and results with the calls that a model requested. */
export class RequestedCalls {
  readonly #calls: Call[] = [];

  add(call: Omit<Call, "claimed">): Call {
    const added = { ...call, claimed: false };
    this.#calls.push(added);
    return added;
  }

  /**
   * The call with this id, or with this name where there is no id. Some providers give every call
   * the same id, so of the latest response with a match, the first unclaimed one is taken.
   */
  find(id: string | undefined, name: string | undefined): Call | undefined {
    const matches = (call: Call): boolean =>
      id && call.id ? call.id === id && (!name || call.name === name) : call.name === name;
    const last = this.#calls.findLastIndex(matches);
    let found = this.#calls[last];
    for (let index = last - 1; index >= 0; index--) {
      const call = this.#calls[index] as Call;
      if (call.response !== found?.response) break;
      if (!call.claimed && matches(call)) found = call;
    }
    return found;
  }
}
