import { ExactSum } from "../../numeric/exact-sum";
import { criticalZ } from "../../numeric/normal-quantile";
import { sum } from "../../numeric/sum";
import type { Trials } from "../../reliability/pass-k";
import type { RateChange, Sides } from "../comparison";
import { type Design, listTasks, varianceInflation } from "../design";
import { bothSides } from "../sides";

export interface RateEstimate {
  change: RateChange;
  standardError: number;
  /** m·V: the variance of the difference that one run a side would leave. */
  unitVariance: number;
}

interface Variance {
  variance: number;
  /** m: the effective number of independent values a side. */
  size: number;
  /** The runs a side that those values took. */
  runs: number;
}

/**
 * How the share of runs that do something changed on these tasks. With T tasks, each with b
 * baseline trials, c candidate trials and s successes in all:
 *
 *     V = Σ s(b+c−s) / ((b+c−1)·b·c) / T²      the variance of the difference under shuffled labels
 *     m = T² / Σ 1/min(b,c)                    the effective number of runs a side
 *     SE = √(V + 3/m²)
 *
 * The term 3/m² keeps the interval from collapsing when every trial ends alike: after m runs
 * without a surprise, a rate of about 3/m is still plausible.
 */
export function estimateRateChange(design: Design<Trials>, alpha: number): RateEstimate {
  const { variance, size, runs } = design.paired
    ? pairedVariance(design.tasks)
    : unpairedVariance(design.tasks);
  const standardError = Math.sqrt(addUnseenVariance(variance, size));
  const reach = criticalZ(alpha) * standardError;
  const tasks = listTasks(design);
  const totals = bothSides(tasks, (own) => ExactSum.of(own.map(successRate)).value);
  const [b, c] = [tasks.baseline.length, tasks.candidate.length];
  const difference = tidy((totals.candidate - totals.baseline * (c / b)) / c);
  return {
    change: {
      baseline: totals.baseline / b,
      candidate: totals.candidate / c,
      difference,
      interval: [Math.max(-1, difference - reach), Math.min(1, difference + reach)],
    },
    standardError,
    unitVariance: runs * variance,
  };
}

/** V + 3/m², as above. */
export function addUnseenVariance(variance: number, size: number): number {
  return variance + 3 / size ** 2;
}

function pairedVariance(tasks: readonly Sides<Trials>[]): Variance {
  let [variance, inverseSizes] = [0, 0];
  for (const { baseline, candidate } of tasks) {
    const [b, c, s] = [baseline.runs, candidate.runs, baseline.successes + candidate.successes];
    variance += (s * (b + c - s)) / ((b + c - 1) * b * c) / tasks.length ** 2;
    inverseSizes += 1 / Math.min(b, c);
  }
  const size = tasks.length ** 2 / inverseSizes;
  return { variance, size, runs: size };
}

/** The same, where b + c whole tasks are shuffled and each is one value: its success rate. */
function unpairedVariance(tasks: Sides<readonly Trials[]>): Variance {
  const [b, c] = [tasks.baseline.length, tasks.candidate.length];
  const rates = [...tasks.baseline, ...tasks.candidate].map(successRate);
  const mean = sum(rates) / (b + c);
  const deviations = sum(rates.map((rate) => (rate - mean) ** 2));
  const trials = bothSides(tasks, (own) => own.map(({ runs }) => runs));
  return {
    variance: ((varianceInflation(trials) * (b + c)) / (b * c)) * (deviations / (b + c - 1)),
    size: Math.min(b, c),
    runs: Math.min(sum(trials.baseline), sum(trials.candidate)),
  };
}

function successRate({ successes, runs }: Trials): number {
  return successes / runs;
}

/** Thirds don't add up exactly, and a difference of 1e-17 must not read as a rise or a drop. */
function tidy(difference: number): number {
  return Math.abs(difference) < 1e-12 ? 0 : difference;
}

/** An interval is approximate and a test is not, so where they disagree about 0 the test wins. */
export function reconcile(
  [low, high]: [number, number],
  difference: number,
  isSignificant: boolean,
): [low: number, high: number] {
  if (!isSignificant) return [Math.min(low, 0), Math.max(high, 0)];
  return difference > 0 ? [Math.max(low, 0), high] : [low, Math.min(high, 0)];
}
