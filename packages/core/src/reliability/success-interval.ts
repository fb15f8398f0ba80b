import { ExactSum } from "../numeric/exact-sum";
import type { Trials } from "./pass-k";

/** Written out, since a computed quantile would change the last digits of stored intervals. */
const Z_95 = 1.959963984540054;

/**
 * A 95% interval for the success rate on tasks like these: Wilson's, with a continuity correction.
 *
 * Trials of one task tend to end alike, so N runs tell less than N independent ones would. The
 * interval is therefore taken at an effective sample size. With T tasks, k successes in n trials
 * for each, and the overall rate p:
 *
 *     K = N² / Σn²                                 the effective number of tasks
 *     W = Σ k(n−k)/n / (N−T)                       the variance within tasks
 *     ρ = 1 − min(1, W / (p(1−p)))·(1 − 1/K)       how alike a task's trials are; 1 if p is 0 or 1
 *     n* = N / (1 + (N/K − 1)·ρ)                   N if there is one task, or one trial of each
 *
 * @param loose Labelled runs without a task id. Each counts as a task of its own.
 */
export function successInterval(
  tasks: readonly Trials[],
  loose: Trials = { successes: 0, runs: 0 },
): [low: number, high: number] | null {
  const taskCount = tasks.length + loose.runs;
  let { runs, successes } = loose;
  let squares = loose.runs;
  const within = new ExactSum();
  for (const task of tasks) {
    runs += task.runs;
    successes += task.successes;
    squares += task.runs ** 2;
    within.add((task.successes * (task.runs - task.successes)) / task.runs);
  }
  if (runs === 0) return null;

  const rate = successes / runs;
  let size = runs;
  if (taskCount > 1 && taskCount < runs) {
    const effectiveTasks = runs ** 2 / squares;
    const variance = rate * (1 - rate);
    const unexplained =
      variance === 0 ? 0 : Math.min(1, within.value / (runs - taskCount) / variance);
    const likeness = 1 - unexplained * (1 - 1 / effectiveTasks);
    size = runs / (1 + (runs / effectiveTasks - 1) * likeness);
  }
  return [wilson(rate - 0.5 / size, size, -Z_95), wilson(rate + 0.5 / size, size, Z_95)];
}

/** One end of Wilson's score interval: the lower for a negative z, the upper for a positive one. */
function wilson(rate: number, size: number, z: number): number {
  if (rate <= 0 && z < 0) return 0;
  if (rate >= 1 && z > 0) return 1;
  const center = rate + z ** 2 / (2 * size);
  const reach = z * Math.sqrt((rate * (1 - rate)) / size + z ** 2 / (4 * size ** 2));
  return (center + reach) / (1 + z ** 2 / size);
}
