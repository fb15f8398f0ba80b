import type { Message, StopReason } from "@anthropic-ai/sdk/resources/messages";
import { LONGEST_TIMEOUT } from "@eea/core/internal/benchmark";
import {
  type Completion,
  countTokens,
  type ModelProvider,
  readText,
  type StopCode,
} from "./provider";

/** The Messages API requires a limit. Thinking counts toward it, so it is generous. */
const DEFAULT_MAX_TOKENS = 16_000;

const STOP_CODES: Partial<Record<StopReason, StopCode>> = {
  refusal: "reply_refused",
  max_tokens: "reply_cut_off",
  model_context_window_exceeded: "reply_cut_off",
  schema_enforcement_failed: "reply_invalid",
};

export const anthropic: ModelProvider = {
  name: "anthropic",
  clientPackage: "@anthropic-ai/sdk",
  keyVariables: ["ANTHROPIC_API_KEY"],
  baseUrlVariable: "ANTHROPIC_BASE_URL",
  defaultBaseUrl: "https://api.anthropic.com",

  async connect({ apiKey, baseUrl }) {
    const { Anthropic } = await import("@anthropic-ai/sdk");
    const { jsonSchemaOutputFormat } = await import("@anthropic-ai/sdk/helpers/json-schema");
    return async (question, fetch) => {
      const client = new Anthropic({
        apiKey,
        baseURL: baseUrl,
        maxRetries: 0,
        // The deadline is in `fetch`. Without one of its own, the client refuses a high token limit.
        timeout: LONGEST_TIMEOUT,
        // A judge's spans would otherwise land in the traces of the agent under test.
        openTelemetry: false,
        fetch,
      });
      // This moves the keywords that the API rejects, such as `maximum`, into descriptions.
      const { type, schema } = jsonSchemaOutputFormat({ ...question.jsonSchema, type: "object" });
      const message = await client.messages.create({
        model: question.model,
        system: question.system,
        messages: [{ role: "user", content: question.prompt }],
        output_config: { format: { type, schema } },
        max_tokens: question.maxOutputTokens ?? DEFAULT_MAX_TOKENS,
        // The client's types omit this option, which only some models accept.
        ...{ temperature: question.temperature },
      });
      const usage = countTokens(message.usage);
      return { text: readText(message.content), stop: readStop(message), usage };
    };
  },
};

function readStop({ stop_reason: detail }: Message): Completion["stop"] {
  const code = detail && STOP_CODES[detail];
  return code ? { code, detail } : undefined;
}
