import { LONGEST_TIMEOUT } from "@eea/core/internal/benchmark";
import { InputError, invalidOption, parseWith } from "@eea/core/internal/errors";
import * as z from "zod";
import type { ModelProvider } from "./providers/provider";

export interface ModelOptions {
  /** By default, the provider's environment variable. A server at `baseUrl` may need none. */
  apiKey?: string;
  /** By default, the provider's environment variable, or else its hosted service. */
  baseUrl?: string;
  /** Not sent unless given, since reasoning models refuse it. */
  temperature?: number;
  maxOutputTokens?: number;
  /** How long one attempt may take. 120,000 by default. */
  timeoutMs?: number;
  /** How often to try again after a rate limit, a server fault or a lost connection. 3 by default. */
  maxRetries?: number;
  /** How many requests may be in progress at once. 4 by default. */
  concurrency?: number;
  fetch?: typeof fetch;
}

const optionsSchema = z.strictObject({
  apiKey: z.string().optional(),
  baseUrl: z.string().optional(),
  temperature: z.number().min(0).optional(),
  maxOutputTokens: z.int().positive().optional(),
  timeoutMs: z.number().positive().max(LONGEST_TIMEOUT).default(120_000),
  maxRetries: z.int().min(0).default(3),
  concurrency: z.int().positive().default(4),
  fetch: z.custom<typeof fetch>((value) => typeof value === "function").optional(),
});

/** The options with their defaults, and with what the environment adds. */
export interface ModelSettings extends z.output<typeof optionsSchema> {
  baseUrl: string;
  /** Where the key came from, or should come from, for an error to name. */
  keySource: string;
}

export function resolveSettings(provider: ModelProvider, options: ModelOptions): ModelSettings {
  const given = parseWith(optionsSchema, options, "Model options");
  const keyVariable = provider.keyVariables.find(readVariable) ?? provider.keyVariables[0];
  const apiKey = given.apiKey?.trim() || readVariable(keyVariable);
  const baseUrl = given.baseUrl?.trim() || readVariable(provider.baseUrlVariable);

  if (apiKey === undefined && baseUrl === undefined) {
    throw new InputError(
      "missing_api_key",
      `${provider.name} models need a key. Set ${keyVariable}, or set ${provider.baseUrlVariable} to a server that needs none.`,
    );
  }
  if (baseUrl !== undefined && !isServerAddress(baseUrl)) {
    // The value isn't shown, because it may hold a password.
    throw invalidOption(
      `${given.baseUrl ? "baseUrl" : provider.baseUrlVariable} must be an http:// or https:// address without a user name or password, such as ${provider.defaultBaseUrl}`,
    );
  }
  return {
    ...given,
    apiKey,
    baseUrl: (baseUrl ?? provider.defaultBaseUrl).replace(/\/+$/, ""),
    keySource: given.apiKey?.trim()
      ? `the apiKey option, which overrides ${keyVariable}`
      : keyVariable,
  };
}

function readVariable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

function isServerAddress(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password } = new URL(text);
  return /^https?:$/.test(protocol) && username === "" && password === "";
}
