import { groupBy } from "../collections/group-by";
import type { Sides } from "./comparison";
import type { TaskPair, TrialDesign } from "./design";
import { bothSides } from "./sides";
import type { Trial } from "./trials/trial";

export interface Pairing {
  design: TrialDesign;
  /** Every task of each side, shared or not. */
  byTask: Sides<ReadonlyMap<string, readonly Trial[]>>;
  unsharedTasks: Sides<number>;
}

/**
 * Pairs the runs by task if the shared tasks hold at least half of one side's runs. Two chat logs
 * may share only the task "hi", which says nothing of the rest.
 *
 * @param paired Overrides that rule, for a part of the runs that must be treated as the whole was.
 */
export function pairByTask(trials: Sides<readonly Trial[]>, paired?: boolean): Pairing {
  const byTask = bothSides(trials, (own) => {
    const groups = groupBy(own, ({ taskId }) => taskId);
    groups.delete(undefined);
    return groups as Map<string, Trial[]>;
  });
  const shared: TaskPair<Trial[]>[] = [];
  const sharedRuns = { baseline: 0, candidate: 0 };
  for (const [taskId, baseline] of byTask.baseline) {
    const candidate = byTask.candidate.get(taskId);
    if (candidate === undefined) continue;
    shared.push({ taskId, baseline, candidate });
    sharedRuns.baseline += baseline.length;
    sharedRuns.candidate += candidate.length;
  }
  const holdsHalf = bothSides(sharedRuns, (runs, side) => 2 * runs >= trials[side].length);
  return {
    design:
      (paired ?? (holdsHalf.baseline || holdsHalf.candidate))
        ? { paired: true, tasks: shared }
        : { paired: false, tasks: bothSides(byTask, (own, side) => allTasks(trials[side], own)) },
    byTask,
    unsharedTasks: bothSides(byTask, ({ size }) => size - shared.length),
  };
}

/** In the order of the input. A run without a task id is a task of its own. */
function allTasks(trials: readonly Trial[], byTask: ReadonlyMap<string, Trial[]>): Trial[][] {
  return trials.flatMap((trial) => {
    const task = (trial.taskId !== undefined && byTask.get(trial.taskId)) || [trial];
    return task[0] === trial ? [task] : [];
  });
}
