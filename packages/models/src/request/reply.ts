import type { ModelResponse } from "@eea/core";
import { describeValue, parseWith, toMessage } from "@eea/core/internal/errors";
import type { JsonObject } from "@eea/core/internal/json";
import { withoutFence, withoutThinking } from "@eea/core/internal/text";
import * as z from "zod";
import { ModelError } from "../model-error";
import type { Completion, StopCode } from "../providers/provider";

const STOPS: Record<StopCode, string> = {
  reply_cut_off: "was cut off at its token limit",
  reply_refused: "refused to answer",
  reply_blocked: "was blocked from answering",
  reply_invalid: "gave a reply that its provider marks as failed",
  prompt_cut_off:
    "read only part of the prompt. Give it a longer context, in Ollama with OLLAMA_CONTEXT_LENGTH. The server reports",
};

export function toJsonSchema(schema: z.ZodType): JsonObject {
  const { $schema: _dialect, ...jsonSchema } = z.toJSONSchema(schema);
  return jsonSchema;
}

/** The value that an answer holds. Anything short of a whole, valid reply is an error. */
export function readReply<Reply>(
  { text, stop, usage }: Completion,
  schema: z.ZodType<Reply>,
  id: string,
): ModelResponse<Reply> {
  const unusable = (code: string, what: string): ModelError =>
    new ModelError(code, `${id} ${what}`, { usage });

  if (stop) throw unusable(stop.code, `${STOPS[stop.code]}: ${describeValue(stop.detail)}`);
  // Servers that don't enforce a schema often let the model put its JSON in a Markdown fence.
  const json = withoutFence(withoutThinking(text.trim()));
  if (json === "") throw unusable("reply_empty", "gave an empty reply");
  try {
    const value = parseWith(schema, JSON.parse(json), "gave a reply of the wrong shape");
    return usage ? { value, usage } : { value };
  } catch (error) {
    const notJson = `gave a reply that is not valid JSON: ${describeValue(json)}`;
    throw unusable("reply_invalid", error instanceof SyntaxError ? notJson : toMessage(error));
  }
}
