import { countValues } from "@eea/core/internal/collections";
import { countLabels } from "@eea/core/internal/compare";
import type { FailingTask } from "@eea/core/internal/experiment";
import { naturalOrder, truncate } from "@eea/core/internal/text";
import type { Plan } from "./plan";
import type { Result, Results } from "./results";
import type { Ending } from "./run-rounds";
import { ExperimentSides } from "./sides";

const LONGEST_REASON = 500;

/** Where the candidates failed: tasks that must pass first, and then by how far they fell. */
export function listFailingTasks(
  plan: Plan,
  results: Results,
  { countTrials }: Ending,
): FailingTask[] {
  const { candidates, tasks } = plan;
  const sides = new ExperimentSides(plan, results);
  const rows = candidates.flatMap((variant) =>
    tasks.flatMap(({ taskId, mustPass = false }) => {
      const own = results.of(variant, taskId, mustPass ? undefined : countTrials(taskId));
      const failing = own.filter(({ trial }) =>
        results.isUngraded ? trial.success === false : trial.success !== true,
      );
      if (failing.length === 0) return [];
      const failed = failing.filter(({ trial }) => trial.success === false).length;
      const stored = sides.baseline(taskId, countTrials(taskId));
      // After an early stop, replayed trials are set beside only those that they replayed.
      const before = countLabels(plan.settings.pairedTrials ? stored.slice(0, own.length) : stored);
      const drop =
        failing.length / own.length - (before.runs && 1 - before.successes / before.runs);
      const reason = commonest(failing.map(explainFailure));
      const example = failing.find((result) => explainFailure(result) === reason) as Result;
      const task: FailingTask = {
        taskId,
        ...(variant && { variant }),
        mustPass,
        runs: own.length,
        failed,
        unlabelled: own.filter(({ trial }) => trial.success === undefined).length,
        baseline: before.runs > 0 ? before : null,
        reason: truncate(reason, LONGEST_REASON),
        runId: example.runId ?? null,
        stderr: example.stderr?.slice(-LONGEST_REASON) ?? null,
      };
      return [{ task, drop }];
    }),
  );
  return rows
    .sort(
      (a, b) =>
        Number(b.task.mustPass) - Number(a.task.mustPass) ||
        b.drop - a.drop ||
        naturalOrder(a.task.taskId, b.task.taskId),
    )
    .map(({ task }) => task);
}

function explainFailure({ trial, graded, outage }: Result): string {
  if (trial.error !== undefined) return trial.error;
  if (outage !== undefined) return `It was left without a result: ${outage}`;
  const reasons = graded.grades.flatMap(({ status, reason }) =>
    status === "passed" ? [] : reason,
  );
  if (reasons.length > 0) return reasons.join(" ");
  return trial.success === false
    ? "The agent's run says that it failed."
    : "Its run has no success.";
}

function commonest(texts: readonly string[]): string {
  return [...countValues(texts)].reduce((most, entry) => (entry[1] > most[1] ? entry : most))[0];
}
