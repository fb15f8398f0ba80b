import type { RunRecord, Usage } from "@eea/core";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { totalUsage } from "@eea/core/internal/record";
import { unknownContent } from "@eea/core/internal/summary";
import { readTokenUsage } from "@eea/recorder";
import { requireObject } from "../../bytes/json/fields";
import { messageFrom, SUBAGENT_ELSEWHERE } from "../messages/message";
import { MessageLog } from "../messages/message-log";
import { readCall } from "../messages/read-call";
import { readContent } from "../messages/read-content";
import { messageIn } from "../messages/read-result";
import type { FileFormat } from "../trace-format";
import { since } from "./codex";
import { outcomeOfItem } from "./codex-calls";
import { type Session, sessionsAsRuns } from "./session-lines";

/** The items that are calls, and the field of each that holds its arguments. */
const CALL_ITEMS: ReadonlyMap<unknown, string> = new Map([
  ["command_execution", "command"],
  ["file_change", "changes"],
  ["web_search", "query"],
  ["mcp_tool_call", "arguments"],
  ["collab_tool_call", "prompt"],
]);

/** The events of `codex exec --json` and of the Codex SDK. They don't hold the prompt. */
export const codexExec: FileFormat = {
  name: "codex-exec",
  unit: "file",
  detect: (value) =>
    value.type === "thread.started" ||
    (/^item\.(started|completed)$/.test(String(value.type)) && isObject(value.item)),
  open: sessionsAsRuns(() => new Thread()),
};

class Thread implements Session {
  header: JsonObject | undefined;
  readonly #log = new MessageLog();
  /** The latest state of each item of the turn, in the order in which they started. */
  readonly #items = new Map<unknown, JsonObject>();
  #usage: Usage | undefined;
  #isResumed = false;

  endsBefore({ type, thread_id: id }: JsonObject): boolean {
    return type === "thread.started" && this.header !== undefined && id !== this.header.thread_id;
  }

  add(line: JsonObject): void {
    const type = String(line.type);
    if (/^item\.(started|updated|completed)$/.test(type)) {
      const item = requireObject(line.item, "item");
      this.#items.set(item.id ?? item, item);
    } else if (/^(thread\.started|turn\.(started|completed|failed))$/.test(type)) {
      this.#endTurn();
      if (type === "thread.started") this.#isResumed = this.header !== undefined;
      this.header ??= line;
      this.#addUsage(readTokenUsage(line.usage));
      if (type === "turn.failed") {
        this.#log.add(messageFrom("system", { error: messageIn(line.error) ?? "failed" }));
      }
    } else if (type !== "error") this.#log.gaps.push(unknownContent(line));
  }

  toRun(): RunRecord | undefined {
    this.#endTurn();
    if (this.header === undefined && !this.#log.hasBegun) return undefined;
    const { userTurns: _, ...run } = this.#log.toRun({ marksFailures: true });
    return { ...run, runId: this.header?.thread_id, usage: this.#usage };
  }

  /** The first turn after a thread is resumed reports the thread's total so far. */
  #addUsage(usage: Usage | undefined): void {
    if (usage === undefined) return;
    const growth = this.#isResumed && this.#usage ? since(this.#usage, usage) : undefined;
    this.#usage = totalUsage([{ usage: this.#usage }, { usage: growth ?? usage }]);
    this.#isResumed = false;
  }

  /** The events don't show where a response ends, so each call is taken to end one. */
  #endTurn(): void {
    const log = this.#log;
    let isContinuation = false;
    for (const item of this.#items.values()) {
      const key = CALL_ITEMS.get(item.type);
      if (key !== undefined) {
        const args = key === "arguments" ? item[key] : { [key]: item[key] };
        const calls = [readCall({ name: item.tool ?? item.type, args })];
        log.add(messageFrom("assistant", { calls, isContinuation }));
        log.add(messageFrom("tool", { results: [outcomeOfItem(item)] }));
        if (item.tool === "spawn_agent") log.gaps.push(SUBAGENT_ELSEWHERE);
        isContinuation = false;
      } else if (item.type === "agent_message") {
        log.add(messageFrom("assistant", readContent(item.text)));
        isContinuation = true;
      } else if (!/^(reasoning|plan|todo_list|error)$/.test(String(item.type))) {
        log.gaps.push(unknownContent(item));
      }
    }
    this.#items.clear();
  }
}
