import type { RunRecord } from "@eea/core";
import { isObject, type JsonObject, jsonEqual, valueAt } from "@eea/core/internal/json";
import { invalidField } from "@eea/core/internal/record";
import { callsInUnknownFields } from "@eea/core/internal/summary";
import { readTokenUsage } from "@eea/recorder";
import { readCallsInText } from "../messages/calls-in-text";
import { readItem } from "../messages/dialects";
import type { Dialect } from "../messages/dialects/dialect";
import { type Message, messageFrom } from "../messages/message";
import { MessageLog } from "../messages/message-log";
import { readCallId } from "../messages/read-call";
import { readMessage } from "../messages/read-message";
import { timestampIn } from "../messages/read-time";
import { SessionLog } from "../messages/session-log";
import type { RunBuilder } from "./lists-as-runs";

/** The keys under which an object may hold its messages. */
export const LIST_KEYS = [
  "messages",
  "items",
  "conversation",
  "history",
  "values.messages",
  "conversations",
  "contents",
];
/** Other keys under which a log may keep what the model did. */
const STEPS_KEY =
  /^(tools?_?(calls|called|uses?|used|invocations)|function_?calls|(intermediate_)?steps|actions|completions?|outputs?|message|reply|results?|new_?items)$/i;
/** The keys beside the messages that are read, or belong to a request, and stay out of `metadata`. */
const READ_KEYS: ReadonlySet<string> = new Set([
  ...LIST_KEYS,
  ..."id run_id runId usage events input output choices candidates response values tools".split(
    " ",
  ),
]);
const NO_FIELDS: ReadonlySet<string> = new Set();

/** One run, from a list of messages and the object around it. */
export class MessageList implements RunBuilder {
  readonly #dialect: Dialect;
  readonly #wrapper: JsonObject | undefined;
  readonly #listKey: string | undefined;
  readonly #log: MessageLog;
  readonly #byId = new Map<unknown, unknown>();
  /** The first item, for as long as none has been understood. */
  #stranger: unknown;
  #hasMessages = false;
  /** The latest item, which waits in case the next one replaces it. */
  #last: ReadItem | undefined;

  constructor(dialect: Dialect, wrapper: JsonObject | undefined, listKey: string | undefined) {
    this.#listKey = listKey;
    this.#dialect = dialect;
    this.#wrapper = wrapper;
    this.#log = dialect.isSession ? new SessionLog() : new MessageLog();
    const prompt = this.#wrapper && systemPromptIn(this.#wrapper);
    if (prompt) this.#log.add(messageFrom("system", { text: prompt }));
  }

  add(item: unknown): void {
    if (this.#isRepeat(item)) return;
    const { createdAt, created_at, timestamp } = isObject(item) ? item : ({} as JsonObject);
    const time = timestampIn(createdAt ?? created_at ?? timestamp);
    const messages = readItem(item, this.#wrapper);
    for (const message of messages) {
      if (message.role === "system" && message.gaps?.length) this.#stranger ??= item;
      else this.#hasMessages = true;
      if (message.role === "assistant" && !this.#dialect.isSession) readCallsInText(message);
      if (time !== undefined) message.timestamp ??= time;
    }
    const read = { item, messages };
    if (!isLaterState(read, this.#last)) this.#flush();
    this.#last = read;
  }

  #flush(): void {
    for (const message of this.#last?.messages ?? []) this.#log.add(message);
    this.#last = undefined;
  }

  toRun(): RunRecord {
    this.#flush();
    if (this.#stranger && !this.#hasMessages) throw invalidField("", "a message", this.#stranger);
    const options = { withoutResults: this.#dialect.marksFailures };
    if (this.#wrapper === undefined) return { ...this.#log.toRun(options) };

    const wrapper = this.#wrapper;
    const { task } = wrapper;
    const calls = this.#log.events.filter(({ kind }) => kind === "tool");
    const beside: JsonObject = {};
    for (const key in wrapper)
      if (STEPS_KEY.test(key) && key !== this.#listKey) beside[key] = wrapper[key];
    this.#log.gaps.push(...callsInUnknownFields(beside, NO_FIELDS, calls));
    const run = this.#log.toRun(options);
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
    const key = `${id} ${readCallId(item)}`;
    const earlier = this.#byId.get(key);
    this.#byId.set(key, item);
    return item.role !== "tool" && jsonEqual(earlier, item);
  }
}

interface ReadItem {
  item: unknown;
  messages: Message[];
}

/** A UI message grows as its turn goes on, as after an approval, and a log may hold each state. */
function isLaterState(later: ReadItem, earlier: ReadItem | undefined): boolean {
  if (!isObject(later.item) || !later.item.id || !isObject(earlier?.item)) return false;
  if (later.item.id !== earlier.item.id) return false;
  const listCalls = ({ messages }: ReadItem): string[] =>
    messages.flatMap(({ calls }) => calls.map(({ id, name }) => `${id} ${name}`));
  const [now, before] = [listCalls(later), listCalls(earlier)];
  const hasParts = Array.isArray(later.item.parts ?? valueAt(later.item.content, "parts"));
  return hasParts && before.length > 0 && before.every((call, index) => call === now[index]);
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
