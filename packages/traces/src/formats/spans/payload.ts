/** Finds messages, the user's input and the answer in whatever a span recorded as going in or out. */
import { isInputError } from "@eea/core";
import { decodeJsonText, isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { unknownContent } from "@eea/core/internal/summary";
import { readTokenUsage } from "@eea/recorder";
import { type Message, messageFrom, unknownMessage } from "../messages/message";
import { isBareCall } from "../messages/read-content";
import { asMessage, readMessage } from "../messages/read-message";
import { toResult } from "../messages/read-result";
import { callsOfTurn, type ListedCalls } from "./listed-calls";
import { unquoted, unwrapCall } from "./tool-payload";

/** Where requests, responses and graph states hold their messages. */
const HOLDERS =
  "messages contents choices candidates generations message new_message prompt response content input inputs output outputs".split(
    " ",
  );
const INPUT_KEYS = [
  "input",
  "query",
  "question",
  "task",
  "prompt",
  "user_input",
  "message",
  "messages",
  "messages.0",
  "contents",
];
const OUTPUT_KEYS = ["output", "answer", "final_output"];

const BLOCK_TYPE = /^(text|tool[_-](use|call))$/;

export interface Response extends Message {
  /** Whether it is in no known form, and may hold a call. */
  isUnread?: boolean;
  /** The calls before it, where a whole conversation was recorded as the output. */
  listed?: ListedCalls;
}

type ReadMessages = (payload: unknown) => Message[];

/**
 * The messages in a prompt or in a step's own data. Those can be anything, so what only looks like
 * a message is no error. In a model's response it is.
 */
export function conversationIn(payload: unknown): Message[] {
  try {
    return messagesIn(payload, conversationIn);
  } catch (error) {
    if (!isInputError(error)) throw error;
    const gap = unknownContent(payload);
    return gap.kind === "possible_call" ? [messageFrom("assistant", { gaps: [gap] })] : [];
  }
}

/** The messages in an item of a conversation. If it has none, it is of a kind that came after this reader. */
export function messagesOrUnknown(item: unknown, found = conversationIn(item)): Message[] {
  if (found.length > 0 || !isObject(item)) return found;
  return [unknownMessage({ type: item.role, ...item })];
}

function messagesIn(payload: unknown, readItem: ReadMessages = messagesIn): Message[] {
  const value = decodeJsonText(payload);
  if (Array.isArray(value)) return messagesInList(value, readItem);
  if (!isObject(value)) return [];
  const message = asMessage(value) ?? namedToolMessage(value);
  if (message) return [message];
  for (const key of HOLDERS) {
    const held = value[key];
    // Several choices are alternatives, of which an agent follows the first.
    const isChoice = (key === "choices" || key === "candidates") && Array.isArray(held);
    const messages = held == null ? [] : messagesIn(isChoice ? held[0] : held, readItem);
    if (messages.length > 0) return messages;
  }
  return [];
}

function messagesInList(list: readonly unknown[], readItem: ReadMessages): Message[] {
  if (list.some(isBareCall)) return [readMessage({ role: "assistant", content: list })];
  // LangChain takes a message as a [role, text] pair too.
  const isPair = list.length === 2 && typeof list[1] === "string";
  const pair = isPair ? asMessage({ role: list[0], content: list[1] }) : undefined;
  if (pair) return [pair];
  if (list.length === 1) return readItem(list[0]);
  const found = list.map((item) => readItem(item));
  if (found.every(({ length }) => length === 0)) return [];
  return found.flatMap((messages, index) => messagesOrUnknown(list[index], messages));
}

/** Langfuse's handler for LangChain puts a tool's name in place of its role. */
function namedToolMessage({ role, content, additional_kwargs }: JsonObject): Message | undefined {
  if (typeof role !== "string" || !isObject(additional_kwargs)) return undefined;
  return messageFrom("tool", {
    results: [{ name: role, ...toResult(content), hidesFailure: true }],
  });
}

/**
 * What a model answered, as one message, however many items or messages it was recorded as.
 *
 * @param payload What was recorded, before any JSON text was decoded to `value`.
 */
export function responseIn(value: unknown, payload: unknown = value): Response {
  const messages = messagesIn(value);
  if (messages.length === 0) return bareResponse(value, payload);
  // Some record the whole conversation as the output. A result may be of a tool that the provider ran.
  const start = messages.findLastIndex(({ role }) => role === "user" || role === "tool") + 1;
  const first = messages[start];
  const response: Response =
    first?.role === "assistant" ? first : messageFrom("assistant", { gaps: first?.gaps });
  for (const { role, text, calls, results, gaps, answers } of messages.slice(start + 1)) {
    if (role === "assistant") response.text += text;
    response.calls.push(...calls);
    response.results.push(...results);
    if (gaps) response.gaps = [...(response.gaps ?? []), ...gaps];
    response.answers ??= answers;
  }
  if (start > 0) response.listed = callsOfTurn(messages.slice(0, start));
  response.usage ??= readTokenUsage(tokensIn(value));
  return response;
}

/** A response that was recorded without a role: its calls, its blocks, or just its text. */
function bareResponse(value: unknown, payload: unknown): Response {
  const tokens = tokensIn(value);
  const usage = readTokenUsage(tokens);
  const isTyped = (blocks: unknown): boolean =>
    Array.isArray(blocks) && blocks.some((block) => BLOCK_TYPE.test(String(block?.type)));
  const fields = isTyped(value) ? { content: value } : value;
  if (
    isObject(fields) &&
    ((fields.tool_calls ?? fields.toolCalls) != null || isTyped(fields.content))
  ) {
    const content = fields.content ?? fields.text;
    return { ...readMessage({ ...fields, content, role: "assistant" }), usage };
  }
  // JSON text is the answer, unless it has token counts and so is the provider's envelope.
  const text =
    valueAt(value, "generations.0.0.text") ?? (tokens ? valueAt(value, "text") : payload);
  const response = messageFrom("assistant", {
    text: typeof text === "string" ? unquoted(text) : "",
    usage,
  });
  return { ...response, isUnread: unknownContent(value).kind === "possible_call" };
}

function tokensIn(response: unknown): JsonObject | undefined {
  if (Array.isArray(response)) return response.length === 1 ? tokensIn(response[0]) : undefined;
  if (!isObject(response)) return undefined;
  const { usage_metadata, usageMetadata, usage, llm_output, llmOutput } = response;
  const tokens =
    usage_metadata ??
    usageMetadata ??
    usage ??
    valueAt(llm_output, "token_usage") ??
    valueAt(llmOutput, "tokenUsage");
  return isObject(tokens) ? tokens : undefined;
}

/** What the user asked, in a payload that holds no messages. */
export function inputIn(payload: unknown): unknown {
  const value = unwrapCall(payload);
  return essence(Array.isArray(value) && value.length === 1 ? value[0] : value, INPUT_KEYS);
}

export function outputIn(payload: unknown, messages: readonly Message[]): unknown {
  const last = messages.findLast(({ role }) => role !== "system");
  if (last === undefined) return essence(decodeJsonText(payload), OUTPUT_KEYS);
  const isAnswer = last.role === "assistant" && last.calls.every(({ isHosted }) => isHosted);
  return isAnswer ? last.text || undefined : undefined;
}

/** The text under one of the keys, else the value itself, unless it is empty. */
function essence(value: unknown, keys: readonly string[]): unknown {
  if (typeof value === "string") return unquoted(value) || undefined;
  if (typeof value !== "object" || value === null) return value ?? undefined;
  const text = keys.map((key) => valueAt(value, key)).find((held) => typeof held === "string");
  return text || (Object.keys(value).length > 0 ? value : undefined);
}
