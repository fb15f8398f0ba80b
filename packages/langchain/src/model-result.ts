import type { Usage } from "@eea/core";
import { type JsonObject, valueAt } from "@eea/core/internal/json";
import { type CallDetails, readTokenUsage } from "@eea/recorder";
import { withInvalidCalls } from "@eea/recorder/internal";
import type { LLMResult } from "@langchain/core/outputs";
import { listAt, stringAt } from "./messages";
import { readProviderCalls } from "./provider-calls";
import { isNumberedAnswerTool } from "./structured-output";

/**
 * The calls of a response: those that the provider ran, then those that it asks the agent to run.
 *
 * @param isAnswer Whether what it asks for is only its structured answer.
 */
export function readCalls(message: unknown, isAnswer: boolean): CallDetails[] {
  const requested = isAnswer
    ? []
    : withInvalidCalls(listAt(message, "tool_calls").map(readCall), message);
  return [
    ...readProviderCalls(message),
    ...requested.filter(({ name }) => !isNumberedAnswerTool(name)),
  ];
}

function readCall(call: JsonObject): CallDetails {
  return { id: stringAt(call, "id"), name: stringAt(call, "name") ?? "unknown", args: call.args };
}

/** What the provider counted. LangChain's own `estimatedTokenUsage` is a guess, and is not used. */
export function readUsage(message: unknown, result: LLMResult): Usage | undefined {
  return readTokenUsage(valueAt(message, "usage_metadata") ?? result.llmOutput?.tokenUsage);
}
