import { InputError } from "../../errors/errors";
import { describeValue } from "../../text/describe-value";
import { globPattern } from "../../text/glob-pattern";
import { naturalOrder } from "../../text/natural-order";
import type { Comparison, MustPassFailure } from "../comparison";
import type { Pairing } from "../pairing";
import { countLabels } from "./count-outcomes";

/**
 * Checks the tasks that must pass every trial. No statistics: one failed or missing trial is enough.
 *
 * @param owed The trials that the candidate owes each task, or 0 if that is not known.
 * @throws An error if a glob matches no task of either side, since a typo would otherwise pass.
 */
export function checkMustPass(
  { byTask }: Pairing,
  owed: (taskId: string) => number,
  options: { mustPass: readonly string[] },
): Comparison["mustPass"] {
  const chosen = new Set<string>();
  for (const glob of options.mustPass) {
    const pattern = globPattern(glob);
    const known = [...new Set([...byTask.baseline.keys(), ...byTask.candidate.keys()])];
    const matches = known.filter((taskId) => pattern.test(taskId));
    if (matches.length === 0) throw matchesNothing(glob, known);
    for (const taskId of matches) chosen.add(taskId);
  }
  if (chosen.size === 0) return null;

  const failures = [...chosen]
    .map((taskId): MustPassFailure => {
      const trials = byTask.candidate.get(taskId) ?? [];
      const { successes: passed, runs } = countLabels(trials);
      const missing = Math.max(1, owed(taskId), trials.length) - runs;
      return { taskId, passed, failed: runs - passed, missing };
    })
    .filter(({ failed, missing }) => failed + missing > 0)
    .sort((a, b) => naturalOrder(a.taskId, b.taskId));
  return { tasks: chosen.size, failures };
}

function matchesNothing(glob: string, taskIds: readonly string[]): InputError {
  const known =
    taskIds.length > 0
      ? `Task ids look like ${taskIds.slice(0, 3).map(describeValue).join(", ")}.`
      : "The runs have no task ids.";
  return new InputError(
    "must_pass_matches_nothing",
    `No task matches ${describeValue(glob)}, which must pass. ${known}`,
  );
}
