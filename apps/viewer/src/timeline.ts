import type { AgentEvent, AgentRun } from "@eea/core";
import { groupBy } from "@eea/core/internal/collections";
import { sum } from "@eea/core/internal/numeric";
import { toMilliseconds } from "@eea/core/internal/summary";

/** A timed event, in milliseconds from the first one's start. */
export interface TimedEvent {
  index: number;
  event: AgentEvent;
  start: number;
  end: number;
}

/** A run's time, in parts that add up to `total`. */
export interface TimeSplit {
  total: number;
  /** The largest first. */
  parts: { name: string; ms: number; count: number }[];
  /** The time in which no step was recorded. */
  waiting: number;
  /** Empty unless every event with a duration has a start too. */
  intervals: TimedEvent[];
}

/**
 * Splits a run's time among its model and its tools. A moment counts once: for the innermost steps
 * that were running then, in equal shares. So a call that starts a sub-agent gets only the time in
 * which that sub-agent did nothing. The total is the run's latency, or more if its steps took more.
 */
export function splitTime({ events, latencyMs }: AgentRun): TimeSplit {
  const timed = [...events.entries()].filter(([, { durationMs }]) => durationMs !== undefined);
  const starts = timed.map(([, { timestamp }]) => toMilliseconds(timestamp) ?? Number.NaN);
  const origin = starts.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const intervals = Number.isNaN(origin)
    ? []
    : timed.map(([index, event], at) => {
        const start = (starts[at] as number) - origin;
        return { index, event, start, end: start + (event.durationMs as number) };
      });
  const own = intervals.length > 0 ? shareMoments(intervals, events) : subtractChildren(events);
  const parts = Array.from(
    groupBy(timed, ([, event]) => partName(event)),
    ([name, alike]) => ({
      name,
      count: alike.length,
      ms: sum(alike.map(([index]) => own[index] as number)),
    }),
  );
  const busy = sum(parts.map(({ ms }) => ms));
  const extent = intervals.reduce((last, { end }) => Math.max(last, end), 0);
  const total = Math.max(latencyMs ?? extent, busy);
  return { total, parts: parts.sort((a, b) => b.ms - a.ms), waiting: total - busy, intervals };
}

function partName({ kind, name }: AgentEvent): string {
  return kind === "llm" ? "the model" : name;
}

/** The events that one ran inside, from the nearest on. */
function listAncestors(events: readonly AgentEvent[], index: number): number[] {
  const ancestors: number[] = [];
  for (let child = index; ; ) {
    const parent = events[child]?.parentEvent;
    if (parent === undefined || parent >= child) break;
    ancestors.push(parent);
    child = parent;
  }
  return ancestors;
}

/** Each event's own time. */
function shareMoments(intervals: readonly TimedEvent[], events: readonly AgentEvent[]): number[] {
  const edges = intervals
    .flatMap(({ index, start, end }) => [
      { index, time: start, step: 1 },
      { index, time: end, step: -1 },
    ])
    .sort((a, b) => a.time - b.time);
  const own = events.map(() => 0);
  const running = new Set<number>();
  const runningInside = new Int32Array(events.length);
  let now = 0;
  for (const { index, time, step } of edges) {
    const innermost = time > now ? [...running].filter((it) => runningInside[it] === 0) : [];
    for (const at of innermost) (own[at] as number) += (time - now) / innermost.length;
    now = time;
    if (step > 0) running.add(index);
    else running.delete(index);
    for (const ancestor of listAncestors(events, index))
      (runningInside[ancestor] as number) += step;
  }
  return own;
}

/** Without starts, nothing shows what overlapped but the nesting. */
function subtractChildren(events: readonly AgentEvent[]): number[] {
  const own = events.map(({ durationMs = 0 }) => durationMs);
  for (const [index, { durationMs = 0 }] of events.entries()) {
    const timedParent = listAncestors(events, index).find(
      (it) => events[it]?.durationMs !== undefined,
    );
    if (timedParent !== undefined) (own[timedParent] as number) -= durationMs;
  }
  return own.map((ms) => Math.max(0, ms));
}
