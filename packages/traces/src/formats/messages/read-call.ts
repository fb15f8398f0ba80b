import { isObject, type JsonObject } from "@eea/core/internal/json";
import { invalidField, readLabel } from "@eea/core/internal/record";
import type { RequestedCall } from "./message";

/**
 * Reads a tool call of any dialect. They all have an id, a name and arguments, and differ in what
 * they call them and in whether the last two sit under `function`.
 */
export function readCall(given: unknown): RequestedCall {
  const call = isObject(given) ? given : {};
  const inner = call.function ?? call.custom;
  const target = isObject(inner) ? inner : call;
  const name =
    target.name ??
    target.function ??
    target.function_name ??
    target.toolName ??
    target["tool.name"];
  if (typeof name !== "string" || name === "") {
    throw invalidField("", "a tool call with a name", given);
  }
  const args = target.arguments ?? target.args ?? target.input ?? target["tool.args"];
  // A call without arguments is written as "" by providers that stream it.
  return { id: readCallId(call) ?? readLabel(call.id, "id"), name, args: args === "" ? {} : args };
}

/** The id of the call that a call or its result refers to, where that isn't plain `id`. */
export function readCallId(holder: JsonObject): string | undefined {
  const id =
    holder.tool_call_id ??
    holder.call_id ??
    holder.tool_use_id ??
    holder.toolCallId ??
    holder.toolUseId ??
    holder.toolUseID ??
    holder.callId;
  return readLabel(id, "tool_call_id");
}
