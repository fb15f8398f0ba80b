import type { AgentRun, Metric } from "@eea/core";
import { describeValue, InputError } from "@eea/core/internal/errors";
import { TASK_ID_FROM_INPUT } from "@eea/core/internal/summary";
import { findSessionIds } from "../../runs/sessions";

/**
 * Makes a check that throws at the second trace of a session. A metric that looks across turns would
 * fail an agent that did its part in an earlier turn, or miss what it did there.
 */
export function refuseSplitSessions(metrics: readonly Metric[]): (run: AgentRun) => void {
  const metric = metrics.find(({ needsModel, spansTurns }) => spansTurns ?? needsModel);
  if (metric === undefined) return () => {};
  const seen = new Set<string>();
  return ({ taskId, trial, metadata }) => {
    // Runs that were given different tasks or trials are separate attempts, whatever they share.
    const task = metadata?.task_id_source === TASK_ID_FROM_INPUT ? undefined : taskId;
    for (const [path, id] of findSessionIds(metadata)) {
      const key = JSON.stringify([path, id, task, trial]);
      if (seen.has(key)) {
        throw new InputError(
          "split_session",
          `Several traces have the ${path} ${describeValue(id)}, so they may be turns of one conversation, and ${metric.name} would see each turn alone. Set sessionKey to "${path}" to join them, or to "none" to keep them apart.`,
          { cause: { path } },
        );
      }
      seen.add(key);
    }
  };
}
