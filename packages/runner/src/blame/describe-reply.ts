import { decodeJsonText, isObject } from "@eea/core/internal/json";
import { asText, truncate } from "@eea/core/internal/text";
import { readExchanges } from "@eea/traces/internal";
import { describeFailure } from "../replay/add-exchanges";
import { type Exchange, readWholeReply } from "../replay/recording";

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

function describeArguments(args: unknown): string {
  if (!isObject(args)) return asText(args ?? "");
  return Object.entries(args)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(", ");
}
