import type { RunRecord, Usage } from "@eea/core";
import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { readLabel, totalUsage } from "@eea/core/internal/record";
import { unknownContent } from "@eea/core/internal/summary";
import { readTokenUsage } from "@eea/recorder";
import { requireObject } from "../../bytes/json/fields";
import { type Message, messageFrom, unknownMessage } from "../messages/message";
import { asMessage } from "../messages/read-message";
import { messageIn } from "../messages/read-result";
import { isoTime, readTime } from "../messages/read-time";
import { SessionLog } from "../messages/session-log";
import type { FileFormat } from "../trace-format";
import { CallEvents } from "./codex-calls";
import { type Session, type SessionFile, sessionsAsRuns } from "./session-lines";

const LINE_TYPE = /^(session_meta|response_item|turn_context|event_msg)$/;
const OTHER_LINE = /^(compacted|world_state|token_usage_record|inter_agent_communication\w*)$/;
const OTHER_ITEM = /^(ghost_snapshot|(context_)?compaction\w*|agent_message|other)$/;
/** Events that tell the interface about a call, which is an item too. */
const CALL_EVENT =
  /_(begin|end|delta|request|response|update|interaction)$|^(item|raw_response|thread|mcp)_|^(view_image_tool_call|guardian_assessment)$/;
/** What Codex writes in the user's name. */
const CONTEXT =
  /^(<(environment_context|user_instructions|turn_aborted)\b|# AGENTS\.md instructions)/;
/** A fork's copy of its parent is written at once. No model answers within this many microseconds. */
const COPY_GAP = 300_000;

/** A rollout of Codex: lines of `{timestamp, type, payload}` around items of the Responses API. */
export const codex: FileFormat = {
  name: "codex",
  unit: "file",
  detect: (value) => isObject(value.payload) && LINE_TYPE.test(String(value.type)),
  open: sessionsAsRuns((file) => new Rollout(file)),
};

class Rollout implements Session {
  header: JsonObject | undefined;
  readonly #log = new SessionLog();
  readonly #tokens = new RunningTotal();
  readonly #calls = new CallEvents();
  #model: string | undefined;
  #hasItems = false;
  #parent: unknown;
  /** While a fork's copy lasts, the time of the line before. */
  #copyTime: number | undefined;
  #spawnTime = 0;
  readonly #file: SessionFile;
  #followsCopiedItem = false;

  constructor(file: SessionFile) {
    this.#file = file;
  }

  /** A fork repeats its parent's header inside its copy. */
  endsBefore(line: JsonObject): boolean {
    const isOther = line.type === "session_meta" && valueAt(line, "payload.id") !== this.header?.id;
    return isOther && this.#hasItems;
  }

  add(line: JsonObject): void {
    const { type } = line;
    const payload = requireObject(line.payload, "payload");
    const time = readTime(line.timestamp, "timestamp");
    if (type === "response_item") this.#followsCopiedItem = this.#file.copiesLeft-- > 0;
    const isInherited =
      type !== "session_meta" && (this.#isCopy(line, time) || this.#followsCopiedItem);
    if (type === "session_meta") this.#addHeader(payload, time);
    else if (type === "turn_context") this.#model = readLabel(payload.model, "payload.model");
    else if (type === "event_msg") this.#addEvent(payload, isInherited);
    else if (type === "response_item") {
      this.#hasItems = true;
      const about = { model: this.#model, timestamp: isoTime(time), isInherited };
      if (!OTHER_ITEM.test(String(payload.type))) this.#addItem(payload, about);
    } else if (!OTHER_LINE.test(String(type))) {
      this.#log.gaps.push(unknownContent({ type, data: payload }));
    }
  }

  toRun(): RunRecord | undefined {
    if (this.#log.isEmpty) return undefined;
    this.#calls.markLateFailures(this.#log.events);
    return {
      ...this.#log.toRun({ marksFailures: true }),
      runId: this.header?.id,
      usage: this.#tokens.spent,
      version: this.header?.cli_version,
      forked_from: this.#parent,
    };
  }

  #addHeader(payload: JsonObject, time: number | undefined): void {
    if (this.header === undefined && valueAt(payload, "source.subagent.thread_spawn") != null)
      this.#spawnTime = readTime(payload.timestamp, "payload.timestamp") ?? 0;
    this.header ??= payload;
    this.#parent ??= payload.id === this.header.id ? payload.forked_from_id : payload.id;
    // The newest forks point to their parent's history, and copy none of it.
    const hasCopy = this.#parent != null && this.header.history_base == null;
    if (hasCopy && !this.#hasItems) this.#copyTime ??= time;
    const text = valueAt(payload, "base_instructions.text") ?? payload.instructions;
    if (typeof text === "string") this.#log.add(messageFrom("system", { text }));
  }

  /** Newer rollouts number their lines, and say where the copy ends. */
  #isCopy({ ordinal }: JsonObject, time: number | undefined): boolean {
    const start = this.header?.subagent_history_start_ordinal;
    if (typeof start === "number" && typeof ordinal === "number") return ordinal < start;
    // A sub-agent may have its parent's lines with their own times, and no other mark.
    if (time !== undefined && time < this.#spawnTime) return true;
    if (this.#copyTime === undefined) return false;
    const lasts = time !== undefined && time - this.#copyTime < COPY_GAP;
    this.#copyTime = lasts ? Math.max(time, this.#copyTime) : undefined;
    return lasts;
  }

  #addItem(item: JsonObject, about: Partial<Message>): void {
    const message = Object.assign(asMessage(item) ?? unknownMessage(item), about);
    if (message.role === "user" && CONTEXT.test(message.text)) message.role = "system";
    message.results = message.results.map((it) => this.#calls.judge(it));
    this.#log.add(message);
    const [call, event] = [message.calls.at(-1), this.#log.events.at(-1)];
    if (call && event && !message.isInherited) this.#calls.remember(call.id, event);
  }

  #addEvent(event: JsonObject, isInherited: boolean): void {
    const type = String(event.type);
    if (type === "token_count") {
      this.#tokens.add(event.info, {
        isInherited,
        isFork: this.#parent != null || this.#spawnTime > 0,
      });
    } else if (CALL_EVENT.test(type)) {
      const message = isInherited ? undefined : this.#calls.add(event);
      if (message) this.#log.add(message);
    } else if (/^(error|turn_aborted|(task|turn)_complete)$/.test(type)) {
      const error = messageIn(event.error ?? event.message ?? event.reason);
      this.#log.add(messageFrom("system", { error, isInherited }));
    } else {
      // The other events repeat messages or report progress, and there are many kinds.
      const gap = unknownContent(event);
      if (gap.kind === "possible_call" && !isInherited) this.#log.gaps.push(gap);
    }
  }
}

/** The tokens of a rollout. Its total is often written twice, and may restart when it is resumed. */
class RunningTotal {
  spent: Usage | undefined;
  #total: Usage | undefined;

  add(info: unknown, { isInherited, isFork }: Record<"isInherited" | "isFork", boolean>): void {
    const total = readCodexTokens(valueAt(info, "total_token_usage"));
    const previous = this.#total;
    if (total === undefined) return;
    this.#total = total;
    const growth = previous && since(previous, total);
    if (isInherited || (growth && growth.inputTokens + growth.outputTokens === 0)) return;
    // A fork's total may or may not start from its parent's.
    const own = isFork ? readCodexTokens(valueAt(info, "last_token_usage")) : undefined;
    this.spent = totalUsage([{ usage: this.spent }, { usage: own ?? growth ?? total }]);
  }
}

/** When the context is full, Codex sets `total_tokens` to its size, so that total says nothing. */
function readCodexTokens(counts: unknown): Usage | undefined {
  return readTokenUsage(isObject(counts) ? { ...counts, total_tokens: undefined } : counts);
}

/** What a running total of tokens has grown by, or `undefined` if it has started again. */
export function since(earlier: Usage, later: Usage): Usage | undefined {
  const growth: Usage = {
    inputTokens: later.inputTokens - earlier.inputTokens,
    outputTokens: later.outputTokens - earlier.outputTokens,
  };
  if (later.cachedInputTokens !== undefined) {
    growth.cachedInputTokens = later.cachedInputTokens - (earlier.cachedInputTokens ?? 0);
  }
  return growth.inputTokens < 0 || growth.outputTokens < 0 ? undefined : growth;
}
