import type { AgentEvent, AgentRun } from "@eea/core";

/** A call that a model asked for. */
export interface RequestedCall {
  id?: string;
  name: string;
  args?: unknown;
}

/**
 * Builds the events of a run from a conversation: an `llm` event for each model response, then a
 * `tool` event for each call that it requested. User and system turns make no events.
 */
export class Transcript {
  readonly #events: AgentEvent[] = [];
  /** Calls that wait for their result, by id. Ids repeat in real logs, so each holds a list. */
  readonly #unanswered = new Map<string | undefined, AgentEvent[]>();
  #input: string | undefined;
  #output: string | undefined;

  user(text: string | undefined): void {
    this.#input ||= text;
  }

  response(text: string | undefined, calls: readonly RequestedCall[]): void {
    this.#output = text || this.#output;
    this.#events.push({ kind: "llm", name: "llm" });
    // A result answers the latest response that used its id, and that response's calls in order.
    for (const { id } of calls) this.#unanswered.set(id, []);
    for (const { id, name, args } of calls) {
      const event: AgentEvent = { kind: "tool", name, args };
      this.#events.push(event);
      this.#unanswered.get(id)?.push(event);
    }
  }

  result(id: string | undefined, outcome: Pick<AgentEvent, "result" | "error">): void {
    const call = this.#unanswered.get(id)?.shift();
    if (call) Object.assign(call, outcome);
  }

  toRun(): Pick<AgentRun, "events" | "input" | "output"> {
    return { events: this.#events, input: this.#input, output: this.#output };
  }
}
