import type { MetricSummary } from "../types";
import { measureAgreement } from "./agreement";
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
