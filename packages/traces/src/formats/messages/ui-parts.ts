/** The parts of the AI SDK's UI messages, which Mastra stores too. A tool's part has its result. */
import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import type { CallResult, Content } from "./message";
import { readCall } from "./read-call";
import { messageIn, toResult } from "./read-result";

/** `tool-invocation` in version 4, and `tool-NAME` or `dynamic-tool` since. */
export function isUiToolPart(part: unknown): boolean {
  const hasState =
    isObject(part) && (isObject(part.toolInvocation) || typeof part.state === "string");
  return hasState && /^tool-|^dynamic-tool$/.test(String(part.type));
}

export function addUiToolPart({ calls, results }: Content, part: JsonObject): void {
  const fields = isObject(part.toolInvocation) ? part.toolInvocation : part;
  const name = fields.toolName ?? String(part.type).slice("tool-".length);
  const call = readCall({ ...fields, name, input: fields.input ?? fields.rawInput });
  if (part.providerExecuted) call.isHosted = true;
  calls.push(call);
  const outcome = outcomeIn(fields);
  if (outcome) results.push({ id: call.id, name: call.name, ...outcome });
}

/** In any other state the call is still running, or waits for approval. */
function outcomeIn(fields: JsonObject): CallResult | undefined {
  const { state = "result" in fields ? "result" : "call", result, approval } = fields;
  if (state === "output-denied" || valueAt(approval, "approved") === false) {
    return toResult({ type: "execution-denied", reason: valueAt(approval, "reason") });
  }
  if (state === "output-error") return toResult(fields.errorText, true);
  if (state === "output-available") return toResult(fields.output);
  if (state !== "result") return undefined;
  // Version 4 has no state for a failure. Mastra adds a flag, or answers with `{error: true, message}`.
  const hasFailed = fields.isError === true || valueAt(result, "error") === true;
  if (hasFailed) return toResult(fields.errorText ?? messageIn(result), true);
  return { ...toResult(result), hidesFailure: true };
}

/**
 * Splits the parts of an assistant's message into its model responses. Version 4 and Mastra don't
 * mark every step, and there the model can only have spoken after a result in a new response.
 */
export function splitIntoSteps(parts: readonly unknown[]): unknown[][] {
  const isStart = (part: unknown): boolean => valueAt(part, "type") === "step-start";
  const hasStarts = parts.some(isStart);
  const steps: unknown[][] = [[]];
  for (const part of parts) {
    const last = steps.at(-1)?.at(-1);
    const isUnmarked = !hasStarts || valueAt(last, "type") === "tool-invocation";
    const begins = isStart(part) || (isUnmarked && followsResult(part, last));
    if (begins && last !== undefined) steps.push([]);
    if (!isStart(part)) steps.at(-1)?.push(part);
  }
  return steps.filter((step) => step.length > 0);
}

function followsResult(part: unknown, previous: unknown): boolean {
  if (!isUiToolPart(previous) || valueAt(previous, "providerExecuted")) return false;
  if (!isUiToolPart(part)) return /^(text|reasoning)$/.test(String(valueAt(part, "type")));
  return valueAt(part, "toolInvocation.step") !== valueAt(previous, "toolInvocation.step");
}

/** A UI message's parts. Before 4.2 it had only its text and a list of `toolInvocations`. */
export function readUiParts(fields: JsonObject): unknown[] | undefined {
  const { parts, content, toolInvocations } = fields;
  const listed = Array.isArray(parts) && parts.length > 0 ? parts : undefined;
  if (!Array.isArray(toolInvocations) || listed?.some(isUiToolPart)) return listed;
  return [
    ...toolInvocations.map((toolInvocation) => ({ type: "tool-invocation", toolInvocation })),
    ...(listed ?? (content ? [{ type: "text", text: content }] : [])),
  ];
}
