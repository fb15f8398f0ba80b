import type { RunRecord } from "@eea/core";
import { type JsonObject, valueAt } from "@eea/core/internal/json";
import { readTokenUsage } from "@eea/recorder";
import { readObjects } from "../../bytes/json/fields";
import { type CallResult, type Message, messageFrom, unknownMessage } from "../messages/message";
import { readCall } from "../messages/read-call";
import { readContent } from "../messages/read-content";
import { readMessage } from "../messages/read-message";
import { messageIn, toResult } from "../messages/read-result";
import { timestampIn } from "../messages/read-time";
import { SessionLog } from "../messages/session-log";
import type { FileFormat } from "../trace-format";
import { hasEvents } from "./native";
import { readSessionId, type Session, sessionsAsRuns } from "./session-lines";

/** The shell tool ends its output with these lines, and still has the status `success`. */
const FAILED_EXIT =
  /\nExit Code: -?[1-9]\d*(\n(Signal|Background PIDs|Process Group PGID): .*)*(\n<\/\w+>)?\s*$/;
/** The stream has an exit code only in place of an empty output. */
const SILENT_EXIT = /^Command exited with code: -?[1-9]\d*$/;

/** A session of Gemini CLI, as one document or as lines, or its `stream-json` output. */
export const geminiCli: FileFormat = {
  name: "gemini-cli",
  unit: "file",
  detect: (value) => !hasEvents(value) && isHeader(value),
  open: sessionsAsRuns(() => new GeminiSession()),
};

function isHeader(line: JsonObject): boolean {
  const hasTimes = "startTime" in line && "lastUpdated" in line;
  return ("sessionId" in line && ("projectHash" in line || hasTimes)) || isStreamStart(line);
}

function isStreamStart(line: JsonObject): boolean {
  return line.type === "init" && "session_id" in line && "model" in line;
}

class GeminiSession implements Session {
  header: JsonObject | undefined;
  /** By id, since a message is written again each time that it gains tokens or calls. */
  readonly #records = new Map<unknown, JsonObject>();

  endsBefore(line: JsonObject): boolean {
    const { header } = this;
    return isHeader(line) && header !== undefined && readSessionId(line) !== readSessionId(header);
  }

  /** A rewind or a compression takes messages out of the model's context, but they did happen. */
  add(line: JsonObject): void {
    const isStart = isHeader(line);
    if (isStart) this.header ??= line;
    // A patch rewrites earlier messages for the model's context.
    if ("$patch" in line) return;
    if (!isStart && !("$set" in line || "$rewindTo" in line)) {
      this.#records.set(line.id ?? line, line);
      return;
    }
    readObjects(line.messages ?? valueAt(line, "$set.messages"), "messages", (record) => {
      if (isStart || !this.#records.has(record.id)) this.#records.set(record.id ?? record, record);
    });
  }

  toRun(): RunRecord | undefined {
    const log = new SessionLog();
    const records = [...this.#records.values()];
    const read = this.header && isStreamStart(this.header) ? readEvent : readRecord;
    readObjects(records, "messages", (record) => {
      const timestamp = timestampIn(record.timestamp);
      const model = typeof this.header?.model === "string" ? this.header.model : undefined;
      for (const message of read(record)) log.add({ timestamp, model, ...message });
    });
    if (log.isEmpty || (this.header === undefined && !log.hasBegun)) return undefined;
    const run = log.toRun({ marksFailures: true });
    const stats = records.findLast(({ type }) => type === "result")?.stats;
    return {
      ...run,
      runId: readSessionId(this.header ?? {}),
      usage: readTokenUsage(stats) ?? run.usage,
    };
  }
}

function readRecord(record: JsonObject): Message[] {
  const { type, tokens, ...fields } = record;
  if (type === "info" || type === "warning") return [];
  if (type === "error") return [messageFrom("system", { error: readContent(fields.content).text })];
  if (type === "user") {
    const message = readMessage({ role: type, content: fields.content });
    if (message.text.startsWith("<session_context>")) message.role = "system";
    return [message];
  }
  if (type !== "gemini") return [unknownMessage(record)];
  const results = readObjects(fields.toolCalls, "toolCalls", (call) =>
    messageFrom("tool", { results: [outcomeIn(call)], timestamp: timestampIn(call.timestamp) }),
  );
  return [readMessage({ ...fields, role: "model", usage: tokens }), ...results];
}

function outcomeIn(call: JsonObject): CallResult {
  const { id, name } = readCall(call);
  const { results, text } = readContent(call.result);
  const given = results.find((it) => it.id === id) ?? results[0] ?? { result: text || undefined };
  const output = given.error ?? valueAt(given.result, "output") ?? given.result;
  const hasFailed =
    given.error !== undefined ||
    call.status === "error" ||
    call.status === "cancelled" ||
    (name === "run_shell_command" && FAILED_EXIT.test(String(output).slice(-500)));
  return { id, name, ...toResult(output, hasFailed) };
}

function readEvent(event: JsonObject): Message[] {
  const { type, tool_id: id, tool_name: name, status, error } = event;
  switch (type) {
    case "message":
      return [
        { ...readMessage({ role: event.role, content: event.content }), isContinuation: true },
      ];
    case "tool_use": {
      const calls = [readCall({ id, name, args: event.parameters })];
      return [messageFrom("assistant", { calls, isContinuation: true })];
    }
    case "tool_result": {
      const hasFailed = status === "error" || SILENT_EXIT.test(String(event.output));
      const outcome = toResult(messageIn(error) ?? event.output, hasFailed);
      return [messageFrom("tool", { results: [{ id: String(id), ...outcome }] })];
    }
    case "result":
      return status === "error"
        ? [messageFrom("system", { error: messageIn(error) ?? status })]
        : [];
    case "error":
      return [];
    default:
      return [unknownMessage(event)];
  }
}
