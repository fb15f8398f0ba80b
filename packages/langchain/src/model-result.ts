import type { Usage } from "@eea/core";
import { type JsonObject, valueAt } from "@eea/core/internal/json";
import { type CallDetails, readTokenUsage } from "@eea/recorder";
import type { LLMResult } from "@langchain/core/outputs";
import { listAt, stringAt } from "./messages";
import { providerCallsOf } from "./provider-calls";
import { isNumberedAnswerTool } from "./structured-output";

/**
 * The calls of a response: those that the provider ran, then those that it asks the agent to run.
 *
 * @param isAnswer Whether what it asks for is only its structured answer.
 */
export function callsOf(message: unknown, isAnswer: boolean): CallDetails[] {
  const requested = isAnswer ? [] : requestedCalls(message);
  return [
    ...providerCallsOf(message),
    ...requested.filter(({ name }) => !isNumberedAnswerTool(name)),
  ];
}

/** In the order the model made them, the malformed ones included. */
function requestedCalls(message: unknown): CallDetails[] {
  const valid = listAt(message, "tool_calls").map(readCall);
  const invalid = listAt(message, "invalid_tool_calls").map((call) => ({
    ...readCall(call),
    error: stringAt(call, "error") ?? "Malformed arguments",
  }));
  // LangChain files the two kinds apart. Only the provider's own list has their order.
  const raw = invalid.length > 0 ? listAt(valueAt(message, "additional_kwargs"), "tool_calls") : [];
  const place = ({ id }: CallDetails): number => raw.findIndex((call) => call.id === id);
  return [...valid, ...invalid].sort((a, b) => place(a) - place(b));
}

function readCall(call: JsonObject): CallDetails {
  return { id: stringAt(call, "id"), name: stringAt(call, "name") ?? "unknown", args: call.args };
}

/** What the provider counted. LangChain's own `estimatedTokenUsage` is a guess, and is not used. */
export function usageOf(message: unknown, result: LLMResult): Usage | undefined {
  return readTokenUsage(valueAt(message, "usage_metadata") ?? result.llmOutput?.tokenUsage);
}
