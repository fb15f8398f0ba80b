import type { RunRecord } from "@eea/core";
import {
  decodeJsonText,
  isObject,
  type JsonObject,
  jsonEqual,
  valueAt,
} from "@eea/core/internal/json";
import { invalidField } from "@eea/core/internal/record";
import { callsInUnknownFields } from "@eea/core/internal/summary";
import { readTokenUsage } from "@eea/recorder";
import type { Entry } from "../json/entry";
import { readCallsInText } from "../messages/calls-in-text";
import { DIALECTS, dialectOf, readItem } from "../messages/dialects";
import type { Dialect } from "../messages/dialects/dialect";
import { messageFrom } from "../messages/message";
import { callIdOf } from "../messages/read-call";
import { readMessage } from "../messages/read-message";
import { timestampIn } from "../messages/read-time";
import { SessionLog } from "../messages/session-log";
import { Transcript } from "../messages/transcript";
import { listsAsRuns, type RunBuilder } from "./lists-as-runs";
import type { FileFormat } from "./trace-format";

const LIST_KEYS = [
  "messages",
  "items",
  "conversation",
  "history",
  "values.messages",
  "conversations",
  "contents",
];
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
/** The keys beside the messages that are read, or belong to a request, and stay out of `metadata`. */
const READ_KEYS: ReadonlySet<string> = new Set([
  ...LIST_KEYS,
  ..."id run_id runId usage events input output choices candidates response values tools".split(
    " ",
  ),
]);
const NO_FIELDS: ReadonlySet<string> = new Set();
/** Each of the formats is asked about the same entry. */
const DIALECT_OF_ENTRY = new WeakMap<Entry, Dialect | undefined>();

/**
 * Lists of messages, bare or in an object such as `{messages}`. The first message of a model names
 * the format, and every message is read in whichever dialect it has.
 */
export const TRANSCRIPT_FORMATS: readonly FileFormat[] = DIALECTS.map((dialect) => ({
  name: dialect.name,
  unit: "file",
  detect(entry) {
    if (!DIALECT_OF_ENTRY.has(entry)) DIALECT_OF_ENTRY.set(entry, dialectIn(entry));
    return DIALECT_OF_ENTRY.get(entry) === dialect;
  },
  open: listsAsRuns((wrapper) => new MessageList(dialect, wrapper), messagesIn),
}));

function dialectIn({ value, list }: Entry): Dialect | undefined {
  if (list !== undefined && list !== "runs") return undefined;
  if (isObject(value) && OTHER_FORMATS.some((key) => key in value)) return undefined;
  const messages = Array.isArray(value) ? value : (messagesIn(value)?.[1] ?? [value]);
  return dialectOf(messages.find(dialectOf));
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

class MessageList implements RunBuilder {
  readonly #dialect: Dialect;
  readonly #wrapper: JsonObject | undefined;
  readonly #transcript: Transcript;
  readonly #byId = new Map<unknown, unknown>();
  /** The first item, for as long as none has been understood. */
  #stranger: unknown;
  #hasMessages = false;

  constructor(dialect: Dialect, wrapper: unknown) {
    this.#dialect = dialect;
    this.#wrapper = isObject(wrapper) ? wrapper : undefined;
    this.#transcript = dialect.isSession ? new SessionLog() : new Transcript();
    const prompt = this.#wrapper && systemPromptIn(this.#wrapper);
    if (prompt) this.#transcript.add(messageFrom("system", { text: prompt }));
  }

  add(item: unknown): void {
    if (this.#isRepeat(item)) return;
    const { createdAt, created_at, timestamp } = isObject(item) ? item : ({} as JsonObject);
    const time = timestampIn(createdAt ?? created_at ?? timestamp);
    for (const message of readItem(item, this.#wrapper)) {
      if (message.role === "system" && message.gaps?.length) this.#stranger ??= item;
      else this.#hasMessages = true;
      if (message.role === "assistant" && !this.#dialect.isSession) readCallsInText(message);
      if (time !== undefined) message.timestamp ??= time;
      this.#transcript.add(message);
    }
  }

  toRun(): RunRecord {
    if (this.#stranger && !this.#hasMessages) throw invalidField("", "a message", this.#stranger);
    const options = { withoutResults: this.#dialect.marksFailures };
    if (this.#wrapper === undefined) return { ...this.#transcript.toRun(options) };

    const wrapper = this.#wrapper;
    const { tool_calls, toolCalls, steps, intermediate_steps, task } = wrapper;
    const calls = this.#transcript.events.filter(({ kind }) => kind === "tool");
    const beside = { tool_calls, toolCalls, steps, intermediate_steps };
    this.#transcript.gaps.push(...callsInUnknownFields(beside, NO_FIELDS, calls));
    const run = this.#transcript.toRun(options);
    const tokens = [wrapper.totalUsage, ...usagesIn(wrapper), ...usagesIn(wrapper.response)];
    // The fields of a native run, such as `task_id` and `success`, mean the same here.
    const fields = Object.entries(wrapper).filter(([key, it]) => it != null && !READ_KEYS.has(key));
    const record: JsonObject = Object.assign(run, Object.fromEntries(fields));
    record.task = typeof task === "object" ? undefined : task;
    record.runId = wrapper.run_id ?? wrapper.runId ?? wrapper.id ?? sessionIdIn(wrapper);
    record.usage = run.usage ?? readTokenUsage(tokens.find((it) => it != null));
    return record;
  }

  /** A log may hold an item twice. Made-up ids repeat too, so the whole item must be the same. */
  #isRepeat(item: unknown): boolean {
    if (!isObject(item)) return false;
    const inner = item.kwargs ?? item.data ?? item.info;
    const id = (isObject(inner) ? inner.id : undefined) ?? item.id;
    if (typeof id !== "string" || id === "" || /fake/i.test(id)) return false;
    // The Agents SDK gives all the items of a chat response its id.
    const key = `${id} ${callIdOf(item)}`;
    const earlier = this.#byId.get(key);
    this.#byId.set(key, item);
    return item.role !== "tool" && jsonEqual(earlier, item);
  }
}

function usagesIn(holder: unknown): unknown[] {
  return isObject(holder) ? [holder.usage, holder.usageMetadata, holder.usage_metadata] : [];
}

/** OpenCode exports a session as `{info, messages}`. */
function sessionIdIn({ session_id, info }: JsonObject): unknown {
  const id = valueAt(info, "id");
  return session_id ?? (typeof id === "string" && id.startsWith("ses_") ? id : undefined);
}

function systemPromptIn(wrapper: JsonObject): string | undefined {
  const { system, instructions, systemInstruction, system_instruction } = wrapper;
  const content = system ?? instructions ?? systemInstruction ?? system_instruction;
  return content == null ? undefined : readMessage({ role: "system", content }).text;
}
