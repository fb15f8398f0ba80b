import type { RunRecord } from "@eea/core";
import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { invalidField, readAmount, readLabel } from "@eea/core/internal/record";
import { unknownContent } from "@eea/core/internal/summary";
import { setAnswersApart } from "../messages/message";
import { readMessage } from "../messages/read-message";
import { readIsoTime } from "../messages/read-time";
import { SessionLog } from "../messages/session-log";
import type { FileFormat } from "../trace-format";
import { costIn, errorIn, usageIn } from "./claude-code-results";
import { readSessionId, type Session, type SessionFile, sessionsAsRuns } from "./session-lines";

/** The model of a message that Claude Code wrote itself. */
const NO_MODEL = "<synthetic>";
const UUID_LENGTH = 36;
/** Lines that say nothing of the agent's behavior, or repeat what its messages say. */
const BOOKKEEPING = new RegExp(
  `^(${[
    "system|summary|attachment|progress|queue-operation|last-prompt|tag|mode|.+-link",
    "api-request(-.+)?|tools-used|.+-latch|bridge-session|fork-context-ref|relocated",
    "ended-by-model|history-suppression|observer-ref",
    "(custom|ai)-title|agent-.+|permission-mode|.+-(snapshot|state|replacement)|file-history-.+",
    "stream_event|rate_limit_event|tool_progress|tool_use_summary|control_.+|keep_alive",
    "auth_status|prompt_suggestion|active_goal|conversation_reset",
  ].join("|")})$`,
);
/** What Claude Code writes in the user's name. A command that prompts the model opens otherwise. */
const NOTICE =
  /^(<(command-name|local-command-\w+|bash-(input|stdout)|task-notification)>|\[Request interrupted by user)/;

/**
 * A transcript of Claude Code, or the `stream-json` output of its SDK. Each line has one content
 * block of an Anthropic message, or bookkeeping. A session is a run, with its inline sub-agents.
 */
export const claudeCode: FileFormat = {
  name: "claude-code",
  unit: "file",
  detect(value) {
    if (typeof value.type !== "string") return false;
    if ("parentUuid" in value || "parent_tool_use_id" in value || "leafUuid" in value) return true;
    if (isStreamStart(value) || value.type === "file-history-snapshot") return true;
    // A session in which nothing was asked has only bookkeeping.
    return "sessionId" in value && /-|^mode$/.test(value.type) && BOOKKEEPING.test(value.type);
  },
  open: sessionsAsRuns((file) => new ClaudeSession(file)),
};

/** Whether a line is a part of a model's response, and not marked as a copy. */
export function isOwnResponse(line: JsonObject): boolean {
  return line.type === "assistant" && line.forkedFrom == null;
}

class ClaudeSession implements Session {
  /** The first line with a message, or the start of a stream. */
  header: JsonObject | undefined;
  readonly #log = new SessionLog();
  readonly #seen = new Set<unknown>();
  /** In a stream, each turn ends with one. */
  readonly #results: JsonObject[] = [];
  readonly #file: SessionFile;
  #hasCopies = false;
  /** That of the first response that is no copy. A copy may keep its original's id. */
  #sessionId: unknown;

  constructor(file: SessionFile) {
    this.#file = file;
  }

  /** A resumed session gets a new id too, but its lines have parents. */
  endsBefore(line: JsonObject): boolean {
    return (
      this.header !== undefined &&
      (isMessage(line) || isStreamStart(line)) &&
      !line.parentUuid &&
      !line.isSidechain &&
      readSessionId(line) !== readSessionId(this.header)
    );
  }

  add(line: JsonObject): void {
    const { type, uuid } = line;
    if (typeof type !== "string") throw invalidField("type", "the type of a line", type);
    const isCopy = this.#file.copiesLeft > 0 || line.forkedFrom != null;
    if (this.#file.copiesLeft > 0 && isOwnResponse(line)) this.#file.copiesLeft--;
    // Resuming a session can write its earlier lines again.
    const seen =
      typeof uuid === "string" && uuid.length === UUID_LENGTH ? this.#file.uuids : this.#seen;
    const isRepeat = uuid != null && seen.has(uuid);
    this.#hasCopies ||= isCopy || (isRepeat && this.header === undefined);
    if (isRepeat) return;
    if (isMessage(line)) this.#addMessage(line, isCopy);
    else if (isStreamStart(line)) this.header ??= line;
    else if (type === "result") this.#results.push(line);
    else if (!BOOKKEEPING.test(type)) this.#log.gaps.push(unknownContent(line));
    seen.add(uuid);
  }

  #addMessage(line: JsonObject, isCopy: boolean): void {
    if (!isObject(line.message)) throw invalidField("message", "a message", line.message);
    this.header ??= line;
    const message = setAnswersApart(readMessage(line));
    message.timestamp = readIsoTime(line.timestamp, "timestamp");
    message.isInherited = isCopy;
    if (this.#hasCopies && !isCopy && message.role === "assistant")
      this.#sessionId ??= readSessionId(line);
    if (line.parent_tool_use_id || (line.isSidechain && !this.header.isSidechain)) {
      message.isNested = true;
      message.agent = readLabel(line.agentId, "agentId") ?? "subagent";
      message.parentCallId = readLabel(line.parent_tool_use_id, "parent_tool_use_id");
      // Older transcripts give a sub-agent no id, but its first line has no parent.
      const key = line.parent_tool_use_id ?? line.agentId ?? (line.parentUuid ? undefined : line);
      if (key !== undefined) this.#log.inlineSubagents.add(key);
    }
    if (
      message.role === "user" &&
      (line.isMeta || line.isCompactSummary || NOTICE.test(message.text))
    )
      message.role = "system";
    if (message.model === NO_MODEL) {
      if (!line.isApiErrorMessage && !line.error) return;
      Object.assign(message, { error: message.text || "failed", text: "", model: undefined });
    }
    this.#log.add(message);
  }

  toRun(): RunRecord | undefined {
    const first = this.header;
    const results = this.#results;
    const error = errorIn(results.at(-1));
    if (first === undefined || (this.#log.isEmpty && error === undefined)) return undefined;
    const run = this.#log.toRun({ marksFailures: true });
    const times = results.flatMap((it) => readAmount(it.duration_ms, "duration_ms") ?? []);
    // Since version 2, a sub-agent has a file of its own, with its parent's session id.
    const ids = [
      this.#sessionId ?? readSessionId(first),
      first.isSidechain && first.agentId,
    ].filter(Boolean);
    // V8 is slow to extend an object that was made by spreading.
    return Object.assign(run, {
      runId: ids.join("/"),
      usage: usageIn(results, run.events) ?? run.usage,
      cost: costIn(results),
      latencyMs: times.length > 0 ? times.reduce((sum, time) => sum + time) : run.latencyMs,
      error: error ?? run.error,
      version: first.version ?? first.claude_code_version,
      git_branch: first.gitBranch,
      forked_from: valueAt(first, "forkedFrom.sessionId"),
    });
  }
}

function isMessage({ type }: JsonObject): boolean {
  return type === "user" || type === "assistant";
}

function isStreamStart(line: JsonObject): boolean {
  return line.type === "system" && line.subtype === "init" && "session_id" in line;
}
