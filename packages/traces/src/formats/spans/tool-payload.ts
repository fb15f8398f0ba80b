/** Finds the arguments and the outcome in whatever a tool's span recorded as going in or out. */
import { decodeJsonText, isObject } from "@eea/core/internal/json";
import { readGeminiOutcome, readToolOutcome } from "@eea/recorder/internal";
import { decodePythonDict } from "../../bytes/json/python-literal";
import { langChainFields } from "../messages/langchain-message";
import type { CallResult } from "../messages/message";
import { asMessage } from "../messages/read-message";
import { toResult } from "../messages/read-result";

export function argumentsIn(payload: unknown): unknown {
  const value = decodePythonDict(decodeJsonText(payload));
  // OpenLLMetry's record of a LangChain tool.
  if (isObject(value) && "input_str" in value) return value.inputs ?? argumentsIn(value.input_str);
  return value === "" ? undefined : (unwrapCall(value) ?? undefined);
}

/** A decorator records a Python call as `{args, kwargs}`. */
export function unwrapCall(value: unknown): unknown {
  if (!isObject(value) || !Array.isArray(value.args) || !isObject(value.kwargs)) return value;
  const { args, kwargs } = value;
  if (args.length === 0) return kwargs;
  return Object.keys(kwargs).length === 0 ? args : { args, kwargs };
}

/** What a tool returned. LangChain wraps that in a message, which knows the call and its status. */
export function outcomeIn(payload: unknown): CallResult {
  if (payload == null) return {};
  const value = decodeJsonText(payload);
  if (typeof value === "string") {
    const text = unquoted(value);
    const { error } = readToolOutcome(decodePythonDict(text));
    return error === undefined ? { result: text } : { error };
  }
  if (!isObject(value)) return toResult(value);
  // OpenInference records ADK's whole function response.
  const isFunctionResponse = typeof value.name === "string" && isObject(value.response);
  const error = isFunctionResponse ? readGeminiOutcome(value.response).error : undefined;
  if (error !== undefined) return { error };
  return toolMessageIn(value) ?? toolMessageIn(value.output) ?? toResult(value);
}

export function toolMessageIn(value: unknown): CallResult | undefined {
  if (!isObject(value)) return undefined;
  const isToolMessage = "tool_call_id" in value || langChainFields(value)?.role === "tool";
  return isToolMessage ? asMessage(value)?.results[0] : undefined;
}

/**
 * A result in a prompt, as a failure if it hides one. A tracer may have encoded it a second time,
 * and the AI SDK 7 shows a call that a person refused as the result `{denied: true}`.
 */
export function withHiddenFailure(shown: CallResult): CallResult {
  const { id, name, result } = shown;
  if (typeof result === "string" && /^["\s]/.test(result)) {
    const { error } = readToolOutcome(decodeJsonText(result));
    return error === undefined ? shown : { id, name, error };
  }
  if (!isObject(result) || result.denied !== true) return shown;
  const { denied: _, reason, ...rest } = result;
  if (Object.keys(rest).length > 0) return shown;
  return { id, name, ...readToolOutcome({ type: "execution-denied", reason }) };
}

/** Text that was stored as a JSON string. */
export function unquoted(text: string): string {
  if (!text.startsWith('"') || !text.endsWith('"')) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
