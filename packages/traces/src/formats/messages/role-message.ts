import { decodeJsonText, isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { readAmount, readItems, readLabel, readList } from "@eea/core/internal/record";
import { callsInUnknownFields } from "@eea/core/internal/summary";
import { readTokenUsage } from "@eea/recorder";
import { clineResultsIn, resultsInText } from "./calls-in-text";
import { addGap, type CallResult, type Message, type RequestedCall } from "./message";
import { readCall, readCallId } from "./read-call";
import { readContent } from "./read-content";
import { messageIn, toResult, toUnmarkedResult } from "./read-result";
import { readUiParts } from "./ui-parts";

const ROLES: ReadonlyMap<unknown, Message["role"]> = new Map([
  ...["assistant", "ai", "model"].map((name) => [name, "assistant"] as const),
  ...["user", "human"].map((name) => [name, "user"] as const),
  ...["tool", "function", "toolresult", "ipython"].map((name) => [name, "tool"] as const),
  ...["system", "developer"].map((name) => [name, "system"] as const),
]);

/** The fields of a response that are read, or that only repeat what is read. */
const KNOWN_FIELDS: ReadonlySet<string> = new Set(
  `role content parts usage usage_metadata tool_calls toolCalls function_call toolInvocations
   invalid_tool_calls tool_call_chunks toolCallArgs raw_data`.split(/\s+/),
);

export function readRole({ role }: JsonObject): Message["role"] | undefined {
  return ROLES.get(role) ?? (typeof role === "string" ? ROLES.get(role.toLowerCase()) : undefined);
}

/**
 * Reads `{role, content}` and its relatives, whose calls are in the content or beside it.
 *
 * @param complete Adds the calls that a dialect keeps in a field of its own.
 */
export function readRoleMessage(
  fields: JsonObject,
  complete?: (calls: RequestedCall[]) => RequestedCall[],
): Message | undefined {
  const role = readRole(fields);
  if (role === undefined) return undefined;
  const body = readBody(fields);
  const tagged = role === "tool" || role === "user" ? resultsInText(body) : undefined;
  if (tagged) return { role: "tool", text: "", calls: [], results: tagged };
  if (role === "tool" && !holdsResults(body)) {
    return { role, text: "", calls: [], results: [readToolMessage(fields, body)] };
  }
  const message = readContent(body) as Message;
  message.role = role;
  const results = role === "user" && message.results.length === 0 && clineResultsIn(message.text);
  if (results) return { role: "tool", text: "", calls: [], results };
  if (role !== "assistant") return message;

  // Chat Completions puts the text of a refusal beside an empty content.
  if (typeof fields.refusal === "string") message.text ||= fields.refusal;
  const listed = listedCalls(fields);
  if (listed)
    message.calls = message.calls.length > 0 ? [...unlisted(message, listed), ...listed] : listed;
  if (complete) message.calls = complete(message.calls);
  for (const gap of callsInUnknownFields(fields, KNOWN_FIELDS, message.calls)) addGap(message, gap);
  const tool = message.calls.length === 0 ? toolNamedBy(fields) : undefined;
  if (tool !== undefined) addGap(message, { kind: "possible_call", name: tool });

  const about = isObject(fields.response_metadata) ? fields.response_metadata : fields;
  message.model = readLabel(about.model_name ?? about.model, "model");
  message.usage = readTokenUsage(
    fields.usage_metadata ?? about.usage ?? about.token_usage ?? about.tokenUsage,
  );
  if (isObject(fields.modelInfo)) addClineFigures(message, fields);
  return message;
}

/** Cline's `cached` is both the tokens read from a cache and those written to it, beside the prompt. */
function addClineFigures(message: Message, fields: JsonObject): void {
  message.model ??= readLabel(valueAt(fields, "modelInfo.modelId"), "modelInfo.modelId");
  message.cost = readAmount(valueAt(fields, "metrics.cost"), "metrics.cost");
  message.usage ??= readTokenUsage({
    input: valueAt(fields, "metrics.tokens.prompt"),
    output: valueAt(fields, "metrics.tokens.completion"),
    cache_write: valueAt(fields, "metrics.tokens.cached"),
  });
}

/** The key that shows a message to be a call itself, in a form that is not read. */
function toolNamedBy(fields: JsonObject): string | undefined {
  const { tool, tool_name, toolName, recipient, name } = fields;
  if (typeof (tool ?? tool_name ?? toolName) === "string" && (tool || tool_name || toolName))
    return "tool";
  // OpenAI's Harmony format, and ChatGPT's export.
  if (typeof recipient === "string" && !/^(all|user|assistant|)$/.test(recipient))
    return "recipient";
  return typeof name === "string" && (fields.arguments ?? fields.args) != null
    ? "arguments"
    : undefined;
}

/** A message's text or blocks. Mastra's content is a UI message, which a database holds as text. */
export function readBody(fields: JsonObject): unknown {
  const { content, parts, toolInvocations } = fields;
  if (parts != null || toolInvocations != null) {
    return (
      readUiParts({ content, toolInvocations, parts: decodeJsonText(parts) }) ?? content ?? parts
    );
  }
  const inner =
    typeof content === "string" && /^\{\s*"format"/.test(content)
      ? decodeJsonText(content)
      : content;
  return isObject(inner) && Array.isArray(inner.parts) ? readBody(inner) : content;
}

/** Whether a tool message wraps results, each with its id, as opposed to being one result. */
function holdsResults(body: unknown): boolean {
  return (
    Array.isArray(body) &&
    body.some(
      (block) =>
        isObject(block) &&
        /^tool(?!_reference)[_-]|^toolResult|function_?response/i.test(
          String(block.type ?? Object.keys(block)),
        ),
    )
  );
}

function listedCalls(fields: JsonObject): RequestedCall[] | undefined {
  const listed = fields.tool_calls ?? fields.toolCalls;
  const list = listed == null ? undefined : readList(listed, "tool_calls");
  if (list?.length) return readItems(list, "tool_calls", readCall);
  if (isObject(fields.function_call)) return [readCall(fields.function_call)];
  return isObject(fields.additional_kwargs) ? listedCalls(fields.additional_kwargs) : undefined;
}

/** LangChain keeps the provider's blocks in the content, and lists most of the same calls again. */
function unlisted({ calls }: Message, listed: readonly RequestedCall[]): RequestedCall[] {
  return calls.filter(
    (call) => !listed.some(({ id, name }) => (id && id === call.id) || name === call.name),
  );
}

function readToolMessage(fields: JsonObject, content: unknown): CallResult {
  const { error, status } = fields;
  const flag = fields.is_error ?? fields.isError;
  const hasFailed = status === "error" || flag === true || error === true;
  const reason = hasFailed || !error ? undefined : messageIn(error);
  const isMarked = status !== undefined || flag !== undefined || error !== undefined;
  let outcome: CallResult = { error: reason };
  if (reason === undefined) {
    outcome = isMarked ? toResult(content, hasFailed) : toUnmarkedResult(content);
  }
  outcome.id = readCallId(fields) ?? readLabel(fields.id, "id");
  const name = fields.name ?? fields.toolName;
  if (typeof name === "string") outcome.name = name;
  return outcome;
}
