import { isObject, type JsonObject } from "@eea/core/internal/json";
import { readError } from "@eea/core/internal/record";
import { fromJsonText } from "./json-text";

/** How a tool call ended. It failed if `error` is present. */
export interface ToolOutcome {
  result?: unknown;
  error?: string;
}

/** The sentences that frameworks give the model in place of a failed call's result. */
const ERROR_SENTENCE = new RegExp(
  `^(?:${[
    // OpenAI Agents
    "An error occurred while (?:running the tool|parsing tool arguments)\\. Please try again",
    "Tool '[^'\\n]+' (?:not found\\.$|timed out after [\\d.]+ ?(?:ms|seconds)\\.$)",
    "Tool execution was not approved\\.$",
    // The AI SDK
    "AI_(?:InvalidToolInput|InvalidToolArguments|NoSuchTool|ToolCallRepair|ToolExecution)Error: ",
    "Invalid input for tool \\S+: (?:AI_\\w+: )?(?:Type validation|JSON parsing) failed",
    "Model tried to call unavailable tool '",
    // LangChain
    "Error invoking tool '[^'\\n]+' with kwargs ",
    "Error: \\S+ is not a valid tool, try one of ",
  ].join("|")})`,
);

/** LangChain and Pydantic AI end an error with these. */
const ERROR_ENDINGS = ["\n Please fix your mistakes.", "\n\nFix the errors and try again."];

/** An MCP result as Python prints a dictionary. */
const PYTHON_MCP_ERROR =
  /^(?=.*?'content': \[)(\{'isError': True, |\{'(_?meta|content)': .*, 'isError': True\}$)/;

/**
 * Only JSON text with one of these marks is worth parsing. They are the ends of `"isError": true` and
 * of the types below, since a search that starts at every quote takes three times as long.
 */
const ERROR_MARK = /rror"\s*:\s*true|rror-(?:text|json)"|n-denied"/;

/**
 * Tells a failure that is reported as an ordinary result from a real result. The failures are MCP's
 * `isError: true` and the fixed error forms of agent frameworks, as values or as JSON
 * text. A call that a person refused has failed too. Any other value is a result, whatever it says.
 *
 * @example
 * readToolOutcome({ isError: true, content: [{ type: "text", text: "No such order" }] });
 * // { error: "No such order" }
 */
export function readToolOutcome(result: unknown): ToolOutcome {
  const error = failureIn(result);
  return error === undefined ? { result } : { error };
}

/**
 * {@link readToolOutcome} for the `response` of a Gemini or ADK function, where an `error` key or
 * `status: "error"` also means a failure. Elsewhere these are a tool's own data.
 */
export function readGeminiOutcome(response: unknown): ToolOutcome {
  if (!isObject(response)) return readToolOutcome(response);
  const hasOneKey = Object.keys(response).length === 1;
  // ADK wraps a value that is no plain object as `{result}`.
  const reported = failureIn(response) ?? (hasOneKey ? failureIn(response.result) : undefined);
  if (reported !== undefined) return { error: reported };
  const error = readError(response.error) ?? statusError(response);
  if (error === undefined) return { result: response };
  return hasOneKey ? { error } : { error, result: response };
}

/** How a run of Gemini's code execution tool ended. */
export function readCodeOutcome(run: unknown): ToolOutcome {
  const { outcome, output } = isObject(run) ? run : ({} as JsonObject);
  const text = typeof output === "string" ? output : undefined;
  return /FAILED|DEADLINE/.test(String(outcome))
    ? { error: text || String(outcome) }
    : { result: text };
}

function statusError(response: JsonObject): string | undefined {
  const { status, error_message, errorMessage, error_details, message } = response;
  if (status !== "error" && status !== "ERROR") return undefined;
  return readError(error_message ?? errorMessage ?? error_details ?? message) ?? "failed";
}

function failureIn(value: unknown): string | undefined {
  if (typeof value === "string") {
    if (value.startsWith("{'")) return PYTHON_MCP_ERROR.test(value) ? value : undefined;
    if (!value.startsWith("{")) return isErrorText(value) ? value : undefined;
    const decoded = ERROR_MARK.test(value) ? fromJsonText(value) : undefined;
    return isObject(decoded) ? failureIn(decoded) : undefined;
  }
  if (!isObject(value)) return undefined;
  if (value.isError === true || value.is_error === true) return mcpError(value);
  switch (value.type) {
    case "error-text":
    case "error-json":
      return readError(value.value) ?? "failed";
    case "execution-denied":
      return readError(value.reason) ?? "Tool execution was not approved.";
    case "text":
      return typeof value.text === "string" ? failureIn(value.text) : undefined;
    default:
      return undefined;
  }
}

function isErrorText(text: string): boolean {
  // How Python prints an MCP result.
  if (text.startsWith("meta=") && text.endsWith(" isError=True")) return true;
  return ERROR_SENTENCE.test(text) || ERROR_ENDINGS.some((ending) => text.endsWith(ending));
}

/** Beside other data, as in `{line: 7, isError: true}`, the flag is the tool's finding. */
function mcpError(result: JsonObject): string | undefined {
  const { content, structuredContent, error } = result;
  const detail = content ?? structuredContent ?? error;
  if (detail === undefined && Object.keys(result).length > 1) return undefined;
  const text = Array.isArray(content)
    ? content.flatMap((block) => (typeof block?.text === "string" ? block.text : [])).join("\n")
    : content;
  return readError(text) ?? readError(structuredContent ?? error) ?? "failed";
}
