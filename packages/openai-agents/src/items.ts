/** Reads the SDK's input and output items. */
import { isObject } from "@eea/core/internal/json";
import type { CallDetails } from "@eea/recorder";
import { fromJsonText, readHostedCall, type ToolOutcome } from "@eea/recorder/internal";
import type { AgentInputItem } from "@openai/agents";

/** Output that is neither a call nor the result of one. */
const NO_CALL = /^(message|reasoning|compaction|mcp_list_tools)$/;

/** The call in an item, if it is one. A built-in tool is named for its type, as in `shell`. */
export function readCall(item: AgentInputItem): CallDetails | undefined {
  switch (item.type) {
    case "function_call":
      return { id: item.callId, name: qualifiedName(item), args: fromJsonText(item.arguments) };
    case "computer_call":
      return { id: item.callId, name: "computer", args: item.action ?? item.actions };
    case "shell_call":
      return { id: item.callId, name: "shell", args: item.action };
    case "apply_patch_call":
      return { id: item.callId, name: "apply_patch", args: item.operation };
    case "program":
      return { id: item.callId, name: "program", args: { code: item.code } };
    case "tool_search_call":
      return { id: readCallId(item), name: "tool_search", args: item.arguments };
    case "hosted_tool_call":
      return readHosted(item);
    default:
      return undefined;
  }
}

function qualifiedName({ name, namespace }: { name: string; namespace?: string }): string {
  return namespace && namespace !== name ? `${namespace}.${name}` : name;
}

/** The SDK keeps the provider's own item in `providerData`. */
function readHosted(item: AgentInputItem & { type: "hosted_tool_call" }): CallDetails | undefined {
  const { id, name, status, output, providerData = {} } = item;
  const type = providerData.type ?? name;
  if (NO_CALL.test(type) || type === "mcp_approval_response") return undefined;
  const fields = { id, status, output, arguments: item.arguments, ...providerData };
  // A call that needs approval is a request first, and an item of its own when it has run.
  const call = readHostedCall({ ...fields, type: type === "mcp_approval_request" ? "mcp" : type });
  if (call) return { ...call, id: providerData.approval_request_id ?? call.id };
  const error = status === "failed" ? "failed" : undefined;
  return { id, name, args: fromJsonText(item.arguments), result: fromJsonText(output), error };
}

/** How the call that an item answers ended, if the item is a result. */
export function readResult(
  item: AgentInputItem,
): (ToolOutcome & { id: string | undefined }) | undefined {
  const id = readCallId(item);
  switch (item.type) {
    case "function_call_result":
      return { id, result: fromJsonText(readText(item.output) || item.output) };
    case "shell_call_output": {
      const failed = item.output.find(
        ({ outcome }) => outcome.type !== "exit" || outcome.exitCode !== 0,
      );
      if (failed === undefined) return { id, result: item.output };
      return { id, result: item.output, error: failed.stderr || JSON.stringify(failed.outcome) };
    }
    case "apply_patch_call_output":
      return item.status === "failed"
        ? { id, error: item.output || "failed" }
        : { id, result: item.output };
    case "computer_call_result":
    case "program_output":
      return { id, result: item.output };
    case "tool_search_output":
      return { id, result: item.tools };
    case "hosted_tool_call": {
      const { approve, approval_request_id, reason } = item.providerData ?? {};
      const error = reason || "Tool execution was not approved.";
      return approve === false ? { id: approval_request_id, error } : undefined;
    }
    default:
      return undefined;
  }
}

/** An output item that this adapter can't read, in the provider's own form where the SDK can't either. */
export function asUnknown(item: AgentInputItem): object | undefined {
  if (item.type === "hosted_tool_call" || NO_CALL.test(item.type ?? "message")) return undefined;
  return item.type === "unknown" ? (item.providerData ?? item) : item;
}

/** The text of a message, of its content, or of a tool's output. */
export function readText(value: unknown): string {
  if (Array.isArray(value)) return value.map(readText).join("");
  if (!isObject(value)) return typeof value === "string" ? value : "";
  return readText(value.content ?? value.text ?? value.refusal);
}

export function textsBy(role: "user" | "assistant", items: readonly AgentInputItem[]): string[] {
  return items.filter((item) => "role" in item && item.role === role).map(readText);
}

function readCallId(item: AgentInputItem): string | undefined {
  return ("callId" in item ? item.callId : undefined) ?? item.providerData?.call_id ?? undefined;
}
