import type { Model } from "@eea/core";
import { describeValue, InputError } from "@eea/core/internal/errors";
import { createModel } from "./create-model";
import type { ModelOptions } from "./model-options";
import { anthropic } from "./providers/anthropic";
import { gemini } from "./providers/gemini";
import { openai } from "./providers/openai";
import type { ModelProvider } from "./providers/provider";

const PROVIDERS: readonly ModelProvider[] = [openai, gemini, anthropic];

/** The names that say whose model it is. Open-weight ones, such as `gpt-oss`, are served by others. */
const MAKERS: readonly [RegExp, ModelProvider][] = [
  [/^gpt-\d/, openai],
  [/^gemini-/, gemini],
  [/^claude-/, anthropic],
];

/**
 * The model that `PROVIDER:NAME` names, or a name such as `claude-sonnet-4-5` alone.
 * Its provider's client is loaded on the first request.
 *
 * @throws An error with the code `unknown_provider` or `missing_api_key`.
 * @example
 * resolveModel("gemini:gemini-flash-latest");
 */
export function resolveModel(id: string, options: ModelOptions = {}): Model {
  const provider = findProvider(id);
  return createModel(provider, id.replace(new RegExp(`^${provider.name}:`), ""), options);
}

/** The environment variables that `resolveModel(id)` reads: those of the key, and the base URL's. */
export function modelVariables(id: string): { keys: readonly string[]; baseUrl: string } {
  const provider = findProvider(id);
  return { keys: provider.keyVariables, baseUrl: provider.baseUrlVariable };
}

function findProvider(id: string): ModelProvider {
  const provider =
    PROVIDERS.find(({ name }) => String(id).startsWith(`${name}:`)) ??
    MAKERS.find(([family]) => family.test(id))?.[1];
  if (provider !== undefined) return provider;
  const forms = PROVIDERS.map(({ name }) => `${name}:NAME`).join(", ");
  throw new InputError(
    "unknown_provider",
    `Expected a model as one of ${forms}, found ${describeValue(id)}. For Ollama, vLLM or another compatible server, use openai:NAME and set ${openai.baseUrlVariable}.`,
  );
}
