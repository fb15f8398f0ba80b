import type { RunRecord } from "@eea/core";
import { type JsonObject, valueAt } from "@eea/core/internal/json";
import { readAmount, readLabel } from "@eea/core/internal/record";
import { toMilliseconds, unknownContent } from "@eea/core/internal/summary";
import { requireObject } from "../../bytes/json/fields";
import { type Message, messageFrom, unknownMessage } from "../messages/message";
import { readContent } from "../messages/read-content";
import { asMessage } from "../messages/read-message";
import { timestampIn } from "../messages/read-time";
import { SessionLog } from "../messages/session-log";
import type { FileFormat } from "../trace-format";
import { type Session, sessionsAsRuns } from "./session-lines";

/** Settings and notes, and the events of `--mode json` that lead up to a `message_end`. */
const OTHER_LINE =
  /_change$|^(custom|label|leaf|session_info|queue_update)$|^(agent|turn|message|tool_execution|(auto_)?compaction|auto_retry)_(start|update|end)$/;
/** What pi puts in the model's context by itself, and commands that the person ran. */
const CONTEXT =
  /^(custom_message|compaction|branch_summary|custom|hookMessage|bashExecution|(branch|compaction)Summary)$/;

/** A session of pi, or of OpenClaw, which is built on it: a header, then an entry a line. */
export const pi: FileFormat = {
  name: "pi",
  unit: "file",
  detect: (value) =>
    value.type === "session" &&
    "id" in value &&
    ("cwd" in value || "version" in value) &&
    !["events", "trajectory", "messages"].some((key) => key in value),
  open: sessionsAsRuns(() => new PiSession()),
};

class PiSession implements Session {
  header: JsonObject | undefined;
  readonly #log = new SessionLog();
  readonly #seen = new Set<unknown>();

  endsBefore({ type, id }: JsonObject): boolean {
    return type === "session" && this.header !== undefined && id !== this.header.id;
  }

  add(line: JsonObject): void {
    const type = String(line.type);
    if (line.id != null && this.#seen.has(line.id)) return;
    this.#seen.add(line.id);
    if (type === "session") this.header ??= line;
    else if (type === "message" || type === "message_end") {
      const fields = requireObject(line.message, "message");
      this.#add(readTurn(fields), line.timestamp ?? fields.timestamp);
    } else if (!OTHER_LINE.test(type)) {
      if (CONTEXT.test(type)) this.#add(contextIn(line), line.timestamp);
      else this.#log.gaps.push(unknownContent(line));
    }
  }

  toRun(): RunRecord | undefined {
    if (this.#log.isEmpty || (this.header === undefined && !this.#log.hasBegun)) return undefined;
    const run = this.#log.toRun({ marksFailures: true });
    return { ...run, runId: this.header?.id, forked_from: this.header?.parentSession };
  }

  /** A fork copies its parent's entries with their times, which are before its own start. */
  #add(message: Message, time: unknown): void {
    const start =
      this.header?.parentSession == null ? undefined : toMilliseconds(this.header.timestamp);
    const isInherited = start !== undefined && (toMilliseconds(time) ?? start) < start;
    this.#log.add({ ...message, timestamp: timestampIn(time), isInherited });
  }
}

function readTurn(fields: JsonObject): Message {
  if (CONTEXT.test(String(fields.role))) return contextIn(fields);
  const message = asMessage(fields) ?? unknownMessage({ type: fields.role, ...fields });
  message.cost = readAmount(valueAt(fields, "usage.cost.total"), "usage.cost.total");
  if (fields.stopReason === "error" || fields.stopReason === "aborted") {
    message.error = readLabel(fields.errorMessage, "errorMessage") ?? fields.stopReason;
  }
  return message;
}

function contextIn({ content, summary, output }: JsonObject): Message {
  return messageFrom("system", { text: readContent(content ?? summary ?? output).text });
}
