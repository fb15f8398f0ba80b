import {
  isObject,
  type JsonObject,
  readError,
  readItems,
  readLabel,
  readList,
  valueAt,
} from "@eea/core/internal";
import type { CallResult, Message, RequestedCall } from "./message";
import { callIdOf, readCall } from "./read-call";
import { outcomeOf, readContent } from "./read-content";
import { readTokens } from "./read-tokens";

const ROLES: Readonly<Record<string, Message["role"]>> = {
  system: "system",
  developer: "system",
  user: "user",
  human: "user",
  assistant: "assistant",
  ai: "assistant",
  model: "assistant",
  tool: "tool",
  function: "tool",
};

export function roleOf({ role }: JsonObject): Message["role"] | undefined {
  const name = typeof role === "string" ? role.toLowerCase() : "";
  return Object.hasOwn(ROLES, name) ? ROLES[name] : undefined;
}

/** Reads `{role, content}` and its relatives, whose calls are in the content or beside it. */
export function readRoleMessage(fields: JsonObject): Message | undefined {
  const role = roleOf(fields);
  if (role === undefined) return undefined;
  const body = fields.content ?? fields.parts;
  const { text, calls, results } = readContent(role === "tool" && !holdsResults(body) ? "" : body);
  const message: Message = { role, text, calls, results };
  if (role === "tool" && results.length === 0) results.push(readToolMessage(fields));
  if (role !== "assistant") return message;

  // LangChain keeps the provider's blocks in the content, and lists the same calls again.
  const listed = listedCalls(fields);
  if (listed.length > 0) {
    const ranByProvider = calls.filter(
      ({ id }) => id !== undefined && results.some((it) => it.id === id),
    );
    message.calls = [...ranByProvider, ...listed];
  }
  const about = isObject(fields.response_metadata) ? fields.response_metadata : fields;
  message.model = readLabel(about.model_name ?? about.model, "model");
  message.usage = readTokens(
    fields.usage_metadata ?? about.usage ?? about.token_usage ?? about.tokenUsage,
  );
  return message;
}

/** Whether a tool message wraps results, each with its id, as opposed to being one result. */
function holdsResults(body: unknown): boolean {
  return (
    Array.isArray(body) &&
    body.some(
      (block) =>
        isObject(block) &&
        /^tool[_-]|function_?response/i.test(String(block.type ?? Object.keys(block))),
    )
  );
}

function listedCalls(fields: JsonObject): RequestedCall[] {
  const listed = fields.tool_calls ?? fields.toolCalls;
  const list = listed == null ? undefined : readList(listed, "tool_calls");
  if (list?.length) return readItems(list, "tool_calls", readCall);
  if (isObject(fields.function_call)) return [readCall(fields.function_call)];
  return isObject(fields.additional_kwargs) ? listedCalls(fields.additional_kwargs) : [];
}

function readToolMessage(fields: JsonObject): CallResult {
  const { error, content } = fields;
  const hasFailed = fields.status === "error" || fields.is_error === true || error === true;
  const reason = hasFailed || !error ? undefined : readError(valueAt(error, "message") ?? error);
  const outcome = reason === undefined ? outcomeOf(content, hasFailed) : { error: reason };
  outcome.id = callIdOf(fields) ?? readLabel(fields.id, "id");
  outcome.name = typeof fields.name === "string" ? fields.name : undefined;
  return outcome;
}
