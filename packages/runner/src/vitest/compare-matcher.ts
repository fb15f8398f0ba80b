import { type CompareOptions, type Comparison, compare, type RunRecord } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { type MatchResult, toList } from "./match-result";

export function toBeNoWorseThan(
  received: unknown,
  baseline: unknown,
  options?: CompareOptions,
): MatchResult {
  const comparison = compare(
    toList(baseline) as RunRecord[],
    toList(received) as RunRecord[],
    options,
  );
  const { verdict, success, failedGates, brokenTasks } = comparison;
  if (success === null) {
    throw new InputError(
      "no_success_labels",
      "toBeNoWorseThan needs runs with success on both sides. Grade them first.",
    );
  }
  // Too few runs to tell is not a pass.
  const isCleared = verdict === "no_worse" || verdict === "improved";
  const pass = isCleared && failedGates.length === 0 && brokenTasks.length === 0;
  const headline = `${pass ? "Did not expect" : "Expected"} the runs to be no worse than the baseline. The verdict is ${verdict}.`;
  return { pass, message: () => [headline, ...evidence(comparison, success)].join("\n  ") };
}

function evidence(
  { verdict, margin, failedGates, brokenTasks, warnings }: Comparison,
  { baseline, candidate, interval, runsNeeded }: NonNullable<Comparison["success"]>,
): string[] {
  const points = (share: number): string => (100 * share).toFixed(1);
  const lines = [
    `Success went from ${points(baseline)}% to ${points(candidate)}%. The change is between ${interval.map(points).join(" and ")} points, and the margin is ${points(margin)}.`,
    verdict === "inconclusive" &&
      runsNeeded !== null &&
      `About ${runsNeeded} runs a side would show a drop as large as the margin.`,
    failedGates.length > 0 && `Failed gates: ${failedGates.join(", ")}.`,
    brokenTasks.length > 0 &&
      `Broken tasks: ${brokenTasks.map(({ taskId }) => taskId).join(", ")}.`,
  ];
  return [...lines.filter((line) => line !== false), ...warnings.map(({ message }) => message)];
}
