import type { Agreement, MetricSummary } from "../types";
import { correctedPassRate, type VerdictGroup } from "./corrected-pass-rate";
import type { Label } from "./label";

const emptyStratum = (): VerdictGroup => ({ runs: 0, labelled: 0, passes: 0 });

/** One metric's verdicts against the labels. Errors have no verdict, and must be left out. */
export class LabelCounts {
  /** By verdict, how many runs have a label that agrees with it, and how many one that doesn't. */
  readonly #right = { passed: 0, failed: 0 };
  readonly #wrong = { passed: 0, failed: 0 };
  readonly #strata = { passed: emptyStratum(), failed: emptyStratum(), crashed: emptyStratum() };
  #hasUnlabelled = false;
  #hasRandom = false;

  add(verdict: "passed" | "failed", label: Label | undefined): void {
    // Crashes are all labelled, so they say nothing of the other runs.
    const stratum = this.#strata[label?.source === "crash" ? "crashed" : verdict];
    stratum.runs++;
    this.#hasUnlabelled ||= label === undefined;
    if (label === undefined) return;
    (label.success === (verdict === "passed") ? this.#right : this.#wrong)[verdict]++;
    this.#hasRandom ||= label.source === "random";
    // Picked labels would bias the corrected pass rate.
    if (label.source === "picked") return;
    stratum.labelled++;
    if (label.success) stratum.passes++;
  }

  /** What the labels add to the metric's summary, which is nothing if there are none. */
  summarize<List>(
    disagreements: List,
  ): Pick<MetricSummary, "agreement" | "correctedPassRate"> & { disagreements?: List } {
    const [right, wrong] = [this.#right, this.#wrong];
    const agreement = measureAgreement(right.passed, right.failed, wrong.passed, wrong.failed);
    if (agreement.labelled === 0) return {};
    const isSampled = this.#hasUnlabelled && this.#hasRandom;
    return {
      agreement,
      disagreements,
      ...(isSampled && { correctedPassRate: correctedPassRate(Object.values(this.#strata)) }),
    };
  }
}

/**
 * A metric's verdicts against the labels of the same runs. A positive is a pass, so a false
 * positive is a run that the metric passed and its label fails.
 *
 * Cohen's kappa is (observed − chance) / (1 − chance), where chance is how often two raters with
 * these pass rates would agree if they were independent. With 20 true positives, 15 true
 * negatives, 5 false positives and 10 false negatives it is (0.7 − 0.5) / (1 − 0.5) = 0.4.
 */
function measureAgreement(tp: number, tn: number, fp: number, fn: number): Agreement {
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
