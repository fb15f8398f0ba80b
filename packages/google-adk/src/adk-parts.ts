/** Reads the parts of an ADK event's content. The keys inside arguments and results are left alone. */
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { readCodeOutcome, readGeminiOutcome, type ToolOutcome } from "@eea/recorder/internal";
import { field, label } from "./field";

export interface CallPart {
  id: string | undefined;
  name: string;
  args: unknown;
  /** Gemini runs it within the response, as it does code and searches. */
  isBuiltIn: boolean;
}

export interface ResultPart {
  id: string | undefined;
  name: string | undefined;
  outcome: ToolOutcome;
}

export interface Parts {
  /** Without the model's thoughts. */
  text: string;
  calls: CallPart[];
  results: ResultPart[];
  /** The parts that this reader doesn't know. */
  unknown: JsonObject[];
  /** Whether there is anything but results and ADK's own calls. */
  hasContent: boolean;
  /** Whether the text is a structured answer that came as a call of ADK's made-up tool. */
  isStructuredAnswer: boolean;
}

/** Calls that ADK itself makes to ask the user for something. No model requested them. */
const FRAMEWORK_CALLS: ReadonlySet<unknown> = new Set([
  "adk_request_confirmation",
  "adk_request_credential",
]);
const STRUCTURED_ANSWER = "set_model_response";
const CODE_EXECUTION = "code_execution";

/** The keys of Gemini's `Part` that hold no call and no result. */
const OTHER_KEY =
  /^(text|thought(_?signature)?|(inline|file)_?data|(video|part|speech)_?metadata|media_?(resolution|processing)|audio_?transcription)$/i;

export function readParts(given: unknown): Parts {
  const parts: Parts = {
    text: "",
    calls: [],
    results: [],
    unknown: [],
    hasContent: false,
    isStructuredAnswer: false,
  };
  for (const part of [given].flat().filter(isObject)) {
    const result = resultIn(part);
    const call = callIn(part);
    const name = (result ?? call)?.name;
    if (FRAMEWORK_CALLS.has(name)) continue;
    if (result) {
      if (name !== STRUCTURED_ANSWER) parts.results.push(result);
      continue;
    }
    parts.hasContent = true;
    if (!part.thought) parts.text += part.text ?? "";
    if (call === undefined) parts.unknown.push(...unknownIn(part));
    else if (name !== STRUCTURED_ANSWER) parts.calls.push(call);
    else Object.assign(parts, { text: JSON.stringify(call.args), isStructuredAnswer: true });
  }
  return parts;
}

function callIn(part: JsonObject): CallPart | undefined {
  const call = field(part, "functionCall");
  if (isObject(call)) {
    const name = label(call, "name") ?? "unknown";
    return { id: label(call, "id"), name, args: call.args ?? {}, isBuiltIn: false };
  }
  const code = field(part, "executableCode");
  if (isObject(code)) {
    const args = { language: code.language ?? undefined, code: code.code };
    return { id: label(code, "id"), name: CODE_EXECUTION, args, isBuiltIn: true };
  }
  const builtIn = field(part, "toolCall");
  if (!isObject(builtIn)) return undefined;
  const name = builtInName(builtIn) ?? "unknown";
  return { id: label(builtIn, "id"), name, args: builtIn.args ?? {}, isBuiltIn: true };
}

function resultIn(part: JsonObject): ResultPart | undefined {
  const code = field(part, "codeExecutionResult");
  if (isObject(code)) {
    return { id: label(code, "id"), name: CODE_EXECUTION, outcome: readCodeOutcome(code) };
  }
  const result = field(part, "functionResponse") ?? field(part, "toolResponse");
  if (!isObject(result)) return undefined;
  const name = label(result, "name") ?? builtInName(result);
  return { id: label(result, "id"), name, outcome: readGeminiOutcome(result.response) };
}

function builtInName(part: JsonObject): string | undefined {
  return label(part, "toolType")?.toLowerCase();
}

function unknownIn(part: JsonObject): JsonObject[] {
  const keys = Object.keys(part).filter((key) => part[key] != null && !OTHER_KEY.test(key));
  return keys.length === 0 ? [] : [Object.fromEntries(keys.map((key) => [key, part[key]]))];
}
