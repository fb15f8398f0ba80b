import { readUsage } from "@eea/core/internal/record";
import type { ChatCompletion } from "openai/resources/chat/completions";
import { textOf } from "./content";
import type { Answer, Provider } from "./provider";

const HOSTED_URL = "https://api.openai.com/v1";

/** Uses Chat Completions rather than Responses, because every compatible server has it. */
export const openai: Provider = {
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
      const complete = async (maxTokens?: number): Promise<Answer> =>
        answerOf(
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

function answerOf(completion: ChatCompletion): Answer {
  // A compatible server may leave out what OpenAI always sends.
  const choice = completion.choices?.[0];
  return {
    text: textOf(choice?.message?.content),
    stop: choice && stopOf(choice),
    usage: readUsage(completion.usage, "usage"),
  };
}

function stopOf({ message, finish_reason: detail }: ChatCompletion.Choice): Answer["stop"] {
  if (message?.refusal) return { reason: "refused", detail: message.refusal };
  if (detail === "length") return { reason: "cut_off", detail };
  return detail === "content_filter" ? { reason: "blocked", detail } : undefined;
}
