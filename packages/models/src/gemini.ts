import type { Model } from "@eea/core";
import { createModel } from "./create-model";
import type { ModelOptions } from "./model-options";
import { gemini } from "./providers/gemini";

/**
 * A model behind the Gemini API. It needs the package `@google/genai`.
 *
 * @example
 * geminiModel("gemini-flash-latest", { temperature: 0 });
 */
export function geminiModel(name: string, options: ModelOptions = {}): Model {
  return createModel(gemini, name, options);
}
