import type { Agreement, MetricResult } from "@eea/core";
import { findFirst } from "@eea/core/internal/collections";
import type { LazyMetricSummary } from "@eea/core/internal/grading";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import type { Block, Figure } from "../../document/block";
import { percent } from "../../document/numbers";
import { figure, list } from "../blocks";
import type { NameCase } from "./case-names";

/** How one metric compares with the labels, or nothing if no run has one. */
export function agreementBlocks(
  summary: LazyMetricSummary,
  results: Iterable<MetricResult>,
  nameCase: NameCase,
  mostShown: number,
): Block[] {
  const { metric, agreement, disagreements = [] } = summary;
  if (agreement === undefined) return [];
  // A false pass does more harm than a false failure, so those come first.
  const { falsePositives, falseNegatives } = agreement;
  const first = (count: number, label: boolean) =>
    findFirst(disagreements, count, (it) => it.label === label);
  const shown = first(Math.min(mostShown, falsePositives), false);
  shown.push(...first(Math.min(mostShown - shown.length, falseNegatives), true));
  const shownResults = findFirst(results, shown.length, (it) =>
    shown.some(({ index }) => index === it.index),
  );
  const items = shown.map(({ index, label }) => {
    const result = shownResults.find((it) => it.index === index) as MetricResult;
    const reason = truncate(result.reason.split("\n", 1)[0] ?? "", 200);
    return `${nameCase(result)} ${result.status}, but its label is ${label ? "a pass" : "a failure"}. ${reason}`;
  });
  const rest = falsePositives + falseNegatives - shown.length;
  if (rest > 0) items.push(`And ${plural(rest, "more disagreement")}, which the JSON lists.`);
  return [
    { type: "heading", text: `Checking ${metric} against the labels` },
    { type: "figures", figures: agreementFigures(summary, agreement) },
    ...list(items),
  ];
}

function agreementFigures(summary: LazyMetricSummary, agreement: Agreement): Figure[] {
  const { labelled, truePositives, trueNegatives, falsePositives, falseNegatives } = agreement;
  const right = truePositives + trueNegatives;
  const share = `${groupDigits(right)} of ${plural(labelled, "labelled run")}`;
  const mistakes = (name: string, count: number, others: number, label: string): Figure =>
    figure(name, groupDigits(count), `of ${plural(count + others, "run")} labelled as ${label}`);
  const figures = [
    figure("Agreement", percent(right / labelled, 1), share),
    mistakes("False passes", falsePositives, trueNegatives, "failed"),
    mistakes("False failures", falseNegatives, truePositives, "passed"),
    figure(
      "Cohen's kappa",
      agreement.kappa,
      "1 is full agreement, and 0 is chance",
      "every verdict and label is the same",
    ),
  ];
  if (summary.correctedPassRate === undefined) return figures;
  const { estimate, interval } = summary.correctedPassRate;
  const range = interval.map((end) => percent(end)).join(" to ");
  const meaning = `95% interval ${range}, if the labelled runs are a random sample`;
  return [...figures, figure("Corrected pass rate", percent(estimate), meaning)];
}
