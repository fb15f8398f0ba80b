import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { withInvalidCalls } from "@eea/recorder/internal";
import { type Message, setAnswersApart } from "./message";
import { readRoleMessage } from "./role-message";

const CLASS_NAME = /^(human|ai|system|tool|function|chat)(message(chunk)?)?$/i;

/**
 * The fields of a serialized LangChain message, with its type as `role`. It may be a constructor
 * call `{lc, id, kwargs}`, a stored `{type, data}`, or the plain fields with a `type`.
 */
export function langChainFields(value: JsonObject): JsonObject | undefined {
  const isConstructor = value.lc !== undefined && Array.isArray(value.id);
  const type = isConstructor ? (value.id as unknown[]).at(-1) : value.type;
  const role = typeof type === "string" ? CLASS_NAME.exec(type)?.[1]?.toLowerCase() : undefined;
  if (role === undefined) return undefined;
  const fields = value.kwargs ?? value.data ?? value;
  if (!isObject(fields) || !("content" in fields || "tool_calls" in fields)) return undefined;
  return role === "chat" ? fields : { ...fields, role };
}

export function readLangChainMessage(fields: JsonObject): Message | undefined {
  const message = readRoleMessage(fields, (calls) => withInvalidCalls(calls, fields));
  if (message === undefined) return undefined;
  // LangChain turns a tool's result into JSON text for the model.
  for (const outcome of message.results) {
    outcome.result = decodeJsonText(outcome.result);
    // It leaves out a status that is `success`.
    outcome.hidesFailure = undefined;
  }
  return setAnswersApart(message);
}
