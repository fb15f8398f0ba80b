import { mapValues } from "@eea/core/internal/collections";
import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { readObject } from "@eea/core/internal/record";
import { readTokenUsage } from "@eea/recorder";
import { readObjects, requireList } from "../../bytes/json/fields";
import { type Message, messageFrom } from "../messages/message";
import { MessageLog } from "../messages/message-log";
import { readCall } from "../messages/read-call";
import { readMessage } from "../messages/read-message";
import { messageIn, toResult } from "../messages/read-result";
import { readIsoTime } from "../messages/read-time";

const ATTACHMENT = "attachment://";

/**
 * The messages of an Inspect sample are its conversation. Its events repeat them, and add tokens,
 * times, and the calls that left no message, such as a sub-agent's.
 */
export function readConversation(sample: JsonObject): MessageLog {
  const attachments = readObject(sample.attachments, "attachments") ?? {};
  const events = agentEvents(sample.events ?? valueAt(sample, "transcript.events"));
  const requests = new Map<unknown, JsonObject>();
  const executions = new Map<unknown, JsonObject>();
  for (const event of events) {
    if (event.event === "model") requests.set(valueAt(event, "output.choices.0.message.id"), event);
    if (event.event === "tool") executions.set(event.id, event);
  }
  const messages = readObjects(requireList(sample.messages, "messages"), "messages", (item) => {
    // The dataset wrote these answers, as examples.
    if (item.source === "input" && item.role !== "user" && item.role !== "system") return [];
    const request = item.id == null ? undefined : requests.get(item.id);
    const event = item.role === "tool" ? executions.get(item.tool_call_id) : request;
    return {
      ...readMessage(resolve(item, attachments)),
      usage: readTokenUsage(valueAt(request, "output.usage")),
      timestamp: readIsoTime(event?.completed, "completed"),
    };
  }).flat();

  const log = new MessageLog();
  const unlisted = unlistedCalls(executions, messages);
  const addCallsAfter = (id: unknown): void => {
    for (const event of unlisted.get(id) ?? []) {
      log.add(readExecution(resolve(event, attachments) as JsonObject));
    }
    unlisted.delete(id);
  };
  for (const message of messages) {
    if (message.role === "assistant") addCallsAfter(undefined);
    log.add(message);
    for (const { id } of message.results) addCallsAfter(id);
  }
  for (const id of unlisted.keys()) addCallsAfter(id);
  return log;
}

/** The events up to the scorers, whose tools are not the agent's. Older logs nest them. */
function agentEvents(given: unknown): JsonObject[] {
  const events = readObjects(given, "events", (it) => [it, ...agentEvents(it.events)]).flat();
  const end = events.findIndex(({ type }) => type === "scorers" || type === "scorer");
  return end === -1 ? events : events.slice(0, end);
}

/** The executions that no message asks for, by the id of the last one before that a message does. */
function unlistedCalls(
  executions: ReadonlyMap<unknown, JsonObject>,
  messages: readonly Message[],
): Map<unknown, JsonObject[]> {
  const listed = new Set<unknown>(messages.flatMap(({ calls }) => calls.map(({ id }) => id)));
  const unlisted = new Map<unknown, JsonObject[]>([[undefined, []]]);
  let current = unlisted.get(undefined);
  for (const [id, event] of executions) {
    if (listed.has(id)) {
      current = [];
      unlisted.set(id, current);
    } else current?.push(event);
  }
  return unlisted;
}

function readExecution(event: JsonObject): Message {
  const call = readCall(event);
  const error = messageIn(event.error);
  const results = [{ id: call.id, ...toResult(error ?? event.result, error !== undefined) }];
  return messageFrom("assistant", { calls: [call], results, hasOnlyCalls: true, isNested: true });
}

/** Puts back the long texts that a log stores once and refers to. */
function resolve(value: unknown, attachments: JsonObject): unknown {
  if (typeof value === "string") {
    return (
      (value.startsWith(ATTACHMENT) && valueAt(attachments, value.slice(ATTACHMENT.length))) ||
      value
    );
  }
  if (Array.isArray(value)) return value.map((item) => resolve(item, attachments));
  if (!isObject(value)) return value;
  return mapValues(value, (it) => resolve(it, attachments));
}
