import type { AgentEvent, AgentRun } from "../run/types";

/**
 * What a run did, apart from asking its model: tool calls, and the events of the kind `action` that
 * the short form `trajectory: ["search", "answer"]` gives.
 */
export function callsOf(run: AgentRun): AgentEvent[] {
  return run.events.filter(({ kind }) => kind === "tool" || kind === "action");
}
