/** What a trial's exchanges add to its run. */
import type { AgentEvent, AgentRun } from "@eea/core";
import { addPrices, priceCall } from "@eea/core/internal/prices";
import { readError, totalUsage } from "@eea/core/internal/record";
import { gapFields, readGaps } from "@eea/core/internal/summary";
import { type ModelExchange, readExchanges, readReplyUsage } from "@eea/traces/internal";
import type { Recorded } from "../agents/agent";
import { NO_SPANS } from "../spans/inbox";
import { type Exchange, HISTORY_FIELDS, type Recording, readWholeReply } from "./recording";

type Taped = Pick<Recording, "parts" | "exchanges">;

/**
 * An agent that recorded nothing gets its requests and calls from its exchanges, and one that recorded
 * only some of it gets the requests that it lacks. What an agent did record is never added again.
 */
export function addExchanges(recorded: Recorded, taped: Taped): Recorded {
  const { run } = recorded;
  const requests = run.events.filter(({ kind }) => kind === "llm");
  const exchanges = withoutRecorded(listModelExchanges(taped), requests);
  if (exchanges.length === 0) return recorded;
  const { events: seen, usage, trace_gaps: gaps = [] } = readExchanges(exchanges);
  const hasCalls = run.events.some(({ kind }) => kind === "tool" || kind === "llm");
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
    usage:
      requests.length > 0
        ? totalUsage([{ usage: run.usage ?? totalUsage(run.events) }, { usage }])
        : (run.usage ?? usage),
    userTurns: run.userTurns?.map(({ text, before }) => ({
      text,
      before: all.findIndex(({ at }) => at === before - 1 && at >= 0) + 1,
    })),
    metadata: { ...metadata, ...gapFields(hasCalls ? kept : [...kept, ...gaps]) },
  };
  return { run: joined, times: all.map(({ time }) => time) };
}

/** An adapter may see only some of an agent's requests. Those that it has are known by their tokens. */
function withoutRecorded(
  exchanges: ModelExchange[],
  recorded: readonly AgentEvent[],
): ModelExchange[] {
  if (recorded.length === 0) return exchanges;
  const answered = exchanges.filter(({ error }) => error === undefined);
  const known = recorded.filter(({ error }) => error === undefined).map(({ usage }) => usage);
  const others = answered.filter(({ reply }) => {
    const usage = readReplyUsage(reply);
    const at = known.findIndex(
      (it) => it?.inputTokens === usage?.inputTokens && it?.outputTokens === usage?.outputTokens,
    );
    return at === -1 || !known.splice(at, 1);
  });
  // A recorded request whose tokens match none is one of these all the same.
  return others.slice(known.length);
}

function listModelExchanges({ parts, exchanges }: Taped): ModelExchange[] {
  const sent = new Set<string>();
  const turns = exchanges.filter(({ by, api }) => by === "agent" && api !== undefined);
  // A request that a client sent again after an outage is one request, as an adapter would record it.
  return turns
    .filter(({ end }, at) => end !== "outage" || at === turns.length - 1)
    .map((exchange) => {
      const { request, sentAt, isLive, durationMs } = exchange;
      const history = HISTORY_FIELDS.map((field) => request[field]).find(Array.isArray) ?? [];
      const isNew = (part: number, at: number): boolean =>
        sent.size < sent.add(`${at} ${part}`).size;
      return {
        newMessages: history.filter(isNew).map((part) => parts[part]),
        model: findModel(exchange, { parts }),
        reply: readWholeReply(exchange).reply,
        error: describeFailure(exchange),
        sentAt,
        durationMs: isLive ? durationMs : undefined,
      };
    });
}

/** `undefined` for a request that was answered, or whose client chose not to read on. */
export function describeFailure(exchange: Exchange): string | undefined {
  const { status = 200, end } = exchange;
  const { error } = readWholeReply(exchange);
  if (status >= 400) return `HTTP ${status}: ${readError(error) ?? "the request failed"}`;
  if (error != null) return readError(error);
  return end === "outage" ? "Connection error" : end === "timeout" ? "No reply in time" : undefined;
}

/** The share of the agent's replies that was paid for: by their prices, or else their tokens, or else their number. */
export async function findLiveShare(taped: Taped): Promise<number> {
  const own = taped.exchanges.filter(
    ({ by, end, status = 0 }) => by === "agent" && end !== "outage" && status < 400,
  );
  if (own.every(({ isLive }) => isLive)) return 1;
  if (!own.some(({ isLive }) => isLive)) return 0;
  const usages = own.map((exchange) => readReplyUsage(readWholeReply(exchange).reply));
  const prices = await Promise.all(
    own.map((exchange, at) => priceCall(findModel(exchange, taped), usages[at])),
  );
  const tokens = usages.map((usage) => usage && usage.inputTokens + usage.outputTokens);
  const weights = [prices, tokens].find((all) => all.every(Boolean)) ?? own.map(() => 1);
  const sum = (isCounted: (exchange: Exchange) => boolean): number =>
    own.reduce((total, exchange, at) => total + (isCounted(exchange) ? (weights[at] ?? 0) : 0), 0);
  return sum(({ isLive }) => isLive) / sum(() => true);
}

/** What was paid for the streams that broke and are not among the run's events. `undefined` if there were none. */
export async function priceLostReplies(taped: Taped): Promise<number | null | undefined> {
  const lost = taped.exchanges
    .filter(({ by, api }) => by === "agent" && api !== undefined)
    .slice(0, -1)
    .filter(({ isLive, end, status }) => isLive && end === "outage" && status === 200);
  if (lost.length === 0) return undefined;
  const price = (it: Exchange): Promise<number | undefined> =>
    priceCall(findModel(it, taped), readReplyUsage(readWholeReply(it).reply));
  return addPrices(await Promise.all(lost.map(price)));
}

function findModel(
  { request, address }: Exchange,
  { parts }: Pick<Taped, "parts">,
): string | undefined {
  const named = parts[request.model as number] ?? /\/models\/([^:]+):/.exec(address)?.[1];
  return typeof named === "string" ? named : undefined;
}
