import type { GenerateContentResponse } from "@google/genai";
import type { Completion, ModelProvider } from "./provider";
import { countTokens } from "./provider";

export const gemini: ModelProvider = {
  name: "gemini",
  clientPackage: "@google/genai",
  keyVariables: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  baseUrlVariable: "GOOGLE_GEMINI_BASE_URL",
  defaultBaseUrl: "https://generativelanguage.googleapis.com",

  async connect({ apiKey, baseUrl }) {
    const { GoogleGenAI } = await import("@google/genai");
    const client = new GoogleGenAI({ apiKey, vertexai: false, httpOptions: { baseUrl } });
    return async (question, fetch) => {
      const response = await client.models.generateContent({
        model: question.model,
        contents: question.prompt,
        config: {
          systemInstruction: question.system,
          responseMimeType: "application/json",
          responseJsonSchema: question.jsonSchema,
          temperature: question.temperature,
          maxOutputTokens: question.maxOutputTokens,
          httpOptions: { fetch },
        },
      });
      const usage = countTokens(response.usageMetadata);
      return { text: response.text ?? "", stop: readStop(response), usage };
    };
  },
};

function readStop({ candidates, promptFeedback }: GenerateContentResponse): Completion["stop"] {
  const detail: string = promptFeedback?.blockReason ?? candidates?.[0]?.finishReason ?? "STOP";
  if (detail === "STOP") return undefined;
  return { code: detail === "MAX_TOKENS" ? "reply_cut_off" : "reply_blocked", detail };
}
