import { invalidField, isObject, readItems, readLabel, readList } from "@eea/core/internal";
import type { RequestedCall, Transcript } from "./transcript";

/**
 * Adds one message of OpenAI's Chat Completions to a transcript.
 *
 * @param isFailure The format has no error field, so a caller that has a convention passes it here.
 */
export function addChatMessage(
  transcript: Transcript,
  message: unknown,
  isFailure?: (result: string) => boolean,
): void {
  if (!isObject(message)) throw invalidField("", "a message", message);
  const text = typeof message.content === "string" ? message.content : undefined;
  switch (message.role) {
    case "user":
      transcript.user(text);
      break;
    case "assistant":
      transcript.response(
        text,
        readItems(readList(message.tool_calls, "tool_calls") ?? [], "tool_calls", readCall),
      );
      break;
    case "tool":
      transcript.result(readLabel(message.tool_call_id, "tool_call_id"), {
        result: message.content,
        error: text !== undefined && isFailure?.(text) ? text : undefined,
      });
      break;
    case "system":
    case "developer":
      break;
    default:
      throw invalidField("role", "system, user, assistant or tool", message.role);
  }
}

function readCall(call: unknown): RequestedCall {
  if (!isObject(call) || !isObject(call.function) || typeof call.function.name !== "string") {
    throw invalidField("", "a call with function.name", call);
  }
  return { id: readLabel(call.id, "id"), name: call.function.name, args: call.function.arguments };
}
