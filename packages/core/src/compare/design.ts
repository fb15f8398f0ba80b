import type { Sides } from "./comparison";
import { bothSides, type Side } from "./sides";
import type { Trial } from "./trials/trial";

export interface TaskPair<Task> extends Sides<Task> {
  taskId: string;
}

/**
 * What is compared, where a `Task` is what one side has of one task. Paired, a test shuffles the
 * trials within each task. Unpaired, it shuffles whole tasks, since their trials tend to end alike.
 */
export type Design<Task> =
  | { paired: true; tasks: readonly TaskPair<Task>[] }
  | { paired: false; tasks: Sides<readonly Task[]> };

export type TrialDesign = Design<readonly Trial[]>;

/** Converts each task. `undefined` drops it, and in a paired design drops it from both sides. */
export function mapDesign<From, To>(
  design: Design<From>,
  convert: (task: From, side: Side) => To | undefined,
): Design<To> {
  if (!design.paired) {
    const tasks = bothSides(design.tasks, (own, side) =>
      own.map((task) => convert(task, side)).filter((task) => task !== undefined),
    );
    return { paired: false, tasks };
  }
  const tasks: TaskPair<To>[] = [];
  for (const task of design.tasks) {
    const { baseline, candidate } = bothSides(task, convert);
    if (baseline === undefined || candidate === undefined) continue;
    tasks.push({ taskId: task.taskId, baseline, candidate });
  }
  return { paired: true, tasks };
}

export function filterTrials(design: TrialDesign, keeps: (trial: Trial) => boolean): TrialDesign {
  if (listAllTasks(design).every((trials) => trials.every(keeps))) return design;
  return mapDesign(design, (trials) => {
    if (trials.every(keeps)) return trials;
    const kept = trials.filter(keeps);
    return kept.length > 0 ? kept : undefined;
  });
}

export function listTasks<Task>({ paired, tasks }: Design<Task>): Sides<readonly Task[]> {
  if (!paired) return tasks;
  return { baseline: tasks.map((it) => it.baseline), candidate: tasks.map((it) => it.candidate) };
}

/** The tasks of both sides, the baseline's first. */
export function listAllTasks<Task>(design: Design<Task>): Task[] {
  const { baseline, candidate } = listTasks(design);
  return baseline.concat(candidate);
}

/** Whether there is nothing to compare. */
export function isEmpty({ paired, tasks }: Design<unknown>): boolean {
  return paired ? tasks.length === 0 : tasks.baseline.length === 0 || tasks.candidate.length === 0;
}

/**
 * The most by which shuffling whole tasks can understate a variance. The mean of n trials varies
 * by up to σ²/n, so a side with few tasks and few trials of each is noisier than shuffles that mix
 * in the other side's tasks suggest. It is 1 if the sides have as many tasks, or as many trials a task.
 *
 * @param trials The number of trials of each task.
 */
export function varianceInflation(trials: Sides<readonly number[]>): number {
  const [b, c] = [trials.baseline.length, trials.candidate.length];
  const noise = bothSides(trials, (counts) => counts.reduce((sum, count) => sum + 1 / count, 0));
  const actual = noise.baseline / b ** 2 + noise.candidate / c ** 2;
  const shuffled = (noise.baseline + noise.candidate) / (b * c);
  return actual > shuffled * (1 + 1e-9) ? actual / shuffled : 1;
}
