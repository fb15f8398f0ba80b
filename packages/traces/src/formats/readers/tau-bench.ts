import { type JsonObject, valueAt } from "@eea/core/internal/json";
import { readItems, readNumber, readObject } from "@eea/core/internal/record";
import { requireList, requireObject } from "../../bytes/json/fields";
import type { Message } from "../messages/message";
import { MessageLog } from "../messages/message-log";
import { readMessage } from "../messages/read-message";
import type { RecordFormat } from "../trace-format";

/** Both tau benchmarks count a reward this close to 1 as a success. */
const REWARD_TOLERANCE = 1e-6;

/** The results of tau-bench: `{task_id, trial, reward, info, traj}`, with OpenAI messages in `traj`. */
export const tauBench: RecordFormat = {
  name: "tau-bench",
  unit: "record",
  detect: (value) => "traj" in value && "reward" in value,
  read({ value }) {
    const record = requireObject(value);
    const messages = requireList(record.traj, "traj");
    const log = new MessageLog();
    readItems(messages, "traj", (message) => log.add(markFailures(readMessage(message))));

    const info = readObject(record.info, "info");
    const run: JsonObject = Object.assign(
      log.toRun({ marksFailures: true }),
      tauOutcome(record.reward, "reward") as JsonObject,
    );
    run.taskId = record.task_id;
    run.trial = record.trial;
    // `info.user_cost` is what the simulated user cost, not the agent, so the run has no cost.
    run.expectedTools = valueAt(info, "task.actions");
    run.metadata = info && { info };
    run.error = errorIn(info);
    return run;
  },
};

/** The benchmark judges a conversation only when it ends, so one without a verdict was stopped. */
function errorIn(info: JsonObject | undefined): unknown {
  return info?.error ?? (info?.reward_info === null ? "Reached the limit on steps." : undefined);
}

export function tauOutcome(given: unknown, field: string): { reward?: number; success?: boolean } {
  const reward = readNumber(given, field);
  return reward === undefined ? {} : { reward, success: Math.abs(reward - 1) <= REWARD_TOLERANCE };
}

/** The benchmark's tools report a failure in their result. */
function markFailures(message: Message): Message {
  for (const outcome of message.results) {
    if (typeof outcome.result !== "string" || !outcome.result.startsWith("Error")) continue;
    outcome.error = outcome.result;
    outcome.result = undefined;
  }
  return message;
}
