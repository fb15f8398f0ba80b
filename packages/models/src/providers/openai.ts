import type { ChatCompletion } from "openai/resources/chat/completions";
import { findCutPrompt } from "./cut-prompt";
import {
  type AskRequest,
  type Completion,
  countTokens,
  type ModelProvider,
  readText,
} from "./provider";

const HOSTED_URL = "https://api.openai.com/v1";

/** Uses Chat Completions rather than Responses, because every compatible server has it. */
export const openai: ModelProvider = {
  name: "openai",
  clientPackage: "openai",
  keyVariables: ["OPENAI_API_KEY"],
  baseUrlVariable: "OPENAI_BASE_URL",
  defaultBaseUrl: HOSTED_URL,

  async connect({ apiKey, baseUrl }) {
    const { OpenAI } = await import("openai");
    // Ollama reads only the older `max_tokens`, which OpenAI rejects. So another server gets both
    // limits until it rejects one, as a proxy for OpenAI will.
    let acceptsMaxTokens = baseUrl !== HOSTED_URL;

    return async (question, fetch) => {
      const client = new OpenAI({ apiKey, baseURL: baseUrl, maxRetries: 0, fetch });
      const complete = async (maxTokens?: number): Promise<Completion> =>
        readCompletion(
          await client.chat.completions.create({
            model: question.model,
            messages: [
              { role: "system", content: question.system },
              { role: "user", content: question.prompt },
            ],
            response_format: {
              type: "json_schema",
              json_schema: { name: "reply", strict: true, schema: question.jsonSchema },
            },
            temperature: question.temperature,
            max_completion_tokens: question.maxOutputTokens,
            max_tokens: maxTokens,
          }),
          question,
        );
      if (question.maxOutputTokens === undefined || !acceptsMaxTokens) return complete();
      try {
        return await complete(question.maxOutputTokens);
      } catch (error) {
        if (!(error instanceof OpenAI.BadRequestError && error.message.includes("max_tokens")))
          throw error;
        const answer = await complete();
        acceptsMaxTokens = false;
        return answer;
      }
    };
  },
};

function readCompletion(completion: ChatCompletion, question: AskRequest): Completion {
  // A compatible server may leave out what OpenAI always sends.
  const choice = completion.choices?.[0];
  const usage = countTokens(completion.usage);
  return {
    text: readText(choice?.message?.content),
    stop: (choice && readStop(choice)) ?? findCutPrompt(question, usage),
    usage,
  };
}

function readStop({ message, finish_reason: detail }: ChatCompletion.Choice): Completion["stop"] {
  if (message?.refusal) return { code: "reply_refused", detail: message.refusal };
  if (/length/.test(detail)) return { code: "reply_cut_off", detail };
  if (detail === "content_filter") return { code: "reply_blocked", detail };
  return /error|fail|abort|malformed/i.test(detail) ? { code: "reply_invalid", detail } : undefined;
}
