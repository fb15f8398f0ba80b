/** Where each convention keeps a span's prompt and response. */
import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { readContent } from "../../messages/read-content";
import { first, indexed, type SpanEvent } from "./attributes";
import type { KnownAttributes } from "./known-attributes";

/** Calls that a provider ran itself, and LangChain's, whose ids and malformed ones aren't listed. */
const UNLISTED =
  /^\{"generations".*"(invalid_)?tool_calls": ?\[\{|"(?!function_|tool_)\w+_call"|"(server|mcp)_tool_use"|"executable_?[cC]ode": ?\{/;

export function findPrompt(
  known: KnownAttributes,
  attributes: JsonObject,
  events: readonly SpanEvent[],
): unknown {
  return (
    known.inputMessages ??
    (known.hasIndexed ? indexedMessages(attributes, "user") : undefined) ??
    some(events.flatMap(promptEvent)) ??
    known.request ??
    known.input
  );
}

export function findResponse(
  known: KnownAttributes,
  attributes: JsonObject,
  events: readonly SpanEvent[],
): unknown {
  const [calls, text, raw] = [known.responseCalls, known.responseText, known.output];
  return (
    known.outputMessages ??
    fullerResponse(raw) ??
    (known.hasIndexed ? indexedMessages(attributes, "assistant") : undefined) ??
    some(events.filter(({ name }) => name === "gen_ai.choice").map(choiceMessage)) ??
    (calls ? { role: "assistant", content: text, tool_calls: calls } : undefined) ??
    known.response ??
    text ??
    raw
  );
}

/** The system prompt, which GenAI has as a list of parts. */
export function findInstructions(known: KnownAttributes): string | undefined {
  const given = known.instructions;
  return given === undefined ? undefined : readContent(blocksIn(given)).text;
}

/** The raw response, where it is whole and has more of the calls than OpenInference lists. */
function fullerResponse(raw: unknown): JsonObject | undefined {
  if (typeof raw !== "string" || !UNLISTED.test(raw)) return undefined;
  const response = decodeJsonText(raw);
  if (!isObject(response)) return undefined;
  const { output, content, candidates, generations } = response;
  return Array.isArray(output ?? content ?? candidates ?? generations) ? response : undefined;
}

function indexedMessages(attributes: JsonObject, role: string): JsonObject[] | undefined {
  const openInferenceKey = role === "user" ? "llm.input_messages" : "llm.output_messages";
  const openLlmetryKey = role === "user" ? "gen_ai.prompt" : "gen_ai.completion";
  return (
    some(indexed(attributes, openInferenceKey).map(openInferenceMessage)) ??
    some(indexed(attributes, openLlmetryKey).map((it) => numberedMessage(it, role)))
  );
}

function some(messages: JsonObject[]): JsonObject[] | undefined {
  return messages.length > 0 ? messages : undefined;
}

function openInferenceMessage(fields: JsonObject): JsonObject {
  const blocks = indexed(fields, "message.contents")
    .filter((block) => first(block, "message_content.type") !== "reasoning")
    .map((block) => first(block, "message_content.text"));
  const name = first(fields, "message.function_call_name");
  return {
    role: first(fields, "message.role") ?? "assistant",
    content: first(fields, "message.content") ?? blocks,
    name: first(fields, "message.name"),
    tool_call_id: first(fields, "message.tool_call_id"),
    tool_calls: indexed(fields, "message.tool_calls").map((call) => ({
      id: first(call, "tool_call.id"),
      name: first(call, "tool_call.function.name") ?? "unknown",
      arguments: first(call, "tool_call.function.arguments"),
    })),
    function_call: name && {
      name,
      arguments: first(fields, "message.function_call_arguments_json"),
    },
  };
}

/** OpenLLMetry's `gen_ai.prompt.N` and `gen_ai.completion.N`. */
function numberedMessage(fields: JsonObject, role: string): JsonObject {
  const name = first(fields, "function_call.name");
  return {
    role: first(fields, "role") ?? role,
    content: blocksIn(fields.content),
    tool_call_id: fields.tool_call_id,
    tool_calls: indexed(fields, "tool_calls").map((call) => ({
      id: call.id,
      name: first(call, "name", "function.name") ?? "unknown",
      arguments: first(call, "arguments", "function.arguments"),
    })),
    function_call: name && { name, arguments: first(fields, "function_call.arguments") },
  };
}

/** Up to version 1.36 of the conventions, each message of a prompt is an event. */
function promptEvent({ name, attributes }: SpanEvent): JsonObject[] {
  const role = /^gen_ai\.(user|assistant|tool)\.message$/.exec(String(name))?.[1];
  const body = readEventBody(attributes);
  return role ? [{ ...body, role, content: blocksIn(body.content) }] : [];
}

export function choiceMessage({ attributes }: SpanEvent): JsonObject {
  const body = readEventBody(attributes);
  const message = decodeJsonText(body.message);
  const isMessage = isObject(message) && ("content" in message || "tool_calls" in message);
  return {
    ...body,
    ...(isMessage ? message : { content: blocksIn(body.message ?? body.content) }),
    role: "assistant",
  };
}

function readEventBody(attributes: JsonObject): JsonObject {
  const body = decodeJsonText(attributes["gen_ai.event.content"]);
  return isObject(body) ? body : attributes;
}

/** Content that is JSON text may be a list of blocks, or just what someone wrote. */
function blocksIn(content: unknown): unknown {
  const blocks = decodeJsonText(content);
  const isBlock = (it: unknown): boolean =>
    isObject(it) && ["type", "text", "toolUse", "toolResult"].some((key) => key in it);
  return Array.isArray(blocks) && blocks.some(isBlock) ? blocks : content;
}
