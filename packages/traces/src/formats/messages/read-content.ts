/** Reads the content blocks of Anthropic, OpenAI, Gemini, Bedrock, the AI SDK and OpenTelemetry. */
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { readItems } from "@eea/core/internal/record";
import { unknownContent } from "@eea/core/internal/summary";
import { remembered } from "@eea/core/internal/text";
import { readGeminiPart } from "@eea/recorder/internal";
import { addGap, type Content, joinThoughts } from "./message";
import { readCall } from "./read-call";
import { messageIn, readResultBlock, TEXT_TYPE, toResult } from "./read-result";
import { isResponsesItem, readResponsesItem } from "./responses-item";
import { addUiToolPart, isUiToolPart } from "./ui-parts";

const CALL_TYPE = /^(\w+_)?tool[_-](use|call)$|^(function_call|toolCall)$/;
const RESULT_TYPE = /^(\w+_)?tool[_-](result|call_response|call_result)$|^tool-error$/;
const HOSTED_TYPE = /^(server|mcp)_tool_/;
/** Other forms of thoughts, media, sources and bookkeeping, of which a run keeps nothing. */
const OTHER_TYPE = new RegExp(
  [
    "thinking|reasoning|^summary_text$",
    "^(input_|output_)?(image|audio|video|file|document)(_url)?$|^(blob|uri|media|data|citation|error)$",
    "^(source|data|step)(-|$)|^tool[-_]approval([-_]|$)|^search_result$|^container_upload$",
    "^(input_json_delta|tool_call_chunk)$",
    "^(compaction|fallback|mcp_tool_listing|tool_(addition|removal|reference))$",
  ].join("|"),
);
/** The same among the keys of Gemini's and Bedrock's parts, which have no type. */
const OTHER_KEY =
  /^(text|content|thought(_?signature)?|(inline|file)_?data|(video|part)_?metadata|media_?resolution|image|video|document|(reasoning|guard|citations)Content|cachePoint)$/i;

const classifyType = remembered((type) =>
  TEXT_TYPE.test(type)
    ? "text"
    : CALL_TYPE.test(type)
      ? "call"
      : RESULT_TYPE.test(type) && "result",
);

export function readContent(given: unknown): Content {
  const content: Content = { text: typeof given === "string" ? given : "", calls: [], results: [] };
  if (typeof given === "object" && given !== null) {
    readItems(Array.isArray(given) ? given : [given], "content", (block) =>
      addBlock(content, block),
    );
  }
  return content;
}

/** The AI SDK and any-agent list a response's calls without a type. */
export function isBareCall(value: unknown): boolean {
  return isObject(value) && ("toolName" in value || "tool.name" in value);
}

function addBlock(content: Content, block: unknown): void {
  if (typeof block === "string") content.text += block;
  if (Array.isArray(block)) addGap(content, unknownContent(block));
  if (!isObject(block)) return;
  const { type } = block;
  if (typeof type !== "string") addUntyped(content, block);
  else if (classifyType(type) === "text") addText(content, block);
  else if (isUiToolPart(block)) addUiToolPart(content, block);
  else if (classifyType(type) === "call") addCall(content, block);
  else if (classifyType(type) === "result") content.results.push(readResultBlock(block));
  else if (type === "refusal") addText(content, { text: block.refusal });
  else if (type === "thinking" && typeof block.thinking === "string")
    content.thinking = joinThoughts(content.thinking, block.thinking);
  else if (isResponsesItem(block)) {
    // LangChain keeps the items of the Responses API as blocks.
    const { calls, results } = readResponsesItem(block);
    content.calls.push(...calls);
    content.results.push(...results);
  } else if (!OTHER_TYPE.test(type) && !addKeyed(content, block)) {
    addGap(content, unknownContent(block));
  }
}

function addText(content: Content, block: JsonObject): void {
  const text = block.text ?? block.content;
  if (typeof text === "string" && !block.thought) content.text += text;
}

function addCall(content: Content, block: JsonObject): void {
  const call = readCall(block);
  content.calls.push(call);
  // Inspect keeps the outcome of a provider's tool in the block of its call.
  const hasOutcome = "tool_type" in block;
  if (hasOutcome || block.providerExecuted || HOSTED_TYPE.test(String(block.type))) {
    call.isHosted = true;
  }
  if (!hasOutcome) return;
  const error = messageIn(block.error);
  content.results.push({ id: call.id, ...toResult(error ?? block.result, error !== undefined) });
}

function addUntyped(content: Content, block: JsonObject): void {
  if (addKeyed(content, block)) return;
  if (isBareCall(block)) {
    content.calls.push(readCall(block));
    return;
  }
  addText(content, block);
  const rest = Object.entries(block).filter(([key, it]) => it != null && !OTHER_KEY.test(key));
  if (rest.length === 0) return;
  const gap = unknownContent(Object.fromEntries(rest));
  // Beside text, other keys are only notes on it.
  if (gap.kind === "possible_call" || typeof block.text !== "string") addGap(content, gap);
}

/** Adds a part of Gemini or Bedrock, whose key says what it is. Gives false if it is none. */
function addKeyed({ calls, results }: Content, block: JsonObject): boolean {
  const { toolUse, toolResult } = block;
  const { call, result } = readGeminiPart(block);
  if (call) calls.push(call);
  if (result) results.push(result);
  if (isObject(toolUse)) calls.push(readCall({ args: toolUse.input ?? {}, ...toolUse }));
  if (isObject(toolResult)) results.push(readResultBlock(toolResult));
  return Boolean(call ?? result) || isObject(toolUse ?? toolResult);
}
