import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { readLabel } from "@eea/core/internal/record";
import { remembered } from "@eea/core/internal/text";
import { readHostedCall } from "@eea/recorder/internal";
import { type CallResult, type Message, messageFrom } from "./message";
import { readCall, readCallId } from "./read-call";
import { isFailingExit, messageIn, toResult, toUnmarkedResult } from "./read-result";

const HOSTED =
  /^(mcp|web_search|file_search|code_interpreter|image_generation|hosted_tool)_call$|^program$/;
const LOCAL = /^(function|custom_tool|tool_search|computer|local_shell|shell|apply_patch)_call$/;
const OUTPUT = /^\w+_call_(output|result)$|^(tool_search|program)_output$/;
/** The outputs whose status is `completed` even after a failure. */
const UNMARKED = /^(function|custom_tool|local_shell)_call_output$/;
const PLUMBING =
  /^(mcp_(list_tools|approval_\w+)|compaction(_trigger)?|item_reference|additional_tools)$/;

const isItemType = remembered(
  (type) => type === "reasoning" || [LOCAL, OUTPUT, HOSTED, PLUMBING].some((it) => it.test(type)),
);

/** Whether this is an item of OpenAI's Responses API or Agents SDK other than a message. */
export function isResponsesItem({ type, role }: JsonObject): boolean {
  if (typeof type !== "string") return false;
  if (role != null) return type === "additional_tools";
  return isItemType(type);
}

/** One response is several items: its reasoning, its text, and each of its calls. */
export function readResponsesItem(given: JsonObject): Message {
  const item = unwrapHosted(given);
  const type = String(item.type);
  if (PLUMBING.test(type)) return messageFrom("system");
  const id = readCallId(item) ?? readLabel(item.id, "id");
  if (OUTPUT.test(type)) return messageFrom("tool", { results: [{ id, ...readOutput(item) }] });
  const message = messageFrom("assistant", { isContinuation: true });
  if (type === "reasoning") return message;

  const hosted = readHostedCall(item);
  // A built-in tool has no name but its type.
  const code = item.code == null ? undefined : { code: item.code };
  const args = hosted?.args ?? item.action ?? item.operation ?? item.arguments ?? code;
  const isNamed = "name" in item || type === "function_call";
  const call = isNamed ? readCall(item) : { id, name: type.replace(/_call$/, ""), args };
  if (typeof item.namespace === "string" && item.namespace !== "" && item.namespace !== call.name) {
    call.name = `${item.namespace}.${call.name}`;
  }
  message.calls.push(HOSTED.test(type) ? { ...call, isHosted: true } : call);

  // OpenAI's own run of a tool is in the same item.
  const result = hosted?.result ?? item.output ?? undefined;
  const error = messageIn(item.error) ?? (item.status === "failed" ? "failed" : undefined);
  if (error !== undefined) message.results.push({ id, result, error });
  else if (result !== undefined) message.results.push({ id, ...toResult(result) });
  return message;
}

/** The Agents SDK keeps the API's own item under `providerData`. */
function unwrapHosted(item: JsonObject): JsonObject {
  if (item.type !== "hosted_tool_call") return item;
  const { name, providerData, ...outer } = item;
  const inner = isObject(providerData) ? providerData : {};
  const type = [inner.type, name, `${inner.type}_call`].find(
    (it) => HOSTED.test(String(it)) || PLUMBING.test(String(it)),
  );
  return type === undefined ? item : { ...outer, ...inner, type };
}

function readOutput(item: JsonObject): CallResult {
  const { type, status, output = item.result } = item;
  if (status === "failed" || status === "incomplete") return toResult(output, true);
  if (UNMARKED.test(String(type))) return toUnmarkedResult(output);
  const commands = type === "shell_call_output" && Array.isArray(output) ? output : [];
  const hasFailed = commands.some(
    (command) =>
      valueAt(command, "outcome.type") === "timeout" ||
      isFailingExit(valueAt(command, "outcome.exit_code") ?? valueAt(command, "outcome.exitCode")),
  );
  // The Agents SDK wraps text in one block.
  return toResult(valueAt(output, "type") === "text" ? [output] : output, hasFailed);
}
