import { sum } from "../../numeric/sum";
import type { Trials } from "../../reliability/pass-k";
import type { Missing, Sides } from "../comparison";
import { type Design, listTasks, mapDesign } from "../design";
import type { Pairing } from "../pairing";
import { bothSides, otherSide, type Side } from "../sides";
import { pickTrials } from "../trial-pairs";
import type { Trial } from "../trials/trial";
import type { Successes } from "./test-outcomes";

/** What one side has of one task, and what it lacks. `runs` counts the labelled trials. */
export interface TaskOutcomes extends Successes {
  trials: readonly Trial[];
  unlabelled: number;
  /** The trials that it owes and has no record of. */
  unrecorded: number;
}

export interface Outcomes {
  /** Paired, it has the tasks of either side, so a task may have no trial on one. */
  design: Design<TaskOutcomes>;
  missing: Sides<Missing>;
}

/** How many trials a side owes a task, or 0 where that can't be told. */
export type Owed = Sides<(taskId: string) => number>;

export const NOTHING_OWED: Owed = { baseline: () => 0, candidate: () => 0 };

/**
 * The candidate owes each task as many trials as it gave any, but no more than the baseline has of a
 * task that got fewer than the others there too. Gaps in its trials' numbers show that it made more
 * than any task kept. The baseline owes no more than the candidate has: one task that it ran very
 * often must not excuse a regression.
 */
export function trialsOwed({ byTask }: Pairing): Owed {
  const { baseline, candidate } = bothSides(byTask, trialRange);
  const numbers = new Set<number>();
  for (const trials of byTask.candidate.values())
    for (const { trial } of trials) if (trial !== undefined) numbers.add(trial);
  const made =
    numbers.size <= baseline.most ? Math.max(candidate.most, numbers.size) : candidate.most;
  const ofBaseline =
    candidate.least === candidate.most ? Math.min(baseline.most, candidate.most) : 0;
  return {
    baseline: () => ofBaseline,
    candidate(taskId) {
      const before = byTask.baseline.get(taskId)?.length ?? baseline.least;
      return before === baseline.most ? made : Math.min(made, before);
    },
  };
}

export function trialRange(tasks: Pairing["byTask"][Side]): { least: number; most: number } {
  let [least, most] = [Number.POSITIVE_INFINITY, 0];
  for (const { length } of tasks.values())
    [least, most] = [Math.min(least, length), Math.max(most, length)];
  return { least, most };
}

/**
 * Counts the outcomes, and what is missing of them. Unpaired, only a label can be missing.
 *
 * @param pairedNumbers The numbers of the trials to pair, if the test is paired by trial.
 */
export function countOutcomes(
  pairing: Pairing,
  owed: Owed,
  pairedNumbers?: readonly number[],
): Outcomes {
  const design = pairing.design.paired
    ? countPaired(pairing, owed, pairedNumbers)
    : countUnpaired(pairing);
  const missing = bothSides(listTasks(design), (tasks): Missing => {
    const present = tasks.filter(({ trials }) => trials.length > 0);
    return {
      tasks: tasks.length - present.length,
      trials: sum(present.map(({ unrecorded }) => unrecorded)),
      unlabelled: sum(present.map(({ unlabelled }) => unlabelled)),
    };
  });
  // Tasks that only the candidate has are new, unless the baseline lost as many single trials too.
  if (missing.baseline.tasks > missing.baseline.trials) missing.baseline.tasks = 0;
  return { design, missing };
}

export function isComplete({ tasks, trials, unlabelled }: Missing): boolean {
  return tasks + trials + unlabelled === 0;
}

/** The outcomes if all that the candidate lacks is a failure: the worst case for a passing verdict. */
export function withCandidateFailures({ design }: Outcomes): Design<Successes> {
  return mapDesign(design, (task, side) => (side === "candidate" ? withFailures(task) : task));
}

/**
 * The outcomes if crashes left the gaps of both sides, which a regression must survive. The tasks
 * that the candidate lacks stay out, since they would make a regression of any subset.
 */
export function withCrashes({ design, missing }: Outcomes): Design<Successes> {
  return mapDesign(design, (task, side) =>
    task.trials.length > 0 || (side === "baseline" && missing.baseline.tasks > 0)
      ? withFailures(task)
      : undefined,
  );
}

function withFailures(task: TaskOutcomes): Successes {
  const gaps = task.unlabelled + task.unrecorded;
  if (gaps === 0) return task;
  const labels = task.labels?.map((success) => success ?? false);
  return { successes: task.successes, runs: task.runs + gaps, labels };
}

function countPaired(
  { byTask }: Pairing,
  owed: Owed,
  pairedNumbers?: readonly number[],
): Design<TaskOutcomes> {
  const taskIds = new Set([...byTask.baseline.keys(), ...byTask.candidate.keys()]);
  const tasks = Array.from(taskIds, (taskId) => {
    const trials = bothSides(byTask, (own) => own.get(taskId) ?? []);
    const { baseline, candidate } = bothSides(trials, (own, side) => {
      const other = trials[otherSide(side)];
      const due = owed[side](taskId) || (own.length > 0 ? 0 : other.length);
      const counts = count(own, other.some(isLabelled), due);
      if (pairedNumbers) counts.labels = pickTrials(own, pairedNumbers).map((it) => it?.success);
      return counts;
    });
    return { taskId, baseline, candidate };
  });
  return { paired: true, tasks };
}

function countUnpaired({ design }: Pairing): Design<TaskOutcomes> {
  const hasLabels = bothSides(listTasks(design), (tasks) =>
    tasks.some((it) => it.some(isLabelled)),
  );
  return mapDesign(design, (trials, side) => count(trials, hasLabels[otherSide(side)], 0));
}

/** A task that the other side doesn't label either, such as a probe, lacks no label. */
function count(trials: readonly Trial[], needsLabels: boolean, owed: number): TaskOutcomes {
  const { successes, runs } = countLabels(trials);
  const unlabelled = needsLabels ? trials.length - runs : 0;
  return { successes, runs, trials, unlabelled, unrecorded: Math.max(0, owed - trials.length) };
}

export function countLabels(trials: readonly Trial[]): Trials {
  let [successes, runs] = [0, 0];
  for (const { success } of trials) {
    if (success !== undefined) runs++;
    if (success) successes++;
  }
  return { successes, runs };
}

function isLabelled({ success }: Trial): boolean {
  return success !== undefined;
}
