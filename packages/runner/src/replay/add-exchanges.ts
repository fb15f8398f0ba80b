/** What a trial's exchanges add to its run. */
import type { AgentEvent, AgentRun } from "@eea/core";
import { readError } from "@eea/core/internal/record";
import { gapFields, readGaps } from "@eea/core/internal/summary";
import { type ModelExchange, readExchanges, readReply, readReplyUsage } from "@eea/traces/internal";
import type { Recorded } from "../agents/agent";
import { NO_SPANS } from "../spans/inbox";
import { type Exchange, HISTORY_FIELDS, type Recording } from "./recording";

type Taped = Pick<Recording, "parts" | "exchanges">;

/**
 * An agent that recorded nothing gets its requests and calls from its exchanges, and one that recorded
 * only its calls gets its requests. What an agent did record is never added again.
 */
export function addExchanges(recorded: Recorded, taped: Taped): Recorded {
  const { run } = recorded;
  if (run.events.some(({ kind }) => kind === "llm")) return recorded;
  const exchanges = listModelExchanges(taped);
  if (exchanges.length === 0) return recorded;
  const { events: seen, usage, trace_gaps: gaps = [] } = readExchanges(exchanges);
  const hasCalls = run.events.some(({ kind }) => kind === "tool");
  let request = -1;
  const added = seen.flatMap((event) => {
    if (event.kind === "llm") request++;
    return hasCalls && event.kind !== "llm"
      ? []
      : { event, time: exchanges[request]?.sentAt ?? 0, at: -1 };
  });
  // A span's timestamp has whole milliseconds, and its call came after the reply that asked for it.
  const own = run.events.map((event, at) => ({
    event,
    at,
    time:
      recorded.times?.[at] ??
      (new Date(event.timestamp ?? Number.NaN).getTime() + 0.999 || Number.MAX_VALUE),
  }));
  const all: typeof own = [];
  for (const entry of own) {
    while (added[0] && added[0].time <= entry.time) all.push(added.shift() as typeof entry);
    all.push(entry);
  }
  all.push(...added);
  const events = all.map(
    ({ event }): AgentEvent =>
      event.parentEvent === undefined
        ? event
        : { ...event, parentEvent: all.findIndex(({ at }) => at === event.parentEvent) },
  );
  const { trace_gaps: _gaps, ...metadata } = run.metadata ?? {};
  const kept = readGaps(run).filter(({ name }) => name !== NO_SPANS);
  const joined: AgentRun = {
    ...run,
    events,
    usage: run.usage ?? usage,
    userTurns: run.userTurns?.map(({ text, before }) => ({
      text,
      before: all.findIndex(({ at }) => at === before - 1 && at >= 0) + 1,
    })),
    metadata: { ...metadata, ...gapFields(hasCalls ? kept : [...kept, ...gaps]) },
  };
  return { run: joined, times: all.map(({ time }) => time) };
}

function listModelExchanges({ parts, exchanges }: Taped): ModelExchange[] {
  const sent = new Set<string>();
  const turns = exchanges.filter(({ by, api }) => by === "agent" && api !== undefined);
  // A request that a client sent again after an outage is one request, as an adapter would record it.
  return turns
    .filter(({ end }, at) => end !== "outage" || at === turns.length - 1)
    .map((exchange) => {
      const { request, api, body, address, sentAt, isLive, ms } = exchange;
      const history = HISTORY_FIELDS.map((field) => request[field]).find(Array.isArray) ?? [];
      const isNew = (part: number, at: number): boolean =>
        sent.size < sent.add(`${at} ${part}`).size;
      const named = parts[request.model as number] ?? /\/models\/([^:]+):/.exec(address)?.[1];
      const { reply, error } = readReply(api, body);
      return {
        newMessages: history.filter(isNew).map((part) => parts[part]),
        model: typeof named === "string" ? named : undefined,
        reply,
        error: describeFailure(exchange, error),
        sentAt,
        durationMs: isLive ? ms : undefined,
      };
    });
}

/** `undefined` for a request that was answered, or whose client chose not to read on. */
export function describeFailure(
  { status = 200, end }: Exchange,
  error: unknown,
): string | undefined {
  if (status >= 400) return `HTTP ${status}: ${readError(error) ?? "the request failed"}`;
  if (error != null) return readError(error);
  return end === "outage" ? "Connection error" : end === "timeout" ? "No reply in time" : undefined;
}

/** The share of the agent's tokens that was paid for. Without counts of tokens, that of its requests. */
export function findLiveShare({ exchanges }: Taped): number {
  const own = exchanges.filter(({ by, end }) => by === "agent" && end !== "outage");
  const live = own.filter(({ isLive }) => isLive);
  if (live.length === own.length) return 1;
  if (live.length === 0) return 0;
  const countTokens = (some: Exchange[]): number =>
    some.reduce((sum, { api, body }) => {
      const { inputTokens = 0, outputTokens = 0 } =
        readReplyUsage(readReply(api, body).reply) ?? {};
      return sum + inputTokens + outputTokens;
    }, 0);
  return countTokens(live) / countTokens(own) || live.length / own.length;
}
