import type { RunRecord, Usage } from "@eea/core";
import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import {
  invalidField,
  readAmount,
  readError,
  readLabel,
  readObject,
  totalUsage,
} from "@eea/core/internal/record";
import { unknownContent } from "@eea/core/internal/summary";
import { readTokenUsage } from "@eea/recorder";
import { setAnswersApart } from "../messages/message";
import { readMessage } from "../messages/read-message";
import { readIsoTime } from "../messages/read-time";
import { SessionLog } from "../messages/session-log";
import { type Session, sessionsAsRuns } from "./session-lines";
import type { FileFormat } from "./trace-format";

/** The model of a message that Claude Code wrote itself. */
const NO_MODEL = "<synthetic>";
/** Lines that say nothing of the agent's behavior, or repeat what its messages say. */
const BOOKKEEPING = new RegExp(
  `^(${[
    "system|summary|attachment|progress|queue-operation|last-prompt|tag|mode|pr-link",
    "(custom|ai)-title|agent-.+|permission-mode|.+-(snapshot|state|replacement)|file-history-.+",
    "stream_event|rate_limit_event|tool_progress|tool_use_summary|control_.+|keep_alive",
    "auth_status|prompt_suggestion|active_goal|conversation_reset",
  ].join("|")})$`,
);

/**
 * A transcript of Claude Code, or the `stream-json` output of its SDK. Each line has one content
 * block of an Anthropic message, or bookkeeping. A session is a run, with its inline sub-agents.
 */
export const claudeCode: FileFormat = {
  name: "claude-code",
  unit: "file",
  detect({ value }) {
    if (!isObject(value) || typeof value.type !== "string") return false;
    if ("parentUuid" in value || "parent_tool_use_id" in value || "leafUuid" in value) return true;
    return (
      value.type === "file-history-snapshot" ||
      (value.type === "queue-operation" && "sessionId" in value)
    );
  },
  open: sessionsAsRuns(() => new ClaudeSession()),
};

class ClaudeSession implements Session {
  /** The first line with a message. */
  header: JsonObject | undefined;
  readonly #log = new SessionLog();
  readonly #seen = new Set<unknown>();
  /** In a stream, each turn ends with one. */
  readonly #results: JsonObject[] = [];

  /** A resumed session gets a new id too, but its lines have parents. */
  endsBefore(line: JsonObject): boolean {
    return (
      this.header !== undefined &&
      "message" in line &&
      !line.parentUuid &&
      !line.isSidechain &&
      sessionIdOf(line) !== sessionIdOf(this.header)
    );
  }

  add(line: JsonObject): void {
    const { type, uuid } = line;
    if (typeof type !== "string") throw invalidField("type", "the type of a line", type);
    // Resuming a session can write its earlier lines again.
    if (uuid != null && this.#seen.has(uuid)) return;
    if (type === "user" || type === "assistant") this.#addMessage(line);
    else if (type === "result") this.#results.push(line);
    else if (!BOOKKEEPING.test(type)) this.#log.gaps.push(unknownContent(line));
    this.#seen.add(uuid);
  }

  #addMessage(line: JsonObject): void {
    if (!isObject(line.message)) throw invalidField("message", "a message", line.message);
    this.header ??= line;
    const message = setAnswersApart(readMessage(line));
    message.timestamp = readIsoTime(line.timestamp, "timestamp");
    message.isInherited = line.forkedFrom != null;
    if (line.parent_tool_use_id || (line.isSidechain && !this.header.isSidechain)) {
      message.isNested = true;
      message.agent = readLabel(line.agentId, "agentId") ?? "subagent";
    }
    // Claude Code wrote these in the user's name.
    if (message.role === "user" && (line.isMeta || line.isCompactSummary)) message.role = "system";
    if (message.model === NO_MODEL) {
      if (!line.isApiErrorMessage && !line.error) return;
      Object.assign(message, { error: message.text || "failed", text: "", model: undefined });
    }
    this.#log.add(message);
  }

  toRun(): RunRecord | undefined {
    const first = this.header;
    if (first === undefined || (first.forkedFrom != null && this.#log.isEmpty)) return undefined;
    const run = this.#log.toRun({ marksFailures: true });
    const results = this.#results;
    const times = results.flatMap((it) => readAmount(it.duration_ms, "duration_ms") ?? []);
    // Since version 2, a sub-agent has a file of its own, with its parent's session id.
    const ids = [sessionIdOf(first), first.isSidechain && first.agentId].filter(Boolean);
    // The cost is a running total, and is 0 after a crash.
    const priced = results.findLast((it) => it.total_cost_usd) ?? results.at(-1);
    return {
      ...run,
      runId: ids.join("/"),
      usage: usageIn(results, run.events) ?? run.usage,
      cost: priced?.total_cost_usd,
      latencyMs: times.length > 0 ? times.reduce((sum, time) => sum + time) : run.latencyMs,
      error: errorIn(results.at(-1)) ?? run.error,
      version: first.version,
      git_branch: first.gitBranch,
      forked_from: valueAt(first, "forkedFrom.sessionId"),
    };
  }
}

function sessionIdOf(line: JsonObject): unknown {
  return line.sessionId ?? line.session_id;
}

/** `modelUsage` is a running total of all agents. `usage` is one turn of the main agent alone. */
function usageIn(
  results: readonly JsonObject[],
  events: readonly { agent?: string; usage?: Usage }[],
): Usage | undefined {
  const sum = (parts: unknown[]): Usage | undefined =>
    totalUsage(parts.map((it) => ({ usage: readTokenUsage(it) })));
  const totals = results.map((it) =>
    sum(Object.values(readObject(it.modelUsage, "modelUsage") ?? {})),
  );
  const main = sum(results.map(({ usage }) => usage));
  const subagents = events.filter(({ agent }) => agent !== undefined);
  return totals.findLast(Boolean) ?? (main && totalUsage([{ usage: main }, ...subagents]));
}

function errorIn(line: JsonObject | undefined): string | undefined {
  const { subtype, is_error, errors, result } = line ?? {};
  if (!is_error && !String(subtype).startsWith("error")) return undefined;
  return readError(valueAt(errors, "0") ?? result) ?? String(subtype);
}
