/** What a trace store's record is, where its own type is absent or misleading. */
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { conversationIn } from "./payload";
import type { SpanKind } from "./span";
import { toolMessageIn } from "./tool-payload";

/** An update doesn't repeat its span's type, but its output can show it. */
export function kindOfUpdate(output: unknown, isRoot: boolean): SpanKind | undefined {
  const response = Array.isArray(output) ? output[0] : output;
  if (isObject(response) && ("generations" in response || "choices" in response)) return "llm";
  if (toolMessageIn(output)) return undefined;
  return isRoot || conversationIn(output).length > 0 ? "step" : undefined;
}

/** LangSmith and Braintrust file a guardrail of OpenAI Agents as a tool, with its verdict. */
export function isGuardrail(kind: SpanKind | undefined, metadata: JsonObject | undefined): boolean {
  return (kind === "tool" || kind === undefined) && typeof metadata?.triggered === "boolean";
}
