import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { invalidField, readLabel } from "@eea/core/internal/record";
import { langChainFields, readLangChainMessage } from "./langchain-message";
import { type Message, messageFrom, unknownMessage } from "./message";
import { isResponsesItem, readResponsesItem } from "./responses-item";
import { readRoleMessage } from "./role-message";

/** Reads a message of any dialect, so a list may mix them, as the logs of proxies do. */
export function readMessage(value: unknown): Message {
  const message = asMessage(value);
  if (message) return message;
  // Providers keep adding types of items. A new role would change what its content means.
  const hasRole = isObject(value) && "role" in value;
  if (!hasRole && typeof valueAt(value, "type") === "string") return unknownMessage(value);
  throw hasRole
    ? invalidField("role", "system, user, assistant or tool", value.role)
    : invalidField("", "a message", value);
}

/** `readMessage` for a value that may well be something else. */
export function asMessage(value: unknown): Message | undefined {
  if (!isObject(value)) return undefined;
  if (value.type === undefined && value.lc === undefined) return readRoleMessage(value);
  if (isResponsesItem(value)) return readResponsesItem(value);
  // The first and last messages of Claude's Agent SDK are about the session.
  if (value.subtype && (value.type === "system" || value.type === "result"))
    return messageFrom("system");
  const fields = langChainFields(value);
  if (fields) return readLangChainMessage(fields);

  const wrapped = wrappedMessage(value);
  const message = readRoleMessage(wrapped ?? value);
  if (message?.role !== "assistant") return message;
  if (wrapped) message.responseId = readLabel(wrapped.id, "message.id");
  else message.isContinuation = value.type === "message" && !("stop_reason" in value);
  return message;
}

/** The Anthropic message in a `{type, message}` of Claude Code or its SDK. */
export function wrappedMessage({ type, message }: JsonObject): JsonObject | undefined {
  const isWrapper = (type === "user" || type === "assistant") && isObject(message);
  if (!isWrapper) return undefined;
  return "role" in message ? message : { role: type, ...message };
}
