import { isObject, type JsonObject } from "@eea/core/internal/json";
import { readLabel } from "@eea/core/internal/record";
import { readCodeOutcome, readGeminiOutcome, type ToolOutcome } from "./tool-outcome";

interface GeminiPart {
  /** A hosted call is one that Gemini runs within the response, as it does code and searches. */
  call?: { id: string | undefined; name: string; args: unknown; isHosted?: boolean };
  result?: ToolOutcome & { id: string | undefined; name: string | undefined };
}

const CODE_EXECUTION = "code_execution";

/** The call or the result in a part of Gemini's content, in JavaScript's spelling or Python's. */
export function readGeminiPart(part: JsonObject): GeminiPart {
  const requested = part.functionCall ?? part.function_call;
  const hosted = part.toolCall ?? part.tool_call;
  const code = part.executableCode ?? part.executable_code;
  const response =
    part.functionResponse ?? part.function_response ?? part.toolResponse ?? part.tool_response;
  const run = part.codeExecutionResult ?? part.code_execution_result;
  const read: GeminiPart = {};
  const call = requested ?? hosted;
  if (isObject(call)) {
    const { id, name = "unknown" } = readAddress(call);
    read.call = { id, name, args: call.args ?? call.arguments ?? {}, isHosted: call === hosted };
  } else if (isObject(code)) {
    const args = { language: code.language ?? undefined, code: code.code };
    read.call = { id: readLabel(code.id, "id"), name: CODE_EXECUTION, args, isHosted: true };
  }
  if (isObject(response))
    read.result = { ...readAddress(response), ...readGeminiOutcome(response.response) };
  else if (isObject(run))
    read.result = { id: readLabel(run.id, "id"), name: CODE_EXECUTION, ...readCodeOutcome(run) };
  return read;
}

/** Gemini names a tool of its own by a type such as `GOOGLE_SEARCH_WEB`. */
function readAddress(fields: JsonObject): { id: string | undefined; name: string | undefined } {
  const type = readLabel(fields.toolType ?? fields.tool_type, "toolType")?.toLowerCase();
  return { id: readLabel(fields.id, "id"), name: readLabel(fields.name, "name") ?? type };
}
