import type { AgentRun } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import type { Grader } from "@eea/core/internal/grading";
import { valueAt } from "@eea/core/internal/json";
import { findInterruption, hasRecordedSteps } from "@eea/core/internal/record";
import { withMaskedExpectations, withTask } from "@eea/traces/internal";
import type { SuiteTask } from "../config/load-suite";

/**
 * Grades a baseline's run that the runner didn't make. Its own label may be stricter than the metrics,
 * and beside that a worse agent would look improved.
 *
 * @throws An error if the metrics can't grade it.
 */
export async function gradeForeignRun(
  run: AgentRun,
  task: SuiteTask,
  grader: Grader,
): Promise<AgentRun> {
  const refuse = (cause: string): InputError =>
    new InputError(
      "invalid_baseline",
      `The baseline's run of task ${run.taskId} was not made by the runner, and can't be graded as the new runs will be. ${cause} To compare its labels as they are, use eea compare.`,
    );
  if (grader.metrics.some(({ needsModel }) => needsModel)) {
    // The judge's replies could be stored nowhere, so every experiment would pay for them again.
    if (valueAt(run.metadata?.eea, "grading") === grader.fingerprint()) return run;
    throw refuse("Grade it first with the same metrics and judge, by eea grade --save-runs.");
  }
  const joined = withMaskedExpectations(withTask(run, task));
  const graded = await grader.grade(joined);
  const labelled = grader.label(joined, graded);
  if (findInterruption(run) !== undefined) return labelled;
  const error = graded.grades.find(({ status }) => status === "error");
  if (error) throw refuse(error.reason);
  const lacksCalls = grader.needs("toolsCalled") && !hasRecordedSteps(run);
  if (lacksCalls && !labelled.success && run.success !== false)
    throw refuse("It has no record of its calls.");
  return labelled;
}
