import {
  invalidField,
  isObject,
  readItems,
  readList,
  readNumber,
  readObject,
  valueAt,
} from "@eea/core/internal";
import { addChatMessage } from "../messages/openai-chat";
import { Transcript } from "../messages/transcript";
import type { RecordFormat } from "./trace-format";

/** tau-bench counts a reward this close to 1 as a success. */
const REWARD_TOLERANCE = 1e-6;

/** The results of tau-bench: `{task_id, trial, reward, info, traj}`, with OpenAI messages in `traj`. */
export const tauBench: RecordFormat = {
  name: "tau-bench",
  unit: "record",
  detect: ({ value }) => isObject(value) && "traj" in value && "reward" in value,
  read({ value }) {
    const messages = isObject(value) ? readList(value.traj, "traj") : undefined;
    if (!isObject(value) || !messages)
      throw invalidField("traj", "a list of messages", valueAt(value, "traj"));
    const transcript = new Transcript();
    readItems(messages, "traj", (message) => addChatMessage(transcript, message, isFailure));

    const reward = readNumber(value.reward, "reward");
    const info = readObject(value.info, "info");
    return {
      taskId: value.task_id,
      trial: value.trial,
      reward,
      success: reward === undefined ? undefined : Math.abs(reward - 1) <= REWARD_TOLERANCE,
      // `info.user_cost` is what the simulated user cost, not the agent, so the run has no cost.
      expectedTools: valueAt(info, "task.actions"),
      metadata: info && { info },
      ...transcript.toRun(),
    };
  },
};

/** The benchmark's tools report a failure in their result. */
function isFailure(result: string): boolean {
  return result.startsWith("Error");
}
