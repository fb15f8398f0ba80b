import { isObject } from "@eea/core/internal/json";
import type { ModelMessage, ToolContent } from "ai";
import type { SdkSettings } from "./settings";

export function readPrompt({ prompt, messages }: SdkSettings): ModelMessage[] {
  return typeof prompt === "string"
    ? [{ role: "user", content: prompt }]
    : (prompt ?? messages ?? []);
}

export function lastUserText(messages: ModelMessage[]): string {
  return readText(messages.findLast(({ role }) => role === "user"));
}

export function readSystemPrompt(settings: SdkSettings): string {
  const inMessages = readPrompt(settings).filter(({ role }) => role === "system");
  return [settings.instructions ?? settings.system ?? inMessages].flat().map(readText).join("\n");
}

/** The results and approvals at the end of a conversation. Earlier ones are history. */
export function latestAnswers(messages: readonly ModelMessage[]): ToolContent {
  const latest = messages.slice(messages.findLastIndex(({ role }) => role !== "tool") + 1);
  return latest.flatMap((message) => (message.role === "tool" ? message.content : []));
}

function readText(message: unknown): string {
  const content = isObject(message) ? message.content : message;
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.map((part) => (part.type === "text" ? part.text : "")).join("");
}
