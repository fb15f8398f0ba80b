import type { AgentRun } from "@eea/core";
import type { Grader } from "@eea/core/internal/grading";
import { findInterruption, hasRecordedSteps } from "@eea/core/internal/record";
import { withMaskedExpectations, withTask } from "@eea/traces/internal";
import type { SuiteTask } from "../config/load-suite";

/**
 * Grades a baseline's run that the runner didn't make. Its own label may be stricter than the metrics,
 * and beside that a worse agent would look improved.
 *
 * @returns `undefined` if the run lacks what the metrics read, so that its label is all there is to go by.
 */
export async function gradeForeignRun(
  run: AgentRun,
  task: SuiteTask,
  grader: Grader,
): Promise<AgentRun | undefined> {
  // A judge's replies could be stored nowhere, so every experiment would pay for them again.
  if (grader.metrics.some(({ needsModel }) => needsModel)) return undefined;
  const joined = withMaskedExpectations(withTask(run, task));
  const graded = await grader.grade(joined);
  const lacksEvidence =
    graded.grades.some(({ status }) => status === "error") ||
    (grader.needs("toolsCalled") && !hasRecordedSteps(run));
  if (lacksEvidence && findInterruption(run) === undefined) return undefined;
  return grader.label(joined, graded);
}
