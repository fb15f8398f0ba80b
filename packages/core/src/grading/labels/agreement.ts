import type { Agreement } from "../types";

/**
 * A metric's verdicts against the labels of the same runs. A positive is a pass, so a false
 * positive is a run that the metric passed and its label fails.
 *
 * Cohen's kappa is (observed − chance) / (1 − chance), where chance is how often two raters with
 * these pass rates would agree if they were independent. With 20 true positives, 15 true
 * negatives, 5 false positives and 10 false negatives it is (0.7 − 0.5) / (1 − 0.5) = 0.4.
 */
export function measureAgreement(tp: number, tn: number, fp: number, fn: number): Agreement {
  // The same formula in whole numbers, which is exact.
  const room = (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn);
  return {
    labelled: tp + tn + fp + fn,
    truePositives: tp,
    trueNegatives: tn,
    falsePositives: fp,
    falseNegatives: fn,
    kappa: room === 0 ? null : (2 * (tp * tn - fp * fn)) / room,
  };
}
