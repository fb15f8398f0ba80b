import { FORMAT_VERSIONS } from "../errors/format-version";
import { listWarnings } from "../errors/list-warnings";
import { mean } from "../numeric/exact-sum";
import { addPrices } from "../prices/model-calls";
import { totalUsage } from "../run/events";
import type { Warning } from "../run/types";
import { plural } from "../text/plural";
import type { GradedCase } from "./grade-case";
import { checkAgainstLabels } from "./labels/check-against-labels";
import type { GradeGate, GradeReport, MetricResult, MetricSummary, ResultCounts } from "./types";

type MetricHeading = Pick<MetricSummary, "metric" | "threshold" | "model">;

/** The report on graded cases, whose grades are in the order of `headings`. */
export function summarizeResults(
  cases: readonly GradedCase[],
  headings: readonly MetricHeading[],
  minPassRate: number,
): GradeReport {
  const results = cases.flatMap(({ taskId, trial, runId, grades }, index) =>
    grades.map(({ brokenRules: _, ...grade }, column): MetricResult => {
      const { metric } = headings[column] as MetricHeading;
      return { index, taskId, trial, ...(runId && { runId }), metric, ...grade };
    }),
  );
  const metrics = headings.map((heading, column): MetricSummary => {
    const own = results.filter((_, at) => at % headings.length === column);
    const rows = own.map((result) => ({ result, label: cases[result.index]?.label }));
    return { ...summarizeMetric(heading, own), ...checkAgainstLabels(rows) };
  });
  const summary = countResults(results);
  const failedGates: GradeGate[] = [];
  if (metricsBelow(metrics, minPassRate).length > 0) failedGates.push("min_pass_rate");
  else if (headings.some((_, column) => passRateWithoutCrashes(cases, column) < minPassRate))
    failedGates.push("crashes");
  if (summary.errors > 0) failedGates.push("incomplete");
  return {
    kind: "grade",
    formatVersion: FORMAT_VERSIONS.report,
    summary,
    metrics,
    results,
    usage: totalUsage(results) ?? null,
    usd: { agent: null, judge: headings.some(({ model }) => model) ? priceJudges(results) : null },
    minPassRate,
    failedGates,
    warnings: warningsFor(cases, metrics),
  };
}

/** The metrics that fail the gate `min_pass_rate`. */
export function metricsBelow(
  metrics: readonly MetricSummary[],
  minPassRate: number,
): MetricSummary[] {
  return metrics.filter(({ passRate }) => passRate !== null && passRate < minPassRate);
}

/** A stored grade of an earlier release has tokens but no price. */
function priceJudges(results: readonly MetricResult[]): number | null {
  const paid = results.filter(({ usage, usd }) => usage !== undefined || usd !== undefined);
  return addPrices(paid.map(({ usd }) => usd));
}

function summarizeMetric(
  { metric, threshold, model }: MetricHeading,
  results: readonly MetricResult[],
): MetricSummary {
  const counts = countResults(results);
  const scores = results.flatMap(({ score }) => score ?? []);
  return {
    metric,
    threshold,
    ...(model && { model }),
    ...counts,
    passRate: scores.length > 0 ? counts.passed / scores.length : null,
    meanScore: mean(scores),
  };
}

function countResults(results: readonly MetricResult[]): ResultCounts {
  const count = (wanted: MetricResult["status"]): number =>
    results.filter(({ status }) => status === wanted).length;
  return {
    total: results.length,
    passed: count("passed"),
    failed: count("failed"),
    errors: count("error"),
  };
}

/** A labelled run keeps its grades when it crashed, so that they can be set against its label. */
function passRateWithoutCrashes(cases: readonly GradedCase[], column: number): number {
  const graded = cases.filter(({ grades }) => grades[column]?.status !== "error");
  const passed = graded.filter(
    ({ grades, crashed }) => !crashed && grades[column]?.status === "passed",
  );
  return graded.length === 0 ? 1 : passed.length / graded.length;
}

function warningsFor(cases: readonly GradedCase[], metrics: readonly MetricSummary[]): Warning[] {
  const passedCrashes = cases.filter(
    ({ crashed, grades }) => crashed && grades.every(({ status }) => status === "passed"),
  ).length;
  const picked = cases.filter(({ label }) => label?.source === "picked").length;
  return listWarnings({
    crashed_runs_passed:
      passedCrashes > 0 &&
      `${plural(passedCrashes, "labelled run")} crashed or hit a limit, yet passed every metric. Each metric's pass rate counts such a run as a pass, while the gate and saved runs count it as a failure.`,
    labels_assumed_random:
      metrics.some(({ correctedPassRate }) => correctedPassRate) &&
      "The corrected pass rate holds only if the labelled runs are a random sample. Labels of runs that looked wrong will bias it.",
    labels_not_random:
      picked > 0 &&
      cases.some(({ label }) => label === undefined) &&
      `The corrected pass rate can't use ${plural(picked, "label")} from outside the random sample.`,
  });
}
