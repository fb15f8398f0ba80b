import { flatMapLazily } from "../collections/lazy-list";
import { FORMAT_VERSIONS } from "../errors/format-version";
import { listWarnings } from "../errors/list-warnings";
import { ExactSum } from "../numeric/exact-sum";
import { sum } from "../numeric/sum";
import { totalUsage } from "../run/events";
import type { Usage } from "../run/types";
import { plural } from "../text/plural";
import type { GradedCase } from "./grade-case";
import { MetricTally } from "./metric-tally";
import type { Disagreement, GradeGate, GradeReport, MetricResult, MetricSummary } from "./types";

type MetricHeading = Pick<MetricSummary, "metric" | "threshold" | "model">;

/** A report whose lists of cases need not be in memory. A `GradeReport` is one too. */
export interface LazyGradeReport extends Omit<GradeReport, "metrics" | "results"> {
  metrics: LazyMetricSummary[];
  results: Iterable<MetricResult>;
}

export interface LazyMetricSummary extends Omit<MetricSummary, "disagreements"> {
  disagreements?: Iterable<Disagreement>;
}

/**
 * The report on graded cases, whose grades are in the order of `headings`. It keeps only counts, and
 * reads the cases again whenever one of its lists is iterated.
 */
export function summarizeResults(
  cases: Iterable<GradedCase>,
  headings: readonly MetricHeading[],
  minPassRate: number,
): LazyGradeReport {
  const tallies = headings.map(() => new MetricTally());
  let usage: Usage | undefined;
  let judgeCost: ExactSum | undefined = new ExactSum();
  let [passedCrashes, picked, unlabelled] = [0, 0, 0];
  for (const one of cases) {
    const { grades, label, crashed } = one;
    for (const [column, grade] of grades.entries()) {
      tallies[column]?.add(grade, one);
      if (grade.usage) usage = totalUsage([{ usage }, grade]);
      if (typeof grade.usd === "number") judgeCost?.add(grade.usd);
      // A stored grade of an earlier release has tokens but no price.
      else if (grade.usage || grade.usd === null) judgeCost = undefined;
    }
    if (crashed && grades.every(({ status }) => status === "passed")) passedCrashes++;
    if (label === undefined) unlabelled++;
    else if (label.source === "picked") picked++;
  }

  const metrics = headings.map(({ metric, threshold, model }, column): LazyMetricSummary => {
    const tally = tallies[column] as MetricTally;
    const labels = tally.labels.summarize(listDisagreements(cases, column));
    return { metric, threshold, ...(model && { model }), ...tally.figures(), ...labels };
  });
  const [total = 0, passed = 0, failed = 0, errors = 0] = (
    ["total", "passed", "failed", "errors"] as const
  ).map((key) => sum(metrics.map((metric) => metric[key])));
  const failedGates: GradeGate[] = [];
  if (metricsBelow(metrics, minPassRate).length > 0) failedGates.push("min_pass_rate");
  else if (tallies.some((tally) => tally.passRateWithoutCrashes() < minPassRate))
    failedGates.push("crashes");
  if (errors > 0) failedGates.push("incomplete");
  const isJudged = headings.some(({ model }) => model);
  return {
    kind: "grade",
    formatVersion: FORMAT_VERSIONS.report,
    summary: { total, passed, failed, errors },
    metrics,
    results: listResults(cases, metrics),
    usage: usage ?? null,
    usd: { agent: null, judge: isJudged && judgeCost ? judgeCost.value : null },
    minPassRate,
    failedGates,
    warnings: listWarnings({
      crashed_runs_passed:
        passedCrashes > 0 &&
        `${plural(passedCrashes, "labelled run")} crashed or hit a limit, yet passed every metric. Each metric's pass rate counts such a run as a pass, while the gate and saved runs count it as a failure.`,
      labels_assumed_random:
        metrics.some(({ correctedPassRate }) => correctedPassRate) &&
        "The corrected pass rate holds only if the labelled runs are a random sample. Labels of runs that looked wrong will bias it.",
      labels_not_random:
        picked > 0 &&
        unlabelled > 0 &&
        `The corrected pass rate can't use ${plural(picked, "label")} from outside the random sample.`,
    }),
  };
}

/** The same report as plain data, with its lists in memory. */
export function withPlainLists(report: LazyGradeReport): GradeReport {
  const metrics = report.metrics.map((metric) =>
    metric.disagreements ? { ...metric, disagreements: [...metric.disagreements] } : metric,
  );
  return { ...report, metrics: metrics as MetricSummary[], results: [...report.results] };
}

/** The metrics that fail the gate `min_pass_rate`. */
export function metricsBelow<Summary extends LazyMetricSummary>(
  metrics: readonly Summary[],
  minPassRate: number,
): Summary[] {
  return metrics.filter(({ passRate }) => passRate !== null && passRate < minPassRate);
}

function listResults(
  cases: Iterable<GradedCase>,
  headings: readonly MetricHeading[],
): Iterable<MetricResult> {
  return flatMapLazily(cases, ({ taskId, trial, runId, grades }, index) =>
    grades.map(({ brokenRules: _, ...grade }, column): MetricResult => {
      const { metric } = headings[column] as MetricHeading;
      return { index, taskId, trial, ...(runId && { runId }), metric, ...grade };
    }),
  );
}

function listDisagreements(cases: Iterable<GradedCase>, column: number): Iterable<Disagreement> {
  return flatMapLazily(cases, ({ taskId, trial, runId, grades, label }, index) =>
    label && grades[column]?.status === (label.success ? "failed" : "passed")
      ? [{ index, taskId, trial, ...(runId && { runId }), label: label.success }]
      : [],
  );
}
