/** LangChain can get a structured answer by making the model call a tool that doesn't exist. */
import { isObject, valueAt } from "@eea/core/internal/json";
import type { AgentScope } from "@eea/recorder";
import { listAt, stringAt } from "./messages";

/** Whether this is the chain that `withStructuredOutput` makes, such as `ChatAnthropicStructuredOutput`. */
export function isStructuredChain(name: unknown): boolean {
  return /StructuredOutput(Runnable)?$/.test(String(name));
}

/**
 * Whether the calls that a request asks for are only its answer. Most providers' packages name
 * their method in the call's options. With any other method, the model may have real tools.
 */
export function answersByCall(extra: unknown, isInStructuredChain: boolean): boolean {
  const method = valueAt(extra, "options.ls_structured_output_format.kwargs.method");
  return method === undefined ? isInStructuredChain : /^function_?calling$/i.test(String(method));
}

/** `createAgent` numbers its tool, unless the schema has a title. */
export function isNumberedAnswerTool(name: string): boolean {
  return /^extract-\d+$/.test(name);
}

/**
 * Drops the calls of a tool that `createAgent` named after its schema. That shows only in the update
 * of the model's node, which has the structured response and answers the call with it.
 */
export function dropTitledAnswerCalls(scope: AgentScope, update: unknown): void {
  if (!isObject(update) || update.structuredResponse === undefined) return;
  const answer = listAt(update, "messages").at(-2);
  const id = stringAt(answer, "tool_call_id");
  const call = id === undefined ? undefined : scope.findCall({ id });
  if (!call || call.hasOutcome || answer?.content !== JSON.stringify(update.structuredResponse))
    return;
  for (const { calls } of scope.steps)
    calls.splice(0, calls.length, ...calls.filter(({ name }) => name !== call.name));
}
