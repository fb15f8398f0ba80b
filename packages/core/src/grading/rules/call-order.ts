import type { AgentEvent, AgentRun } from "../../run/types";
import { toMilliseconds } from "../../summary/start-time";
import type { ToolCall } from "../types";

/** Whether one call had ended before a later one was asked for, so that its result could be known. */
export type HadEnded = (earlier: ToolCall, later: ToolCall) => boolean;

const ANY_AGENT = "*";

/**
 * Reads the order of a run's calls from its model responses and its times. Two calls of one response
 * were asked for together, even if they ran one after the other. With neither responses nor times,
 * the order of the list is all that is known.
 */
export function readCallOrder({ events, userTurns = [] }: AgentRun): HadEnded {
  const turnStarts = new Set(userTurns.map(({ before }) => before));
  /** Each event's index, and that of the response which asked for it. */
  const places = new Map<ToolCall, { at: number; askedAt?: number }>();
  /** The latest response of each agent, apart for the inside of each call. */
  const responses = new Map<string, number>();
  for (const [at, event] of events.entries()) {
    const { kind, agent = "", parentEvent } = event;
    const key = (speaker: string): string => `${parentEvent} ${speaker}`;
    if (turnStarts.has(at)) responses.clear();
    if (kind === "llm") responses.set(key(agent), at).set(key(ANY_AGENT), at);
    // Agents that work side by side each have their own responses.
    const askedAt = responses.get(key(agent || ANY_AGENT)) ?? responses.get(key(""));
    places.set(event, { at, askedAt: kind === "tool" ? askedAt : undefined });
  }
  const runsInside = (inner: number, outer: number): boolean => {
    const parent = events[inner]?.parentEvent ?? -1;
    return parent === outer || (parent > outer && parent < inner && runsInside(parent, outer));
  };

  return (earlier, later) => {
    const { at = 0 } = places.get(earlier) ?? {};
    const { at: laterAt = 0, askedAt } = places.get(later) ?? {};
    const overlapped = (earlier as AgentEvent).metadata?.events_before_result;
    const endedAt = at + (typeof overlapped === "number" ? overlapped : 0);
    if ((askedAt ?? laterAt) <= endedAt || runsInside(laterAt, at)) return false;
    const next = [
      later as AgentEvent,
      ...(askedAt === undefined ? [] : [events[askedAt] as AgentEvent]),
    ];
    return !next.some((event) => beginsDuring(event, earlier as AgentEvent));
  };
}

function beginsDuring(event: AgentEvent, { timestamp, durationMs }: AgentEvent): boolean {
  const [start, time] = [toMilliseconds(timestamp), toMilliseconds(event.timestamp)];
  if (start === undefined || time === undefined || durationMs === undefined) return false;
  // Timestamps are cut to the millisecond, and in some logs to the second.
  const precision = start % 1000 === 0 && time % 1000 === 0 ? 1000 : 2;
  return time + precision <= start + durationMs;
}
