import type { AgentEvent, AgentRun } from "../../run/types";
import { timeOf } from "../../summary/start-time";
import type { ToolCall } from "../types";

/** Whether one call had ended before a later one was asked for, so that its result could be known. */
export type HadEnded = (earlier: ToolCall, later: ToolCall) => boolean;

/**
 * Reads the order of a run's calls from its model responses and its times. Two calls of one response
 * were asked for together, even if they ran one after the other. With neither responses nor times,
 * the order of the list is all that is known.
 */
export function readCallOrder({ events, userTurns = [] }: AgentRun): HadEnded {
  const turnStarts = new Set(userTurns.map(({ before }) => before));
  /** Each event's index, and that of the response which asked for it. */
  const places = new Map<ToolCall, { at: number; askedAt?: number }>();
  const responses = new Map<string | undefined, number>();
  let latest: number | undefined;
  for (const [at, event] of events.entries()) {
    const { kind, agent } = event;
    if (turnStarts.has(at)) {
      responses.clear();
      latest = undefined;
    }
    if (kind === "llm") {
      responses.set(agent, at);
      latest = at;
    }
    // Agents that work side by side each have their own responses.
    const askedAt =
      agent === undefined ? latest : (responses.get(agent) ?? responses.get(undefined));
    places.set(event, { at, askedAt: kind === "tool" ? askedAt : undefined });
  }

  return (earlier, later) => {
    const { at = 0 } = places.get(earlier) ?? {};
    const { askedAt } = places.get(later) ?? {};
    if (askedAt !== undefined && askedAt < at) return false;
    const next = [
      later as AgentEvent,
      ...(askedAt === undefined ? [] : [events[askedAt] as AgentEvent]),
    ];
    return !next.some((event) => beginsDuring(event, earlier as AgentEvent));
  };
}

function beginsDuring(event: AgentEvent, { timestamp, durationMs }: AgentEvent): boolean {
  const [start, time] = [timeOf(timestamp), timeOf(event.timestamp)];
  if (start === undefined || time === undefined || durationMs === undefined) return false;
  // Timestamps are cut to the millisecond, and in some logs to the second.
  const precision = start % 1000 === 0 && time % 1000 === 0 ? 1000 : 2;
  return time + precision <= start + durationMs;
}
