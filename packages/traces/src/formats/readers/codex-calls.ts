import type { AgentEvent } from "@eea/core";
import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { asText } from "@eea/core/internal/text";
import { type CallResult, type Message, messageFrom } from "../messages/message";
import { isFailingExit, messageIn, toResult } from "../messages/read-result";

/** How Codex tells the model that a call failed or could not be run. */
const REFUSAL =
  /^(apply_patch verification failed|failed to parse function arguments|unsupported (custom tool )?call|(exec command|patch) rejected|(exec_command|write_stdin) failed|tool call error|aborted( by user|$)|unable to locate image|Script failed\nWall time)/;
/** The id of a call that the model made from a script, in code mode. */
const SCRIPTED = /^exec-/;

/** How an item of Codex's events ended, in a rollout or in `codex exec --json`. */
export function outcomeOfItem(item: JsonObject): CallResult {
  const { result } = item;
  const output = item.aggregated_output ?? valueAt(result, "content") ?? result;
  return toResult(messageIn(item.error) ?? output, hasFailed(item));
}

function hasFailed(item: JsonObject): boolean {
  return (
    item.status === "failed" ||
    item.status === "declined" ||
    item.success === false ||
    isFailingExit(item.exit_code) ||
    valueAt(item, "result.Err") !== undefined ||
    valueAt(item, "result.Ok.isError") === true
  );
}

/** What a rollout's events say of its calls. The output that the model sees often says less. */
export class CallEvents {
  readonly #failed = new Map<unknown, JsonObject>();
  readonly #scripted = new Set<unknown>();
  readonly #calls = new Map<unknown, AgentEvent>();

  /** Notes a failure. Gives the call itself if a script made it, since no response has it then. */
  add(event: JsonObject): Message | undefined {
    const item = isObject(event.item) ? event.item : event;
    const id = event.call_id ?? item.id;
    if (id == null) return undefined;
    if (SCRIPTED.test(String(id))) {
      // A call may end in both an event of its own type and a completed item.
      if (!/^item_completed$|_end$/.test(String(event.type)) || this.#scripted.has(id))
        return undefined;
      this.#scripted.add(id);
      return scriptedCall(String(id), item);
    }
    if (hasFailed(item)) this.#failed.set(id, item);
    return undefined;
  }

  /** An output, as a failure if its text or an earlier event says so. */
  judge(output: CallResult): CallResult {
    const { id, result, error } = output;
    const isFailure =
      this.#failed.delete(id) || (typeof result === "string" && REFUSAL.test(result));
    return isFailure && error === undefined ? { id, ...toResult(result, true) } : output;
  }

  remember(id: unknown, call: AgentEvent): void {
    this.#calls.set(id, call);
  }

  /** A command can outlast its call. If the model polled it, the poll has the failure already. */
  markLateFailures(events: readonly AgentEvent[]): void {
    const polls = events.filter(({ name, error }) => name === "write_stdin" && error !== undefined);
    for (const [id, item] of this.#failed) {
      const call = this.#calls.get(id);
      if (!call || polls.some(({ args }) => asText(args).includes(`${item.process_id}`))) continue;
      call.error ??= outcomeOfItem(item).error;
      call.result = undefined;
    }
  }
}

function scriptedCall(id: string, item: JsonObject): Message {
  const { type, command, changes } = item;
  const { server, tool, arguments: args } = isObject(item.invocation) ? item.invocation : item;
  const name = String(tool ?? type).replace(/_end$/, "");
  const call =
    type === "CommandExecution" || type === "exec_command_end"
      ? { name: "exec_command", args: { command } }
      : type === "FileChange" || type === "patch_apply_end"
        ? { name: "apply_patch", args: { changes } }
        : { name: server == null ? name : `mcp__${server}.${tool}`, args };
  return messageFrom("assistant", {
    calls: [{ id, ...call }],
    results: [{ id, ...outcomeOfItem(item) }],
    hasOnlyCalls: true,
    isNested: true,
  });
}
