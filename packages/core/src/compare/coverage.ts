import type { Sides } from "./comparison";
import { listAllTasks } from "./design";
import type { Coverage } from "./gates";
import type { TrialMeasure } from "./measures";
import type { Pairing } from "./pairing";
import { bothSides, SIDES } from "./sides";
import type { Trial } from "./trials/trial";

/** Finds what keeps a comparison from covering the change, apart from missing runs and labels. */
export function checkCoverage(
  trials: Sides<readonly Trial[]>,
  pairing: Pairing,
  measures: readonly TrialMeasure[],
): Omit<Coverage, "hasHarnessDoubt"> {
  const { design, byTask } = pairing;
  const gradings = bothSides(trials, (own) => new Set(own.flatMap(({ grading }) => grading ?? [])));
  const tasks = design.paired
    ? design.tasks.map(({ baseline, candidate }) => [baseline, candidate])
    : [listAllTasks(design)];
  return {
    partlyMeasured: measures.filter((it) => isPartlyMeasured(tasks, it)).map(({ gate }) => gate),
    isGradedDifferently:
      SIDES.every((side) => gradings[side].size > 0) &&
      new Set([...gradings.baseline, ...gradings.candidate]).size > 1,
    newTaskFailed:
      design.paired &&
      [...byTask.candidate].some(
        ([taskId, own]) => !byTask.baseline.has(taskId) && own.some((it) => it.success === false),
      ),
  };
}

/**
 * A run that was cut short may well lack a measure, and so may a whole task, as one that needs no
 * model has no tokens. Any other gap could hide the runs that got worse.
 */
function isPartlyMeasured(tasks: readonly (readonly Trial[])[][], { of }: TrialMeasure): boolean {
  let [measured, unmeasured] = [0, 0];
  for (const task of tasks) {
    let [has, lacks] = [0, 0];
    for (const trials of task) {
      for (const trial of trials) {
        if (of(trial) !== undefined) has++;
        else if (trial.error === undefined && !trial.isOutage) lacks++;
      }
    }
    if (has > 0 && lacks > 0) return true;
    measured += has;
    unmeasured += lacks;
  }
  return measured > 0 && unmeasured > measured;
}

/**
 * Counts a crashed run without a label as failed. Where no run of its task has a label, it stays
 * without one: the crashes alone would give a success rate of 0.
 */
export function failCrashedTrials({ design }: Pairing, trials: Sides<readonly Trial[]>): void {
  const isUnlabelledCrash = (it: Trial): boolean =>
    it.success === undefined && it.error !== undefined;
  if (!SIDES.some((side) => trials[side].some(isUnlabelledCrash))) return;
  for (const task of design.paired ? design.tasks : [trials]) {
    const all = [...task.baseline, ...task.candidate];
    if (all.every(({ success }) => success === undefined)) continue;
    for (const trial of all.filter(isUnlabelledCrash)) trial.success = false;
  }
}
