import type { AgentEvent } from "../run/types";

/**
 * Whether a run did something, apart from asking its model: a tool call, or an event of the kind
 * `action` that the short form `trajectory: ["search", "answer"]` gives.
 */
export function isCall({ kind }: Pick<AgentEvent, "kind">): boolean {
  return kind === "tool" || kind === "action";
}

export function listCalls<Event extends AgentEvent>(run: { events: readonly Event[] }): Event[] {
  return run.events.filter(isCall);
}
