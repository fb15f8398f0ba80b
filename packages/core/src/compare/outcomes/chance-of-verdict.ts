import { criticalZ, normalCdf } from "../../numeric/normal-quantile";
import { sum } from "../../numeric/sum";
import type { Trials } from "../../reliability/pass-k";
import { addUnseenVariance } from "./rate-change";
import type { VerdictSettings } from "./test-outcomes";
import { testPairedOutcomes } from "./test-paired-outcomes";

export interface PlannedTest {
  /** Of each task. */
  trials: number;
  margin: number;
  /** Whether the baseline's trials are replayed. With more trials than it has, they can't be paired. */
  replay: boolean;
  /** The alpha of the last look, in an experiment of this many trials. */
  lastAlpha(trials: number): number;
}

export interface VerdictChance {
  /** How likely an unchanged agent is to get `no_worse`. */
  chance: number;
  /**
   * The fewest trials of each task that make it 80% likely, once the baseline has at least as many.
   * `null` if no number does, as with a margin of 0.
   */
  trialsNeeded: number | null;
}

const LIKELY = 0.8;
const MOST_TRIALS = 2 ** 20;

/**
 * Says before an experiment whether it is large enough to pass an unchanged agent. Under replay all of
 * that agent's pairs are identical, so the chance is 0 or 1. Otherwise it is a normal approximation.
 *
 * @example
 * // Ten tasks by eight trials are 80 pairs, and a margin of 5 points needs 85.
 * chanceOfVerdict(tenTasks, { trials: 8, margin: 0.05, replay: true, lastAlpha: () => 0.035 });
 * // { chance: 0, trialsNeeded: 9 }
 */
export function chanceOfVerdict(baseline: readonly Trials[], plan: PlannedTest): VerdictChance {
  const tasks = baseline.filter(({ runs }) => runs > 0);
  if (tasks.length === 0 || plan.margin === 0) return { chance: 0, trialsNeeded: null };
  const sizes = tasks.map(({ runs }) => runs);
  const variances = estimateVariances(tasks);
  const findChance = (trials: number, before: readonly number[]): number => {
    const settings = { margin: plan.margin, alpha: plan.lastAlpha(trials) };
    return plan.replay && before.some((runs) => runs >= trials)
      ? chanceReplayed(before, trials, settings)
      : chanceLive(before, variances, trials, settings);
  };
  const atLeast = (trials: number): number[] => sizes.map((runs) => Math.max(runs, trials));
  const trialsNeeded = findFewest((trials) => findChance(trials, atLeast(trials)) >= LIKELY);
  return { chance: findChance(plan.trials, sizes), trialsNeeded };
}

function chanceReplayed(
  before: readonly number[],
  trials: number,
  settings: VerdictSettings,
): number {
  const pairs = sum(before.map((runs) => Math.min(runs, trials)));
  return Number(testPairedOutcomes({ pairs, gained: 0, lost: 0 }, settings).verdict === "no_worse");
}

/** The difference must be high enough to rule out the margin, and not so high as to be `improved`. */
function chanceLive(
  before: readonly number[],
  variances: readonly number[],
  trials: number,
  { alpha, margin }: VerdictSettings,
): number {
  const squared = before.length ** 2;
  const variance =
    sum(before.map((runs, task) => (variances[task] as number) * (1 / runs + 1 / trials))) /
    squared;
  const size = squared / sum(before.map((runs) => 1 / Math.min(runs, trials)));
  const slack = margin - criticalZ(alpha) * Math.sqrt(addUnseenVariance(variance, size));
  if (variance === 0) return Number(slack > 0);
  return Math.max(0, normalCdf(slack / Math.sqrt(variance)) - alpha / 2);
}

/**
 * Each task's p·(1 − p), without bias. One trial says nothing of how a task varies, so such a task
 * gets the variance of all trials together, which errs toward more trials.
 */
function estimateVariances(tasks: readonly Trials[]): number[] {
  const rate = sum(tasks.map(({ successes, runs }) => successes / runs)) / tasks.length;
  return tasks.map(({ successes, runs }) =>
    runs > 1 ? (successes * (runs - successes)) / (runs * (runs - 1)) : rate * (1 - rate),
  );
}

/** One trial has a single look, and so a higher alpha. From two on, more trials only help. */
function findFewest(isEnough: (trials: number) => boolean): number | null {
  let high = 1;
  for (; !isEnough(high); high *= 2) if (high >= MOST_TRIALS) return null;
  let low = high / 2;
  while (high - low > 1) {
    const middle = (low + high) / 2;
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return high;
}
