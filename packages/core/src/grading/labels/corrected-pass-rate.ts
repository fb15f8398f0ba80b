import { criticalZ } from "../../numeric/normal-quantile";
import type { CorrectedPassRate } from "../types";

/** Runs that got the same verdict, of which a random sample has labels. */
export interface VerdictGroup {
  runs: number;
  labelled: number;
  /** The labels that say pass. */
  passes: number;
}

const Z_95 = criticalZ(0.05);

/**
 * The share of these runs that would pass if all had labels. In a stratum of N runs, with k passes
 * among n labels, the other N − n runs are predicted from a Beta posterior:
 *
 *     expected passes = k + (N − n)(k + ½) / (n + 1)
 *     variance        = (N − n) · N · q(1 − q) / (n + 1)        where q = (k + 1) / (n + 2)
 *
 * Both add up over strata. The interval is normal, cut to what the labels leave possible.
 */
export function correctedPassRate(strata: readonly VerdictGroup[]): CorrectedPassRate {
  let [total, known, unknown, predicted, variance] = [0, 0, 0, 0, 0];
  for (const { runs, labelled, passes } of strata) {
    const rest = runs - labelled;
    const q = (passes + 1) / (labelled + 2);
    total += runs;
    known += passes;
    unknown += rest;
    predicted += (rest * (passes + 0.5)) / (labelled + 1);
    variance += (rest * runs * q * (1 - q)) / (labelled + 1);
  }
  const reach = Z_95 * Math.sqrt(variance);
  const share = (passes: number): number =>
    (known + Math.min(unknown, Math.max(0, passes))) / total;
  return {
    estimate: share(predicted),
    interval: [share(predicted - reach), share(predicted + reach)],
  };
}
