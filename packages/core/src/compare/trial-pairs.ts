/** Under replay, trial k of the candidate starts as trial k of the baseline did, so the two are a pair. */
import type { TrialDesign } from "./design";
import type { Trial } from "./trials/trial";

/**
 * The numbers of the trials that the paired tests read, in order. Where tasks were given more trials
 * because of how they did, it leaves those out: they would weigh the chosen tasks more, and the
 * choice looked at the baseline's side of those very pairs.
 */
export function choosePairedTrials(design: TrialDesign, unevenTrials = false): number[] {
  const numbers = new Set<number>();
  let last = Number.POSITIVE_INFINITY;
  for (const { candidate } of design.paired ? design.tasks : []) {
    const own = candidate.flatMap(({ trial }) => trial ?? []);
    for (const number of own) numbers.add(number);
    const highest = own.reduce((a, b) => Math.max(a, b), 0);
    if (unevenTrials) last = Math.min(last, highest);
  }
  return [...numbers].filter((number) => number <= last).sort((a, b) => a - b);
}

/** The trial with each of these numbers, or `undefined` where there is none. */
export function pickTrials(
  trials: readonly Trial[],
  numbers: readonly number[],
): (Trial | undefined)[] {
  const byNumber = new Map(trials.map((trial) => [trial.trial, trial]));
  return numbers.map((number) => byNumber.get(number));
}

/** A design with each pair as a task of its own, so that a shuffle only swaps the two sides of a pair. */
export function splitIntoPairs(design: TrialDesign, numbers: readonly number[]): TrialDesign {
  if (!design.paired) return design;
  const tasks = design.tasks.flatMap(({ taskId, baseline, candidate }) => {
    const partners = pickTrials(baseline, numbers);
    return pickTrials(candidate, numbers).flatMap((trial, index) => {
      const partner = partners[index];
      return trial && partner ? [{ taskId, baseline: [partner], candidate: [trial] }] : [];
    });
  });
  return { paired: true, tasks };
}

/** Leaves out the baseline's trials that the candidate didn't run, so that identical trials look identical. */
export function dropUnpairedBaseline(design: TrialDesign): TrialDesign {
  if (!design.paired) return design;
  const tasks = design.tasks.map((task) => {
    const numbers = new Set(task.candidate.map(({ trial }) => trial));
    const baseline = task.baseline.filter(({ trial }) => numbers.has(trial));
    return baseline.length > 0 ? { ...task, baseline } : task;
  });
  return { paired: true, tasks };
}
