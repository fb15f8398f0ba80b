import { decodeJsonText, isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { readLabel, readObject } from "@eea/core/internal/record";
import { readTokenUsage } from "@eea/recorder";
import { readObjects, requireList, requireObject } from "../../bytes/json/fields";
import { messageFrom } from "../messages/message";
import { MessageLog } from "../messages/message-log";
import { readMessage } from "../messages/read-message";
import { toUnmarkedResult } from "../messages/read-result";
import type { RecordFormat } from "../trace-format";

/** The exit statuses of a run that was stopped, as in `submitted (exit_cost)`. */
const STOPPED = /exit_(?!command\b|forfeit)|early_exit|error/i;

/** A `.traj` file of SWE-agent: `{trajectory, history, info}`. It doesn't say if the patch worked. */
export const sweAgent: RecordFormat = {
  name: "swe-agent",
  unit: "record",
  detect: (value) =>
    Array.isArray(value.trajectory) &&
    "info" in value &&
    ("history" in value || "environment" in value) &&
    value.trajectory.every(isObject),
  read({ value }) {
    const record = requireObject(value);
    const history = readObjects(record.history, "history");
    const log = new MessageLog();
    // With function calling, `trajectory` has the shell command that a call became, not the call.
    const hasCalls = history.some(
      ({ is_demo, tool_calls }) => !is_demo && Array.isArray(tool_calls) && tool_calls.length > 0,
    );
    let isPrompt = true;
    readObjects(history, "history", (item) => {
      if (item.is_demo) return;
      const message = readMessage({ tool_call_id: valueAt(item, "tool_call_ids.0"), ...item });
      // Without it, the rest of the history is the trajectory again, with outputs as user turns.
      isPrompt &&= message.role !== "assistant";
      if (hasCalls || isPrompt) log.add(message);
      else log.gaps.push(...(message.gaps ?? []));
    });
    if (!hasCalls)
      readObjects(requireList(record.trajectory, "trajectory"), "trajectory", (step) =>
        addStep(log, step),
      );

    const info = readObject(record.info, "info") ?? {};
    const stats = readObject(info.model_stats, "info.model_stats") ?? {};
    const run = log.toRun();
    return {
      ...run,
      taskId:
        record.instance_id ?? valueAt(decodeJsonText(record.replay_config), "problem_statement.id"),
      output: info.submission || run.output,
      usage: readTokenUsage({
        input_tokens: stats.tokens_sent,
        output_tokens: stats.tokens_received,
      }),
      // `total_cost` is that of all instances so far.
      cost: stats.instance_cost,
      exit_status: info.exit_status,
      error: STOPPED.test(String(info.exit_status)) ? info.exit_status : undefined,
    };
  },
};

/** Without function calling an action is a command line, and its first word is the tool. */
function addStep(log: MessageLog, { action, observation, thought }: JsonObject): void {
  const command = readLabel(action, "action")?.trim();
  const name = command?.split(/\s/, 1)[0];
  const calls = name ? [{ name, args: { command } }] : [];
  const results = calls.map(() => toUnmarkedResult(observation));
  const text = name && typeof thought === "string" ? thought : "";
  log.add(messageFrom("assistant", { text, calls, results }));
}
