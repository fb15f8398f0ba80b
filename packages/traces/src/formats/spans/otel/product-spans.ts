/**
 * Monocle, Claude Code and Gemini CLI use attribute names that mean something only on their own
 * spans, such as `entity.1.name` or `success`. These are translated to the shared conventions.
 */
import { decodeJsonText, isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { messageIn } from "../../messages/read-result";
import { first, type SpanEvent } from "./attributes";

const OPERATION = "gen_ai.operation.name";

/** The attributes to add to those of a span, or `undefined` if it is of none of these products. */
export function translateAttributes(
  name: string,
  attributes: JsonObject,
  events: readonly SpanEvent[] = [],
): JsonObject | undefined {
  if (name.startsWith("claude_code.")) return fromClaudeCode(name, attributes, events);
  if (attributes[OPERATION] === "tool_call") return fromGeminiCli(attributes);
  const type = attributes["span.type"];
  return typeof type === "string" ? fromMonocle(type, attributes, events) : undefined;
}

function fromClaudeCode(
  name: string,
  attributes: JsonObject,
  events: readonly SpanEvent[],
): JsonObject | undefined {
  const { user_prompt, success, error, decision, full_command, file_path } = attributes;
  const failure = String(success) === "false" ? (error ?? "failed") : undefined;
  switch (name) {
    case "claude_code.interaction":
      return {
        [OPERATION]: "invoke_agent",
        "input.value": user_prompt === "<REDACTED>" ? undefined : user_prompt,
      };
    case "claude_code.llm_request": {
      const { input_tokens, output_tokens, cache_read_tokens, cache_creation_tokens } = attributes;
      // As in Anthropic's API, the input leaves out the cache.
      const inputs = [input_tokens, cache_read_tokens, cache_creation_tokens];
      return {
        [OPERATION]: "chat",
        "gen_ai.request.model": attributes.model,
        "gen_ai.usage.input_tokens": inputs.reduce((sum: number, it) => sum + Number(it ?? 0), 0),
        "gen_ai.usage.output_tokens": output_tokens,
        "gen_ai.usage.cache_read.input_tokens": cache_read_tokens,
        "gen_ai.usage.cache_creation.input_tokens": cache_creation_tokens,
        "error.type": failure,
      };
    }
    case "claude_code.tool":
      return {
        [OPERATION]: "execute_tool",
        "gen_ai.tool.name": attributes.tool_name,
        "gen_ai.tool.call.id": attributes.tool_use_id,
        "input.value": full_command ? { command: full_command } : file_path && { file_path },
        "output.value": first(eventNamed("tool.output", events), "output", "content"),
      };
    case "claude_code.tool.execution":
    case "claude_code.tool.blocked_on_user":
      return {
        [OPERATION]: "execute_tool",
        "error.type": decision === "reject" ? "The call was refused." : failure,
      };
    default:
      return undefined;
  }
}

/** A tool's span has the request and the finished call where a model's span has its messages. */
function fromGeminiCli(attributes: JsonObject): JsonObject {
  const request = decodeJsonText(attributes["gen_ai.input.messages"]);
  const call = decodeJsonText(attributes["gen_ai.output.messages"]);
  const status = valueAt(call, "status");
  const hasFailed = status === "error" || status === "cancelled";
  return {
    "input.value": valueAt(request, "args"),
    "output.value": valueAt(call, "response.responseParts.0.functionResponse.response"),
    "error.type": hasFailed ? (messageIn(valueAt(call, "response.error")) ?? status) : undefined,
  };
}

function fromMonocle(
  type: string,
  attributes: JsonObject,
  events: readonly SpanEvent[],
): JsonObject | undefined {
  const name = attributes["entity.1.name"];
  const { input } = eventNamed("data.input", events);
  const { response } = eventNamed("data.output", events);
  const data = {
    "input.value": Array.isArray(input) && input.length === 1 ? input[0] : input,
    "output.value": response,
  };
  if (/^agentic\.(tool|mcp)\.invocation$/.test(type))
    return { ...data, [OPERATION]: "execute_tool", "gen_ai.tool.name": name };
  if (/^agentic\.(invocation|turn|request)$/.test(type))
    return { ...data, [OPERATION]: "invoke_agent", "gen_ai.agent.name": name };
  if (!/^inference(\.|$)/.test(type)) return undefined;
  const counts = eventNamed("metadata", events);
  return {
    [OPERATION]: "chat",
    "gen_ai.request.model": attributes["entity.2.name"],
    "gen_ai.usage.input_tokens": counts.prompt_tokens,
    "gen_ai.usage.output_tokens": counts.completion_tokens,
    "gen_ai.usage.total_tokens": counts.total_tokens,
    "gen_ai.response.finish_reasons": [
      counts.finish_reason,
      counts.finish_type,
      attributes["span.subtype"],
    ],
    "input.value": Array.isArray(input) ? input.map(monocleMessage) : input,
    "output.value": monocleMessage(response),
  };
}

/** Monocle writes a message as JSON text with its role for a key, as in `{"user": "Hello"}`. */
function monocleMessage(text: unknown): unknown {
  const fields = decodeJsonText(text);
  const [role, content] = (isObject(fields) && Object.entries(fields)[0]) || [];
  if (role === "tools" && Array.isArray(content)) {
    const calls = content.filter(isObject).map((call) => ({
      id: call.tool_id || undefined,
      name: call.tool_name ?? "unknown",
      arguments: call.tool_arguments,
    }));
    return { role: "assistant", tool_calls: calls };
  }
  return /^(system|user|human|assistant|ai|model)$/.test(String(role)) ? { role, content } : text;
}

function eventNamed(name: string, events: readonly SpanEvent[]): JsonObject {
  return events.find((event) => event.name === name)?.attributes ?? {};
}
