import type { AgentRun } from "../run/types";
import type { Sides } from "./comparison";

/** The trials of one task on both sides. Neither list is empty. */
export interface TaskPair<Trial = AgentRun> extends Sides<Trial[]> {
  /** Absent when all runs stand in as trials of one task. */
  taskId?: string;
}

export interface Pairing {
  paired: boolean;
  tasks: TaskPair[];
  unsharedTasks: Sides<number>;
}

/** Pairs the runs by task. If the sides share none, all runs are treated as trials of one task. */
export function pairByTask(runs: Sides<AgentRun[]>): Pairing {
  const byTask = bothSides(runs, groupByTask);
  const tasks: TaskPair[] = [];
  for (const [taskId, baseline] of byTask.baseline) {
    const candidate = byTask.candidate.get(taskId);
    if (candidate) tasks.push({ taskId, baseline, candidate });
  }
  return {
    paired: tasks.length > 0,
    tasks: tasks.length > 0 ? tasks : [runs],
    unsharedTasks: bothSides(byTask, ({ size }) => size - tasks.length),
  };
}

export function bothSides<From, To>(
  sides: Sides<From>,
  convert: (value: From, side: keyof Sides<From>) => To,
): Sides<To> {
  return {
    baseline: convert(sides.baseline, "baseline"),
    candidate: convert(sides.candidate, "candidate"),
  };
}

export function mapTrials<From, To>(
  tasks: readonly TaskPair<From>[],
  convert: (trial: From) => To,
): TaskPair<To>[] {
  return tasks.map((task) => bothSides(task, (trials) => trials.map(convert)));
}

function groupByTask(runs: readonly AgentRun[]): Map<string, AgentRun[]> {
  const groups = new Map<string, AgentRun[]>();
  for (const run of runs) {
    if (run.taskId === undefined) continue;
    const group = groups.get(run.taskId);
    if (group) group.push(run);
    else groups.set(run.taskId, [run]);
  }
  return groups;
}
