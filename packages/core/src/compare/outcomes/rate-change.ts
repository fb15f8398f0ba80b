import { ExactSum } from "../../numeric/exact-sum";
import type { Trials } from "../../reliability/pass-k";
import type { RateChange, Sides } from "../comparison";

export interface RateEstimate {
  change: RateChange;
  standardError: number;
  /** m·V: the variance of the difference that one run a side would leave. */
  unitVariance: number;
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
export function estimateRateChange(tasks: readonly Sides<Trials>[], alpha: number): RateEstimate {
  const [baselineRates, candidateRates] = [new ExactSum(), new ExactSum()];
  let [variance, inverseSizes] = [0, 0];
  for (const { baseline, candidate } of tasks) {
    const [b, c, s] = [baseline.runs, candidate.runs, baseline.successes + candidate.successes];
    baselineRates.add(baseline.successes / b);
    candidateRates.add(candidate.successes / c);
    variance += (s * (b + c - s)) / ((b + c - 1) * b * c) / tasks.length ** 2;
    inverseSizes += 1 / Math.min(b, c);
  }
  const size = tasks.length ** 2 / inverseSizes;
  const standardError = Math.sqrt(variance + 3 / size ** 2);
  const reach = criticalZ(alpha) * standardError;
  const difference = tidy((candidateRates.value - baselineRates.value) / tasks.length);
  return {
    change: {
      baseline: baselineRates.value / tasks.length,
      candidate: candidateRates.value / tasks.length,
      difference,
      interval: [Math.max(-1, difference - reach), Math.min(1, difference + reach)],
    },
    standardError,
    unitVariance: size * variance,
  };
}

/**
 * The normal quantile that leaves alpha in the two tails, to two decimals as tables print it: 1.96
 * for 0.05. Abramowitz and Stegun's formula 26.2.23 is within 0.00045 of it.
 */
export function criticalZ(alpha: number): number {
  const t = Math.sqrt(-2 * Math.log(alpha / 2));
  const top = 2.515517 + 0.802853 * t + 0.010328 * t ** 2;
  const bottom = 1 + 1.432788 * t + 0.189269 * t ** 2 + 0.001308 * t ** 3;
  return Math.round(100 * (t - top / bottom)) / 100;
}

/** Thirds don't add up exactly, and a difference of 1e-17 must not read as a rise or a drop. */
function tidy(difference: number): number {
  return Math.abs(difference) < 1e-12 ? 0 : difference;
}
