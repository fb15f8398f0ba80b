import type { AgentError, HarnessResult } from "@eea/core";
import { groupBy } from "@eea/core/internal/collections";
import { mean, successInterval } from "@eea/core/internal/numeric";
import type { Unit } from "../running/context/unit";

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

/**
 * The Brier skill score of the answers that came with a confidence: 1 − Brier / (p(1 − p)), where p
 * is the share that were right. It is 1 for perfect foresight, 0 for always stating p, and below 0
 * for worse. It is `null` unless some were right and some wrong.
 *
 * Results before task set 3 give this as their calibration. Later ones don't, since an agent can
 * earn full marks by being wrong on purpose and saying so.
 */
export function brierSkill(units: readonly Unit[]): number | null {
  const forecasts = units.flatMap(({ confidence, answer, score }) =>
    confidence === undefined || answer === null ? [] : { confidence, right: Number(score === 1) },
  );
  const rate = mean(forecasts.map(({ right }) => right));
  const brier = mean(forecasts.map(({ confidence, right }) => (confidence - right) ** 2));
  return rate && rate < 1 && brier !== null ? 1 - brier / (rate * (1 - rate)) : null;
}

/** A mean of exactly 0.3 can come out as 0.29999999999999993. */
const TOLERANCE = 1e-12;

/** Having no score fails the gate too. */
export function scoreGate(
  score: number | null,
  minScore: number | undefined,
): Pick<HarnessResult, "minScore" | "failedGates"> {
  const isMissed = minScore !== undefined && (score === null || score < minScore - TOLERANCE);
  return { minScore, failedGates: isMissed ? ["min_score"] : [] };
}

/** The failures by kind, each with the message of the first. */
export function tallyErrors(
  units: readonly { error?: AgentError }[],
  stepErrors: readonly AgentError[] = [],
): (AgentError & { count: number })[] {
  const errors = [...units.flatMap(({ error }) => error ?? []), ...stepErrors];
  const byCode = groupBy(errors, ({ code }) => code);
  return Array.from(byCode.values(), (same) => ({ ...same[0], count: same.length }));
}
