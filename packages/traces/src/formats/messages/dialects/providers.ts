/** The dialects that the shared reader of messages knows, and that spans hold too. */
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { langChainFields } from "../langchain-message";
import { wrappedMessage } from "../read-message";
import { isResponsesItem } from "../responses-item";
import { readRole } from "../role-message";
import type { Dialect } from "./dialect";

function isResponse(item: JsonObject): boolean {
  return readRole(wrappedMessage(item) ?? item) === "assistant";
}

/** Whether this is a model's message with a block of such a type. */
export function hasBlock(item: JsonObject, type: RegExp): boolean {
  const { content } = wrappedMessage(item) ?? item;
  return (
    Array.isArray(content) &&
    isResponse(item) &&
    content.some((block) => isObject(block) && type.test(String(block.type)))
  );
}

export const openAiChat: Dialect = { name: "openai-chat", shows: isResponse, marksFailures: false };

export const openAiResponses: Dialect = {
  name: "openai-responses",
  shows: (item) =>
    isResponsesItem(item) || (!langChain.shows(item) && hasBlock(item, /^output_text$/)),
  marksFailures: false,
};

export const anthropic: Dialect = {
  name: "anthropic",
  shows: (item) => !item.tool_calls && hasBlock(item, /^text$|thinking$|tool_use$/),
  marksFailures: true,
};

export const langChain: Dialect = {
  name: "langchain",
  shows: (item) => langChainFields(item) !== undefined,
  marksFailures: true,
};

export const gemini: Dialect = {
  name: "gemini",
  shows: (item) => item.role === "model" && "parts" in item,
  marksFailures: true,
};
