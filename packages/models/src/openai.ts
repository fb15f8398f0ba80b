import type { Model } from "@eea/core";
import { createModel } from "./create-model";
import type { ModelOptions } from "./model-options";
import { openai } from "./providers/openai";

/**
 * A model behind the Chat Completions API: OpenAI's own, or with `baseUrl` any compatible server
 * such as Ollama or vLLM. It needs the package `openai`.
 *
 * @example
 * openaiModel("llama3.1:8b", { baseUrl: "http://localhost:11434/v1" });
 */
export function openaiModel(name: string, options: ModelOptions = {}): Model {
  return createModel(openai, name, options);
}
