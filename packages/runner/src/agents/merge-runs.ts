/** One trial may be recorded in several places, and one call may show in more than one of them. */
import type { AgentEvent, AgentRun, Usage, UserTurn } from "@eea/core";
import { isObject, jsonEqual } from "@eea/core/internal/json";
import { totalUsage } from "@eea/core/internal/record";
import { gapFields, readGaps } from "@eea/core/internal/summary";
import { type EventOrigin, findOrigin } from "@eea/recorder/internal";
import type { Recorded } from "./agent";

export interface Source {
  kind: "recorder" | "tracked" | "returned";
  run: AgentRun;
  /** The run's events as they were given, which know the step that they came from. */
  originals: readonly AgentEvent[];
  /** When a run was returned, which places those of its events that have no time. */
  givenAt?: number;
}

interface Entry {
  event: AgentEvent;
  origin: EventOrigin | undefined;
  /** Whether the trial's own recorder noted it, also where a returned run repeats that. */
  isWrapped: boolean;
  /** When it began, but never before an earlier event of its source, whose order must stay. */
  time: number;
  /** The sources that have it, first the one that it is taken from. */
  sources: Source[];
}

/** A timestamp has whole milliseconds. */
const CLOCK_SLACK_MS = 2;

/** One run with every call once, in order of time. Where the sources' labels differ, the last one wins. */
export function mergeRuns(sources: readonly Source[]): Recorded {
  const runs = sources.map(({ run }) => run);
  const entries = mergeEvents(sources);
  const order = [...new Set([...entries.values()].flat())].sort((a, b) => a.time - b.time);
  // A source whose events all show in another one only repeats that one's totals.
  const counted = sources.filter((source) => {
    const own = entries.get(source) ?? [];
    const repeats = (other: Source): boolean =>
      own.every((entry) => entry.sources.includes(other)) &&
      (own.length < other.run.events.length || sources.indexOf(other) > sources.indexOf(source));
    return own.length === 0 || !sources.some((other) => other !== source && repeats(other));
  });
  const last = sources.at(-1);
  // A returned run without events states the totals of its turn.
  const stated = sources.flatMap(({ kind, run }) =>
    kind === "returned" && run.events.length === 0 ? run : [],
  );
  const places = new Map(order.map((entry, place) => [entry, place]));
  // An event names its parent by a place in its own source, which merging may have changed.
  const events = order.map(({ event, sources: [source] }) => {
    const parent = entries.get(source as Source)?.[event.parentEvent ?? -1];
    return parent ? { ...event, parentEvent: places.get(parent) } : event;
  });
  const statedCosts = stated.flatMap(({ cost }) => cost ?? []);
  const costs = statedCosts.length > 0 ? statedCosts : counted.flatMap(({ run }) => run.cost ?? []);
  const metadata = Object.assign({}, ...runs.map((run) => run.metadata));
  const run: AgentRun = {
    ...Object.assign({}, ...runs),
    input: runs.find(({ input }) => input !== undefined)?.input,
    events,
    userTurns: mergeUserTurns(counted, entries, order),
    usage: totalUsage(stated) ?? totalUsage([...events, ...counted.map(usageBeyondEvents)]),
    cost: costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) : undefined,
    // An adapter's own latency covers only its part of the trial.
    latencyMs:
      last?.kind === "returned" && counted.every(isEmptyOr(last)) ? last.run.latencyMs : undefined,
    metadata: {
      ...metadata,
      ...gapFields(counted.flatMap(({ run }) => readGaps(run))),
      error: findError(sources),
    },
  };
  return { run, times: order.map(({ time }) => time) };
}

function isEmptyOr(source: Source): (other: Source) => boolean {
  return (other) => other === source || other.run.events.length === 0;
}

/** An adapter that failed before a later one began is an attempt that the agent recovered from. */
function findError(sources: readonly Source[]): unknown {
  const kinds = ["returned", "tracked", "recorder"];
  const latest = kinds.map((kind) => sources.findLast((source) => source.kind === kind));
  return latest.find((source) => source?.run.metadata?.error)?.run.metadata?.error;
}

/** By source, the entry of each of its events. Adapters go first, since they know the most of a call. */
function mergeEvents(sources: readonly Source[]): Map<Source, Entry[]> {
  const byStep = new Map<object, Entry>();
  const recorded = sources.flatMap(({ kind, originals }) => (kind === "recorder" ? originals : []));
  const wrapped = new Set(recorded.map((event) => findOrigin(event)?.step));
  const byName = new Map<string, Entry[]>();
  const entries = new Map<Source, Entry[]>();
  const rank = ({ kind }: Source): number => ["tracked", "returned", "recorder"].indexOf(kind);
  for (const source of sources.toSorted((a, b) => rank(a) - rank(b))) {
    let time = 0;
    const fresh: Entry[] = [];
    const own = source.run.events.map((event, index) => {
      const origin = findOrigin(source.originals[index]);
      const entry: Entry = {
        event,
        origin,
        isWrapped: wrapped.has(origin?.step),
        time,
        sources: [source],
      };
      const same =
        (origin && byStep.get(origin.step)) ??
        byName.get(event.name)?.find((other) => isSeenTwice(entry, other));
      entry.time = time = Math.max(
        time,
        same?.time ?? origin?.began ?? (readInterval(event)[0] || 0),
      );
      if (origin) byStep.set(origin.step, same ?? entry);
      if (same === undefined) fresh.push(entry);
      same?.sources.push(source);
      return same ?? entry;
    });
    // With no time at all, a source's events come after those of the others.
    if (time === 0) for (const entry of fresh) entry.time = source.givenAt ?? Number.MAX_VALUE;
    for (const entry of fresh) {
      const named = byName.get(entry.event.name) ?? [];
      byName.set(entry.event.name, named);
      named.push(entry);
    }
    entries.set(source, own);
  }
  return entries;
}

/**
 * Whether two events of different sources are one call: a wrapped tool that an adapter saw too, or a
 * call that a returned run restates. Two adapters see different calls, unless both watch one invocation.
 */
function isSeenTwice(entry: Entry, other: Entry): boolean {
  const [source, first] = [entry.sources[0], other.sources[0]] as [Source, Source];
  if (other.sources.includes(source) || entry.event.kind !== other.event.kind) return false;
  if (!haveSameArguments(entry.event.args, other.event.args)) return false;
  if (source.run.runId !== undefined && source.run.runId === first.run.runId) return true;
  if (entry.origin && other.origin) {
    const [a, b] = [entry.origin, other.origin];
    return (
      entry.isWrapped && !other.isWrapped && isNested([a.began, a.ended], [b.began, b.ended], 0)
    );
  }
  const [a, b] = [readInterval(entry.event), readInterval(other.event)];
  if (source.kind === first.kind) return source.kind === "returned" && a[0] === b[0];
  return Number.isNaN(a[0] + b[0]) || isNested(a, b, CLOCK_SLACK_MS);
}

type Interval = [began: number, ended: number];

function readInterval({ timestamp, durationMs = 0 }: AgentEvent): Interval {
  const began = new Date(timestamp ?? Number.NaN).getTime();
  return [began, began + durationMs];
}

function isNested(a: Interval, b: Interval, slack: number): boolean {
  const holds = (outer: Interval, inner: Interval): boolean =>
    outer[0] - slack <= inner[0] && inner[1] <= outer[1] + slack;
  return holds(a, b) || holds(b, a);
}

/** A framework may fill in defaults before it calls a tool, and pass its own context after them. */
function haveSameArguments(a: unknown, b: unknown): boolean {
  const covers = (wrapped: unknown, asked: unknown): boolean =>
    Array.isArray(wrapped) && isObject(asked)
      ? covers(wrapped[0], asked)
      : isObject(wrapped) &&
        isObject(asked) &&
        Object.keys(asked).every((key) => jsonEqual(wrapped[key], asked[key]));
  return a === undefined || b === undefined || jsonEqual(a, b) || covers(a, b);
}

/** The tokens that a run states and none of its events has. */
function usageBeyondEvents({ run: { usage, events } }: Source): { usage?: Usage } {
  const inEvents = totalUsage(events);
  if (usage === undefined || inEvents === undefined) return { usage };
  const beyond = (key: keyof Usage): number =>
    Math.max(0, (usage[key] ?? 0) - (inEvents[key] ?? 0));
  return { usage: { inputTokens: beyond("inputTokens"), outputTokens: beyond("outputTokens") } };
}

function mergeUserTurns(
  sources: readonly Source[],
  entries: ReadonlyMap<Source, Entry[]>,
  order: readonly Entry[],
): UserTurn[] | undefined {
  const turns = sources.flatMap((source) =>
    (source.run.userTurns ?? []).map(({ text, before }) => {
      const own = entries.get(source) ?? [];
      const [next, previous] = [own[before], own.at(-1)] as [Entry | undefined, Entry];
      return { text, before: next ? order.indexOf(next) : order.indexOf(previous) + 1 };
    }),
  );
  return turns.length > 0 ? turns.sort((a, b) => a.before - b.before) : undefined;
}
