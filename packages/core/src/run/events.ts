import type { AgentEvent, AgentRun, Usage } from "./types";

/** Whether an event is something that the agent chose to do. */
export function isAction({ kind }: AgentEvent): boolean {
  return kind === "tool" || kind === "llm" || kind === "action";
}

export function toolCalls(run: AgentRun): AgentEvent[] {
  return run.events.filter((event) => event.kind === "tool");
}

/** The tokens of all parts that report any, or `undefined` if none does. */
export function totalUsage(parts: Iterable<{ usage?: Usage }>): Usage | undefined {
  let total: Usage | undefined;
  for (const { usage } of parts) {
    if (usage === undefined) continue;
    total ??= { inputTokens: 0, outputTokens: 0 };
    total.inputTokens += usage.inputTokens;
    total.outputTokens += usage.outputTokens;
    if (usage.cachedInputTokens !== undefined)
      total.cachedInputTokens = (total.cachedInputTokens ?? 0) + usage.cachedInputTokens;
    if (usage.cacheWriteTokens !== undefined)
      total.cacheWriteTokens = (total.cacheWriteTokens ?? 0) + usage.cacheWriteTokens;
  }
  return total;
}

/** The tokens that a run read and wrote: its own count, or else that of its events. */
export function countTokens(run: AgentRun): number | undefined {
  const usage = run.usage ?? totalUsage(run.events);
  return usage && usage.inputTokens + usage.outputTokens;
}

/** The kind of the event that the runner adds for a reply which no recorded step holds. */
export const REPLY = "reply";

/** Whether anything was recorded of what an agent did, beyond what it said to the user. */
export function hasRecordedSteps({ events }: AgentRun): boolean {
  return events.some(({ kind }) => kind !== REPLY);
}
