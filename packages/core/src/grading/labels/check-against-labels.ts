import type { MetricResult, MetricSummary } from "../types";
import { measureAgreement } from "./agreement";
import { correctedPassRate, type Stratum } from "./corrected-pass-rate";
import type { Label } from "./label";

interface Row {
  result: MetricResult;
  label?: Label;
}

/** What the labels add to one metric's summary. Errors have no verdict, and are left out. */
export function checkAgainstLabels(
  rows: readonly Row[],
): Pick<MetricSummary, "agreement" | "disagreements" | "correctedPassRate"> {
  const graded = rows.filter(({ result }) => result.status !== "error");
  const pairs = graded.flatMap(({ result, label }) =>
    label ? { result, passed: result.status === "passed", label: label.success } : [],
  );
  if (pairs.length === 0) return {};
  const isSampled =
    pairs.length < graded.length && graded.some(({ label }) => label?.source === "random");
  return {
    agreement: measureAgreement(pairs),
    disagreements: pairs
      .filter(({ passed, label }) => passed !== label)
      .map(({ result: { index, taskId, trial, runId }, label }) => ({
        index,
        taskId,
        trial,
        ...(runId && { runId }),
        label,
      })),
    ...(isSampled && { correctedPassRate: correctedPassRate(groupByVerdict(graded)) }),
  };
}

/** Crashes are all labelled, so they say nothing of the other runs. Picked labels go unused. */
function groupByVerdict(rows: readonly Row[]): Stratum[] {
  const empty = (): Stratum => ({ runs: 0, labelled: 0, passes: 0 });
  const strata = { passed: empty(), failed: empty(), crashed: empty() };
  for (const { result, label } of rows) {
    const verdict = result.status === "passed" ? "passed" : "failed";
    const stratum = strata[label?.source === "crash" ? "crashed" : verdict];
    stratum.runs++;
    if (label === undefined || label.source === "picked") continue;
    stratum.labelled++;
    if (label.success) stratum.passes++;
  }
  return Object.values(strata);
}
