import type { AgentRun } from "@eea/core";
import { mapConcurrently } from "@eea/core/internal/concurrency";
import { InputError } from "@eea/core/internal/errors";
import { findOutage } from "@eea/core/internal/record";
import { withTask } from "@eea/traces/internal";
import type { Agent } from "../agents/agent";
import { runAttempt } from "../trials/run-attempt";
import type { Plan } from "./plan";

const IDLE_AGENT: Agent = {
  start: async () => ({ send: async () => "", close: async () => ({ run: { events: [] } }) }),
};

/**
 * The tasks that an agent passes by making no call and giving an empty reply. Each task's environment
 * is set up for this, which also checks it. With a judge, which would have to be paid, there are none.
 */
export async function findIdleTasks(
  { suite, tasks, timeoutMs, concurrency = 4 }: Plan,
  signal?: AbortSignal,
): Promise<string[]> {
  const { grader } = suite;
  const canGrade = grader !== undefined && !grader.metrics.some(({ needsModel }) => needsModel);
  const ids = await mapConcurrently(tasks, { concurrency, signal }, async (task, signal) => {
    const request = { variant: "", taskId: task.taskId, trial: 0, timeoutMs };
    const alone = { ...task, userTurns: undefined, userInstructions: undefined };
    const run: AgentRun = await runAttempt({
      suite,
      agent: IDLE_AGENT,
      task: alone,
      request,
      signal,
    });
    signal.throwIfAborted();
    const problem = findOutage(run);
    if (problem) throw new InputError("invalid_config", `In task ${task.taskId}: ${problem}`);
    if (!canGrade) return [];
    const { grades } = await grader.grade(withTask(run, task), { signal });
    return grades.every(({ status }) => status === "passed") ? [task.taskId] : [];
  });
  return ids.flat();
}
