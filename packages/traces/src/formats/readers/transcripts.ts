import { decodeJsonText, isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import type { Entry } from "../../bytes/json/entry";
import { DIALECTS, detectDialect } from "../messages/dialects";
import type { Dialect } from "../messages/dialects/dialect";
import type { FileFormat } from "../trace-format";
import { listsAsRuns } from "./lists-as-runs";
import { LIST_KEYS, MessageList } from "./message-list";

/** Each shows that a record with messages is in a format that knows more about them. */
const OTHER_FORMATS = [
  "events",
  "trajectory",
  "traj",
  "trajectory_format",
  "reward_info",
  "epoch",
  "parentUuid",
  "parent_tool_use_id",
  "projectHash",
  "run_type",
  "observations",
];
/** Where a log of a request keeps the reply, beside the messages that were sent. */
const REPLY_PATHS = ["choices.0.message", "candidates.0.content"];
/** Each of the formats is asked about the same entry. */
let latest: { entry: Entry; dialect: Dialect | undefined } | undefined;

/**
 * Lists of messages, bare or in an object such as `{messages}`. The first message of a model names
 * the format, and every message is read in whichever dialect it has.
 */
export const TRANSCRIPT_FORMATS: readonly FileFormat[] = DIALECTS.map((dialect) => ({
  name: dialect.name,
  unit: "file",
  detect(_, entry) {
    if (latest?.entry !== entry) latest = { entry, dialect: dialectIn(entry) };
    return latest.dialect === dialect;
  },
  open: listsAsRuns((wrapper, key) => new MessageList(dialect, wrapper, key), messagesIn),
}));

function dialectIn({ value, list }: Entry): Dialect | undefined {
  if (list !== undefined && list !== "runs") return undefined;
  if (isObject(value) && OTHER_FORMATS.some((key) => key in value)) return undefined;
  const messages = Array.isArray(value) ? value : (messagesIn(value)?.[1] ?? [value]);
  return detectDialect(messages.find(detectDialect));
}

function messagesIn(value: unknown): [key: string, messages: unknown[]] | undefined {
  if (!isObject(value) || "role" in value) return undefined;
  for (const key of LIST_KEYS) {
    const messages = decodeJsonText(valueAt(value, key));
    if (!Array.isArray(messages)) continue;
    const listed = key === "contents" ? messages.map(withGeminiRole) : messages;
    return [key, [...listed, ...replyIn(value, listed.at(-1))]];
  }
  // A response of the Responses API, perhaps stored with the input that it answers.
  const { input, output } = value;
  if (!Array.isArray(output) || "call_id" in value || "callId" in value) return undefined;
  const prompt =
    typeof input === "string" ? [{ role: "user", content: input }] : [input ?? []].flat();
  return ["output", [...prompt, ...output]];
}

/** Gemini takes content without a role as the user's. */
function withGeminiRole(item: unknown): unknown {
  return isObject(item) && "parts" in item ? { ...item, role: item.role ?? "user" } : item;
}

function replyIn(log: JsonObject, last: unknown): unknown[] {
  const { response } = log;
  for (const path of REPLY_PATHS) {
    const reply = valueAt(log, path) ?? valueAt(response, path);
    if (reply != null) return [reply];
  }
  // Messages that end with the model's have its reply already.
  if (response == null || valueAt(last, "role") === "assistant") return [];
  // Anthropic's response is a message. The AI SDK and the Responses API list theirs.
  if (valueAt(response, "role") === "assistant") return [response];
  return [valueAt(response, "messages"), valueAt(response, "output")].find(Array.isArray) ?? [];
}
