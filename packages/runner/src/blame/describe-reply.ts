import type { AgentRun } from "@eea/core";
import { decodeJsonText, isObject } from "@eea/core/internal/json";
import { asText, truncate } from "@eea/core/internal/text";
import { readExchanges } from "@eea/traces/internal";
import { describeFailure } from "../replay/add-exchanges";
import { type Exchange, isStep, type Recording, readWholeReply } from "../replay/recording";

const LONGEST = 300;

/** A reply in one line: its calls, as in `cancel(order: "7")`, or else what it said. */
export function describeReply(exchange: Exchange): string {
  const { reply } = readWholeReply(exchange);
  const failure = describeFailure(exchange);
  if (failure !== undefined) return truncate(failure, LONGEST);
  const { events } = readExchanges([{ newMessages: [], model: undefined, reply, sentAt: 0 }]);
  const calls = events
    .filter(({ kind }) => kind === "tool")
    .map(({ name, args }) => `${name}(${describeArguments(decodeJsonText(args))})`);
  const said = isObject(reply.value) ? reply.value.message : events[0]?.reply;
  return truncate(calls.join(", ") || JSON.stringify(said ?? ""), LONGEST);
}

/** The index of the event that holds the agent's first reply from a step on. Steps count from 1. */
export function findReplyEvent(
  { events }: AgentRun,
  { exchanges }: Recording,
  step: number,
): number | null {
  const steps = exchanges.filter(isStep);
  const countOwn = (some: Exchange[]): number => some.filter(({ by }) => by === "agent").length;
  const replies = [...events.keys()].filter((at) => events[at]?.kind === "llm");
  // Unless each request is one event, counting would point at the wrong one.
  if (replies.length !== countOwn(steps)) return null;
  return replies[countOwn(steps.slice(0, step - 1))] ?? null;
}

function describeArguments(args: unknown): string {
  if (!isObject(args)) return asText(args ?? "");
  return Object.entries(args)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(", ");
}
