import type { AgentCost, AgentError, AgentEvent } from "@eea/core";
import { addCost, NO_COST } from "./cost";

interface Closable {
  close(): Promise<void>;
}

/** A level, or a unit or step in it: what happened there, and what must end with it. */
export class Scope {
  readonly events: AgentEvent[] = [];
  cost: AgentCost = NO_COST;
  /** Set when an agent that was asked here had failed to learn. */
  learningError: AgentError | undefined;
  readonly #owned: Closable[] = [];

  own<Owned extends Closable>(owned: Owned): Owned {
    this.#owned.push(owned);
    return owned;
  }

  spend(cost: AgentCost): void {
    this.cost = addCost(this.cost, cost);
  }

  /** Closes everything, the newest first, even if something fails to close. */
  async close(): Promise<void> {
    const errors: unknown[] = [];
    for (const owned of this.#owned.splice(0).reverse()) {
      await owned.close().catch((error: unknown) => errors.push(error));
    }
    if (errors.length > 0) throw errors[0];
  }
}
