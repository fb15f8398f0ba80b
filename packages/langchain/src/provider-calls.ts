/**
 * The tools that a provider ran within its response, such as a web search. LangChain's standard
 * blocks lose many of their names and errors, so each provider's own form is read where it is there.
 */
import { type JsonObject, valueAt } from "@eea/core/internal/json";
import type { CallDetails } from "@eea/recorder";
import {
  CallPairing,
  readGeminiPart,
  readHostedCall,
  type ToolOutcome,
} from "@eea/recorder/internal";
import { listAt, readText, stringAt } from "./messages";

export function readProviderCalls(message: unknown): CallDetails[] {
  const items = listAt(valueAt(message, "additional_kwargs"), "tool_outputs");
  if (items.length > 0) return items.flatMap((item) => readHostedCall(item) ?? []);
  const calls: CallDetails[] = [];
  const pairing = new CallPairing<CallDetails>();
  for (const block of listAt(message, "content")) {
    const call = callIn(block);
    const outcome = outcomeIn(block);
    if (call) {
      calls.push(call);
      pairing.add(call, message);
    } else if (outcome) {
      const id = stringAt(block, "tool_use_id") ?? stringAt(block, "toolCallId");
      Object.assign(pairing.pairResult({ id })?.call ?? {}, outcome);
    }
  }
  return calls;
}

function callIn(block: JsonObject): CallDetails | undefined {
  const { isHosted, ...call } = readGeminiPart(block).call ?? {};
  if (isHosted) return call as CallDetails;
  if (!/^(server_tool_call|(server|mcp)_tool_use)$/.test(String(block.type))) return undefined;
  const name = stringAt(block, "name") ?? "unknown";
  return { id: stringAt(block, "id"), name, args: block.args ?? block.input };
}

function outcomeIn(block: JsonObject): ToolOutcome | undefined {
  const { type, content, output } = block;
  if (type === "server_tool_call_result") {
    return block.status === "error" ? { error: "failed", result: output } : { result: output };
  }
  const { result: gemini } = readGeminiPart(block);
  if (gemini) return { result: gemini.result, error: gemini.error };
  if (block.tool_use_id === undefined) return undefined;
  if (block.is_error === true) return { error: readText(block) || "failed" };
  const error = stringAt(content, "error_code");
  if (error !== undefined) return { error };
  const exitCode = valueAt(content, "return_code");
  if (!exitCode) return { result: content };
  return { error: stringAt(content, "stderr") ?? `Exit code ${exitCode}`, result: content };
}
