import { EntropicAgentScore } from "../evaluator/entropic-agent-score";
import { ExactSum } from "../numeric/exact-sum";
import { sum } from "../numeric/sum";
import type { EntropyReport } from "../summary/report";
import { addParsedRun, RunSummary } from "../summary/run-summary";
import type { ComparedMetric, Comparison, MetricChange, Sides } from "./comparison";
import { COMPARED_METRICS } from "./comparison";
import { bothSides } from "./sides";
import type { Trial } from "./trials/trial";

/** One side's own report. A trial keeps no arguments or beliefs, only its repeats and its gain. */
export function reportOn(trials: readonly Trial[]): EntropyReport {
  const summary = new RunSummary();
  for (const trial of trials) addParsedRun(summary, trial);
  const report = summary.report();
  const gains = trials.flatMap((trial) => trial.informationGain ?? []);
  report.repeatedCalls = sum(trials.map((trial) => trial.repeatedCalls));
  report.measured.informationGain = gains.length;
  report.informationGain = gains.length === 0 ? 0 : ExactSum.of(gains).value / gains.length;
  return { ...report, entropicAgentScore: new EntropicAgentScore().compute(report) };
}

export function metricChanges(reports: Sides<EntropyReport>): Comparison["metrics"] {
  // A score that pays for cost on one side only would favor the other.
  const scoresDiffer = (["cost", "informationGain"] as const).some(
    (term) => reports.baseline.measured[term] > 0 !== reports.candidate.measured[term] > 0,
  );
  const entries = COMPARED_METRICS.map((key): [ComparedMetric, MetricChange] => {
    const { baseline, candidate } = bothSides(reports, (report) =>
      scoresDiffer && key === "entropicAgentScore" ? null : measured(report, key),
    );
    const difference = baseline === null || candidate === null ? null : candidate - baseline;
    return [key, { baseline, candidate, difference }];
  });
  return Object.fromEntries(entries) as Comparison["metrics"];
}

/** A report gives 0 for these when no run has them, which beside a real figure would read as a change. */
function measured(report: EntropyReport, key: ComparedMetric): number | null {
  if (key === "toolErrors" && report.measured.toolErrors === 0) return null;
  if (key === "meanCost" && report.measured.cost === 0) return null;
  if (key === "informationGain" && report.measured.informationGain === 0) return null;
  if (key === "flakyTasks" && (report.measured.success === 0 || !report.withinTask)) return null;
  return report[key];
}
