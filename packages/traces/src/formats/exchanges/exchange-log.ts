import type { AgentEvent, Usage } from "@eea/core";
import { type JsonObject, valueAt } from "@eea/core/internal/json";
import { readTokenUsage } from "@eea/recorder";
import { readItem } from "../messages/dialects";
import { type Message, messageFrom, unknownMessage } from "../messages/message";
import { type LoggedFields, MessageLog } from "../messages/message-log";

/** One request to a model, and what came of it. */
export interface ModelExchange {
  /** The messages that no earlier request had at their place, among which are the tools' results. */
  newMessages: readonly unknown[];
  model: string | undefined;
  /** In whichever provider's format, as `readReply` gives it. */
  reply: JsonObject;
  error?: string;
  /** In milliseconds since 1970. */
  sentAt: number;
  durationMs?: number;
}

/** Builds a run from an agent's requests: a reply has its calls, and the next request their results. */
export function readExchanges(exchanges: Iterable<ModelExchange>): LoggedFields {
  const log = new MessageLog();
  for (const { newMessages, model, reply, error, sentAt, durationMs } of exchanges) {
    // What the first request holds is a prompt's examples, or an earlier conversation.
    for (const { role, results } of log.hasBegun ? newMessages.flatMap(readSentItem) : [])
      if (role !== "assistant" && results.length > 0) log.add(messageFrom("tool", { results }));

    const at = log.events.length;
    const shared = { responseId: String(at), timestamp: new Date(sentAt).toISOString() };
    const named = reply.model ?? reply.modelVersion;
    log.add(
      messageFrom("assistant", {
        ...shared,
        error,
        model: typeof named === "string" ? named : model,
      }),
    );
    for (const message of listItems(reply).flatMap(readSentItem))
      log.add({ ...message, ...shared, error: message.error ?? error });
    const usage = readReplyUsage(reply);
    Object.assign(
      log.events[at] as AgentEvent,
      usage && { usage },
      durationMs !== undefined && { durationMs },
    );
  }
  return log.toRun();
}

export function readReplyUsage({ usage, usageMetadata }: JsonObject): Usage | undefined {
  return readTokenUsage(usage ?? usageMetadata);
}

/** An agent may send anything at all, and that must not end an experiment. */
export function readSentItem(item: unknown): Message[] {
  try {
    return readItem(item);
  } catch {
    return [unknownMessage(item)];
  }
}

function listItems(reply: JsonObject): unknown[] {
  if (Array.isArray(reply.output)) return reply.output;
  const message = valueAt(reply, "choices.0.message") ?? valueAt(reply, "candidates.0.content");
  if (message) return [{ role: reply.choices ? "assistant" : "model", ...message }];
  return Array.isArray(reply.content) ? [{ role: "assistant", content: reply.content }] : [];
}
