import { canonicalJson } from "../json/canonical-json";
import type { AgentRun, Warning } from "../run/types";
import type { EntropyReport } from "../summary/report";
import { groupDigits, plural } from "../text/plural";
import type { Comparison, Sides } from "./comparison";
import { bothSides, type TaskPair } from "./pairing";

/** The warnings of a side's own report that also bear on a comparison. */
const CARRIED_OVER = new Set(["derived_task_id", "reward_without_success", "partial_cost"]);

/** Everything that would make a reader take the verdict for more than it is. */
export function warningsFor(
  comparison: Omit<Comparison, "warnings">,
  runs: Sides<AgentRun[]>,
  tasks: readonly TaskPair[],
  reports: Sides<EntropyReport>,
): Warning[] {
  const { paired, unsharedTasks, success, verdict, alpha } = comparison;
  const warnings: Warning[] = [];
  const warn = (code: string, holds: boolean, message: string): void => {
    if (holds) warnings.push({ code, message });
  };
  const any = ({ baseline, candidate }: Sides<number>): boolean => baseline + candidate > 0;
  const each = ({ baseline, candidate }: Sides<number>, noun: string): string =>
    `${plural(baseline, noun)} of the baseline and ${groupDigits(candidate)} of the candidate`;

  warn(
    "identical_inputs",
    runs.baseline.length === runs.candidate.length && tasks.every(hasSameRuns),
    "Both sides hold the same runs. Check that you named two different inputs.",
  );
  warn(
    "unpaired",
    !paired,
    "The sides share no task id, so all runs are compared as trials of one task, and a difference in the tasks looks like a difference in the agent. Set task_id, or say where it is with --task-key.",
  );
  warn(
    "unshared_tasks",
    paired && any(unsharedTasks),
    `Left out because the other side lacks them: ${each(unsharedTasks, "task")}.`,
  );
  const withoutId = bothSides(
    runs,
    (side) => side.filter((run) => run.taskId === undefined).length,
  );
  warn(
    "missing_task_id",
    paired && any(withoutId),
    `Left out because they have no task id: ${each(withoutId, "run")}.`,
  );
  const unlabelled = bothSides(reports, (report) => report.runs - report.measured.success);
  warn(
    "no_success_labels",
    success === null,
    "No task has a success label on both sides, so only behavior is compared. Set success, or join it with --labels.",
  );
  warn(
    "partial_success",
    success !== null && any(unlabelled),
    `The verdict leaves out runs without a success label: ${each(unlabelled, "run")}. If they crashed, label them as failures.`,
  );
  warn(
    "small_drop",
    verdict === "no_worse" && success !== null && success.pValue <= alpha,
    "Success did fall, by more than chance explains, though by less than the margin.",
  );
  for (const side of ["baseline", "candidate"] as const) {
    for (const { code, message } of reports[side].warnings) {
      warn(code, CARRIED_OVER.has(code), `In the ${side}: ${message}`);
    }
  }
  return warnings;
}

/** Whether the sides have the same trials in any order. An id made from a file's name may differ. */
function hasSameRuns(task: TaskPair): boolean {
  if (task.baseline.length !== task.candidate.length) return false;
  const { baseline, candidate } = bothSides(task, (trials) =>
    trials.map((run) => canonicalJson({ ...run, runId: undefined, metadata: undefined })).sort(),
  );
  return baseline.every((text, index) => text === candidate[index]);
}
