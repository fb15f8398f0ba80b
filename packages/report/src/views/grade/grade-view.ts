import type { MetricResult } from "@eea/core";
import { findFirst, flatMapLazily } from "@eea/core/internal/collections";
import type { LazyGradeReport, LazyMetricSummary } from "@eea/core/internal/grading";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { dollars, fixed, NOT_MEASURED, percent } from "../../document/numbers";
import { listSection, note, paragraph, section, sentences, table } from "../blocks";

import { nextOnInput } from "../next-step";
import type { View } from "../view";
import { agreementBlocks } from "./agreement";
import { caseNames, type NameCase } from "./case-names";
import { failuresByTask } from "./failures-by-task";

const TOO_MANY_CRASHES = "Too few runs pass once those that crashed count as failed.";

const MOST_SHOWN = 10;
const DISAGREEMENTS_SHOWN = 5;
const LONGEST_FAULT = 1000;
/** This bounds a page's size, and is shared among the metrics. */
const FAILURES_ON_PAGE = 300;

export const gradeView: View<LazyGradeReport> = {
  name: "Grades",
  blocks(report, context) {
    const { isPage } = context;
    const nameCase = caseNames(report);
    return [
      ...(isPage ? pageOpening(report) : [gradeTitle(report)]),
      metricsTable(report.metrics),
      ...note(gradeNote(report)),
      ...(isPage ? failureRecords(report, nameCase) : []),
      ...report.metrics.flatMap((metric, column) => {
        const results = metricResults(report, column);
        return [
          ...(isPage ? [] : failureBlocks(metric, results, nameCase)),
          ...errorBlocks(metric, results, nameCase),
          ...agreementBlocks(metric, results, nameCase, isPage ? MOST_SHOWN : DISAGREEMENTS_SHOWN),
        ];
      }),
      ...(isPage ? failuresByTask(report) : []),
      nextOnInput("see how the agent behaves over all runs", context, "eval"),
    ];
  },

  suites(report) {
    const nameCase = caseNames(report);
    const suites = report.metrics.map(({ metric }, column) => ({
      name: metric,
      cases: flatMapLazily(metricResults(report, column), (result) => {
        const { status, score, threshold, reason } = result;
        const verdict =
          score === null ? [] : [`Scored ${scoreText(score)}, and needs ${threshold}`];
        const message = [...verdict, ...reason.split("\n")].join("; ");
        return [{ name: nameCase(result), status, message }];
      }),
    }));
    const crashes = {
      name: "no run crashed",
      status: "failed",
      message: TOO_MANY_CRASHES,
    } as const;
    return report.failedGates.includes("crashes")
      ? [...suites, { name: "crashes", cases: [crashes] }]
      : suites;
  },
};

/** By position, because one metric may be given twice with different options. */
function metricResults(
  { results, metrics }: LazyGradeReport,
  column: number,
): Iterable<MetricResult> {
  return flatMapLazily(results, (result, at) => (at % metrics.length === column ? [result] : []));
}

function firstFailures(results: Iterable<MetricResult>, count: number): MetricResult[] {
  return findFirst(results, count, ({ status }) => status === "failed");
}

function gradeTitle({
  summary: { total, passed, failed, errors },
  failedGates,
}: LazyGradeReport): Block & { type: "title" } {
  const parts = [
    `${groupDigits(passed)} of ${plural(total, "check")} passed`,
    failed > 0 && `${groupDigits(failed)} failed`,
    errors > 0 && `${groupDigits(errors)} could not be graded`,
    failedGates.includes("crashes") && "but too many runs crashed",
  ];
  const tone =
    failed > 0 || failedGates.includes("crashes") ? "bad" : errors > 0 ? "caution" : "good";
  return { type: "title", text: parts.filter(Boolean).join(", "), tone };
}

/** The gate's verdict, what it needs, and each metric's pass rate. */
function pageOpening(report: LazyGradeReport): Block[] {
  const { minPassRate, failedGates, metrics } = report;
  const bars = metrics.flatMap(({ metric, passRate }) =>
    passRate === null ? [] : { label: metric, share: passRate, value: percent(passRate) },
  );
  const note = "The share of graded runs that passed each metric.";
  const chart: Block[] =
    bars.length > 0 ? [{ type: "chart", chart: { kind: "bars", bars }, note }] : [];
  if (minPassRate === null) return [gradeTitle(report), ...chart];
  const [label, tone] = failedGates.some((gate) => gate !== "incomplete")
    ? (["Failed", "bad"] as const)
    : failedGates.length > 0
      ? (["Incomplete", "caution"] as const)
      : (["Passed", "good"] as const);
  const share =
    minPassRate === 1
      ? "every run"
      : `at least ${Number((100 * minPassRate).toPrecision(6))}% of the runs`;
  const text = `The gate needs each metric to pass ${share}, and every run to be graded.`;
  return [{ ...gradeTitle(report), label, tone }, paragraph(text), ...chart];
}

function metricsTable(metrics: readonly LazyMetricSummary[]): Block {
  const figures = ["Passed", "Failed", "Errors", "Pass rate", "Mean score", "Threshold"];
  return table(
    [{ title: "Metric" }, ...figures],
    metrics.map(({ metric, passed, failed, errors, passRate, meanScore, threshold }) => [
      metric,
      ...[passed, failed, errors].map(groupDigits),
      passRate === null ? "-" : percent(passRate),
      meanScore === null ? NOT_MEASURED : scoreText(meanScore),
      String(threshold),
    ]),
  );
}

function gradeNote({ summary, metrics, usage, usd }: LazyGradeReport): string {
  const judges = new Set(metrics.flatMap(({ model }) => model ?? []));
  const spent = usage
    ? `, for ${groupDigits(usage.inputTokens)} input and ${groupDigits(usage.outputTokens)} output tokens (${usd.judge === null ? "not priced" : dollars(usd.judge)})`
    : "";
  return sentences(
    "A score runs from 0 to 1, and passes at the threshold or above.",
    summary.errors > 0 && "Errors are left out of the pass rate and the mean.",
    judges.size > 0 &&
      `Judged by ${[...judges].join(" and ")}${spent}. A judge can be wrong, so read its reasons.`,

    usd.agent !== null && `The agent's own model calls cost ${dollars(usd.agent)} at list prices.`,
  );
}

function failureRecords(report: LazyGradeReport, nameCase: NameCase): Block[] {
  const mostShown = Math.ceil(FAILURES_ON_PAGE / report.metrics.length);
  const groups = report.metrics.flatMap(({ metric, failed }, column) => {
    const shown = firstFailures(metricResults(report, column), Math.min(failed, mostShown));
    const records = shown.map((result) => ({
      title: nameCase(result),
      fields: { [`Scored ${scoreText(result.score ?? 0)}`]: result.reason },
    }));
    return failed > 0 ? { title: metric, records, total: failed } : [];
  });
  return section("Why runs failed", groups.length > 0 ? [{ type: "records", groups }] : []);
}

function failureBlocks(
  { metric, failed }: LazyMetricSummary,
  results: Iterable<MetricResult>,
  nameCase: NameCase,
): Block[] {
  const shown = firstFailures(results, Math.min(failed, MOST_SHOWN)).flatMap((result) =>
    listSection(
      `Failed ${metric} with ${scoreText(result.score ?? 0)}: ${nameCase(result)}`,
      result.reason.split("\n").map((fault) => truncate(fault, LONGEST_FAULT)),
    ),
  );
  return [...shown, ...notShown(failed - MOST_SHOWN, "failure")];
}

/** Many cases often have the same error, so each message is shown once. */
function errorBlocks(
  { metric, errors }: LazyMetricSummary,
  results: Iterable<MetricResult>,
  nameCase: NameCase,
): Block[] {
  const byReason = new Map<string, { first: MetricResult; others: number }>();
  let rest = 0;
  for (const result of errors > 0 ? results : []) {
    if (result.status !== "error") continue;
    const alike = byReason.get(result.reason);
    if (alike) alike.others++;
    else if (byReason.size < MOST_SHOWN) byReason.set(result.reason, { first: result, others: 0 });
    else rest++;
  }
  const items = Array.from(byReason.values(), ({ first, others }) => {
    const more = others > 0 ? ` (and ${plural(others, "other run")})` : "";
    return `${nameCase(first)}${more}: ${first.reason}`;
  });
  return [...listSection(`Not graded on ${metric}`, items), ...notShown(rest, "error")];
}

function notShown(count: number, noun: string): Block[] {
  return note(
    count > 0 && `And ${plural(count, `more ${noun}`)}. JSON and JUnit output list them all.`,
  );
}

/** Two decimals, of which only a full score shows as 1.00. */
function scoreText(score: number): string {
  return fixed(score < 1 ? Math.min(score, 0.99) : score);
}
