import { ExactSum } from "../numeric/exact-sum";
import type { CaseGrade, GradedCase } from "./grade-case";
import { LabelCounts } from "./labels/label-counts";
import type { MetricSummary, ResultCounts } from "./types";

/** The counts behind the summary of one metric. */
export class MetricTally {
  readonly labels = new LabelCounts();
  readonly #counts = { passed: 0, failed: 0, error: 0 };
  readonly #scores = new ExactSum();
  /** A labelled run keeps its grades when it crashed, so that they can be set against its label. */
  #passedCrashes = 0;

  add({ status, score }: CaseGrade, { label, crashed }: GradedCase): void {
    this.#counts[status]++;
    if (status === "error") return;
    this.#scores.add(score);
    this.labels.add(status, label);
    if (crashed && status === "passed") this.#passedCrashes++;
  }

  figures(): ResultCounts & Pick<MetricSummary, "passRate" | "meanScore"> {
    const { passed, failed, error: errors } = this.#counts;
    const graded = passed + failed;
    return {
      total: graded + errors,
      passed,
      failed,
      errors,
      passRate: graded > 0 ? passed / graded : null,
      meanScore: graded > 0 ? this.#scores.value / graded : null,
    };
  }

  passRateWithoutCrashes(): number {
    const { passed, failed } = this.#counts;
    return passed + failed === 0 ? 1 : (passed - this.#passedCrashes) / (passed + failed);
  }
}
