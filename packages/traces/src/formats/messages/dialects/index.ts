import { isObject, type JsonObject } from "@eea/core/internal/json";
import type { Message } from "../message";
import { readMessage } from "../read-message";
import { aiSdk, mastra } from "./ai-sdk";
import { amp } from "./amp";
import { cursor } from "./cursor";
import type { Dialect } from "./dialect";
import { opencode } from "./opencode";
import { anthropic, gemini, langChain, openAiChat, openAiResponses } from "./providers";
import { pydanticAi } from "./pydantic-ai";
import { shareGpt } from "./sharegpt";

/** An item is in the first dialect that it shows, so the more particular ones come first. */
export const DIALECTS: readonly Dialect[] = [
  pydanticAi,
  shareGpt,
  opencode,
  cursor,
  amp,
  mastra,
  openAiResponses,
  langChain,
  aiSdk,
  gemini,
  anthropic,
  openAiChat,
];

export function detectDialect(item: unknown): Dialect | undefined {
  return isObject(item) ? DIALECTS.find((dialect) => dialect.shows(item)) : undefined;
}

const WITH_READERS = DIALECTS.filter(({ read }) => read !== undefined);

/** Reads an item of any dialect, so a list may mix them, as the logs of proxies do. */
export function readItem(item: unknown, wrapper?: JsonObject): Message[] {
  const own = isObject(item) && WITH_READERS.find((it) => it.shows(item))?.read?.(item, wrapper);
  return own || [readMessage(item)];
}
