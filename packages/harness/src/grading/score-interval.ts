import { mean, successInterval } from "@eea/core/internal/numeric";

export type Interval = [low: number, high: number];

/**
 * A 95% interval for a level's mean, from each task's scores over the trials.
 *
 * With partial credit, each task counts once, at its mean. Wilson's interval is then
 * conservative, since no score from 0 to 1 varies more than a pass or fail with the same mean does.
 */
export function meanInterval(tasks: readonly number[][]): Interval | null {
  const passOrFail = tasks.flat().every(Number.isInteger);
  return successInterval(
    tasks.map((scores) => {
      const successes = scores.reduce((sum, score) => sum + score, 0);
      const runs = scores.length;
      return passOrFail && tasks.length > 1
        ? { successes, runs }
        : { successes: successes / runs, runs: 1 };
    }),
  );
}

/**
 * A 95% interval for the mean of independent scores, from their own intervals: on each side, the
 * distances to the ends add in quadrature (Zou and Donner's method of variance estimates recovery).
 * A score without an interval may lie anywhere from 0 to 1.
 */
export function overallInterval(
  levels: readonly { score: number; interval: Interval | null }[],
): Interval | null {
  if (levels.length <= 1) return levels[0]?.interval ?? null;
  const total = levels.reduce((sum, { score }) => sum + score, 0);
  const reach = (end: 0 | 1): number =>
    Math.hypot(...levels.map(({ score, interval }) => score - (interval?.[end] ?? end)));
  return [(total - reach(0)) / levels.length, (total + reach(1)) / levels.length];
}

/** The mean score, or `null` for no results. */
export function meanScore(results: readonly { score: number }[]): number | null {
  return mean(results.map(({ score }) => score));
}

/** A 95% interval for the mean of tasks that were each set once. */
export function scoreInterval(results: readonly { score: number }[]): Interval | null {
  return meanInterval(results.map(({ score }) => [score]));
}
