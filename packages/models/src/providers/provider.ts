import type { Usage } from "@eea/core";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { readTokenUsage } from "@eea/core/internal/usage";

/** One request, in a provider-neutral form. */
export interface AskRequest {
  model: string;
  system: string;
  prompt: string;
  jsonSchema: JsonObject;
  temperature?: number;
  maxOutputTokens?: number;
}

export type StopCode = `reply_${"cut_off" | "refused" | "blocked" | "invalid"}` | "prompt_cut_off";

/** What a server answered, before any check of the text. */
export interface Completion {
  text: string;
  /** Present when the text must not be used. `detail` is the provider's own word for why. */
  stop?: { code: StopCode; detail: string };
  usage?: Usage;
}

/** Makes one attempt through the given `fetch`, with no retry or timeout of its own. */
export type Ask = (question: AskRequest, fetch: typeof globalThis.fetch) => Promise<Completion>;

/** The part of a model that differs between providers. `createModel` adds all the rest. */
export interface ModelProvider {
  /** The PROVIDER of `PROVIDER:NAME`. */
  name: string;
  clientPackage: string;
  /** Where to look for the key, in order. */
  keyVariables: readonly [string, ...string[]];
  baseUrlVariable: string;
  defaultBaseUrl: string;
  /** Imports the client, which is large and optional, so this waits for the first request. */
  connect(server: { apiKey: string; baseUrl: string }): Promise<Ask>;
}

/** The text of a message's content, which is a string or a list of blocks. Thinking is left out. */
export function readText(content: unknown): string {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(readText).join("");
  return isObject(content) && content.type === "text" ? readText(content.text) : "";
}

/** A provider's counts. Cached tokens are named only if there are some. */
export function countTokens(counts: unknown): Usage | undefined {
  const usage = readTokenUsage(counts);
  if (usage?.cachedInputTokens === 0) delete usage.cachedInputTokens;
  return usage;
}
