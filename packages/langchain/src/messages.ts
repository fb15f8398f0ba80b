/**
 * Reads LangChain's messages and graph states by their shape. A message may be a class from another
 * copy of `@langchain/core`, a plain `{role, content}`, a `[role, content]` pair or bare text.
 */
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { fromJsonText, type ToolOutcome } from "@eea/recorder/internal";

/** A longer list is data, and is not searched for messages. */
const MOST_MESSAGES = 1_000_000;
const ROLES: Readonly<Record<string, string>> = { user: "human", assistant: "ai" };

/** The user's last message, where the input is a conversation. Otherwise the input itself. */
export function readInput(given: unknown): unknown {
  return userTextIn(given) ?? unwrap(given, "input");
}

export function userTextIn(input: unknown): string | undefined {
  const messages = conversationIn(unwrap(input, "input"));
  const last = messages?.findLast((message) => readRole(message) === "human");
  return last === undefined ? undefined : readText(last);
}

export function systemPromptIn(prompt: unknown): string | undefined {
  const first = conversationIn(prompt)?.[0];
  return readRole(first) === "system" ? readText(first) : undefined;
}

/** The structured response or the last answer, where there is one. Otherwise the output itself. */
export function readOutput(given: unknown): unknown {
  const output = unwrap(given, "output");
  if (isObject(output) && output.structuredResponse !== undefined) return output.structuredResponse;
  const last = isMessage(output) ? output : conversationIn(output)?.at(-1);
  if (last === undefined) return output;
  const isUnanswered = readRole(last) === "human" || listAt(last, "tool_calls").length > 0;
  return isUnanswered ? undefined : readText(last);
}

/**
 * The tool messages that answer the latest model response, in a list of messages, a node's update
 * or a `Command`. Earlier ones are history, whose ids a later call may have taken again.
 */
export function toolMessagesIn(value: unknown, depth = 0): JsonObject[] {
  if (typeof value !== "object" || value === null || depth > 4) return [];
  if (isMessage(value)) return readRole(value) === "tool" ? [value] : [];
  if (!Array.isArray(value)) {
    const { messages, update, output } = value as JsonObject;
    return toolMessagesIn(messages ?? update ?? output, depth + 1);
  }
  if (value.length > MOST_MESSAGES) return [];
  const start = value.findLastIndex((item) => isMessage(item) && readRole(item) === "ai") + 1;
  return value.slice(start).flatMap((item) => toolMessagesIn(item, depth + 1));
}

/** The calls in a conversation since the user last spoke. */
export function latestCallsIn(state: unknown): JsonObject[] {
  const messages = conversationIn(state) ?? (isMessage(state) ? [state] : []);
  const start = messages.findLastIndex((message) => readRole(message) === "human") + 1;
  return messages.slice(start).flatMap((message) => listAt(message, "tool_calls"));
}

export function readToolMessage(message: JsonObject): ToolOutcome {
  if (message.status === "error") return { error: readText(message) || "failed" };
  return { result: fromJsonText(message.content) };
}

export function readText(message: unknown): string {
  const content = isObject(message) ? message.content : [message].flat().at(-1);
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.map((block) => (block?.type === "text" ? block.text : "")).join("");
}

export function isCommand(value: unknown): value is JsonObject {
  return isObject(value) && value.lg_name === "Command";
}

export function listAt(holder: unknown, key: string): JsonObject[] {
  const list = isObject(holder) ? holder[key] : undefined;
  return Array.isArray(list) ? list.filter(isObject) : [];
}

export function stringAt(holder: unknown, key: string): string | undefined {
  const value = isObject(holder) ? holder[key] : undefined;
  return typeof value === "string" && value !== "" ? value : undefined;
}

function isMessage(value: unknown): value is JsonObject {
  if (!isObject(value) || !("content" in value)) return false;
  return typeof value.getType === "function" || typeof value.role === "string";
}

function readRole(message: unknown): string | undefined {
  if (typeof message === "string") return "human";
  const role = Array.isArray(message)
    ? String(message[0])
    : (stringAt(message, "role") ?? stringAt(message, "type"));
  return role && (ROLES[role] ?? role);
}

function conversationIn(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return isMessage(value[0]) ? value : undefined;
  if (!isObject(value) || value.messages === undefined) return undefined;
  return Array.isArray(value.messages) ? value.messages : [value.messages];
}

/** Callbacks get a value that is no object as `{input: value}` or `{output: value}`. */
function unwrap(value: unknown, key: string): unknown {
  return isObject(value) && key in value && Object.keys(value).length === 1 ? value[key] : value;
}
