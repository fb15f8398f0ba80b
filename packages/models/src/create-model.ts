import type { Model, ModelRequest, ModelResponse } from "@eea/core";
import { toMessage, wrongValue } from "@eea/core/internal/errors";
import pLimit from "p-limit";
import { ModelError } from "./model-error";
import { type ModelOptions, type ModelSettings, resolveSettings } from "./model-options";
import type { Ask, ModelProvider } from "./providers/provider";
import { askWithRetries } from "./request/ask-with-retries";
import { readReply, toJsonSchema } from "./request/reply";

/** Makes a `Model` of a provider, so that all of them queue, retry, time out and fail alike. */
export function createModel(provider: ModelProvider, name: string, options: ModelOptions): Model {
  if (typeof name !== "string" || name.trim() === "") {
    throw wrongValue(`Expected the name of a model of ${provider.name}`, name);
  }
  const id = `${provider.name}:${name}`;
  const settings = resolveSettings(provider, options);
  const { baseUrl, temperature, maxOutputTokens } = settings;
  const limit = pLimit(settings.concurrency);
  let connection: Promise<Ask> | undefined;

  return {
    id,
    settings: { baseUrl, temperature, maxOutputTokens },
    async generate<Reply>(request: ModelRequest<Reply>): Promise<ModelResponse<Reply>> {
      const { system, prompt, schema, signal } = request;
      const jsonSchema = toJsonSchema(schema);
      const question = { model: name, system, prompt, jsonSchema, temperature, maxOutputTokens };
      connection ??= connect(provider, settings);
      const ask = await connection;
      // A request holds its slot while it waits to retry, which throttles all under a rate limit.
      const answer = await limit(() =>
        askWithRetries((fetch) => ask(question, fetch), { id, settings, signal }),
      );
      return readReply(answer, schema, id);
    },
  };
}

async function connect(provider: ModelProvider, { apiKey, baseUrl }: ModelSettings): Promise<Ask> {
  try {
    // The clients require a key, even for a server that needs none.
    return await provider.connect({ apiKey: apiKey ?? "none", baseUrl });
  } catch (error) {
    throw new ModelError(
      "missing_client",
      `${provider.name} models need their client. Run: npm install ${provider.clientPackage} (${toMessage(error)})`,
      { fatal: true },
    );
  }
}
