import { describeValue, InputError } from "@eea/core/internal/errors";
import type { Task } from "./task";

/**
 * The names of the metrics that check whatever a dataset expects, for when the user names none.
 *
 * @throws An error with the code `unused_expected` if a task expects something that none of them
 *   checks. Whoever wrote it would believe in a check that is not made.
 */
export function defaultMetrics(tasks: readonly Task[]): string[] {
  const task = tasks.find(({ unchecked }) => unchecked);
  if (task?.unchecked) {
    throw new InputError(
      "unused_expected",
      `No built-in metric checks ${task.unchecked.join(", ")} of the task ${describeValue(task.taskId ?? task.input)}. Remove it, or name the metrics to grade with. The task's other columns are ${Object.keys(task.metadata ?? {}).join(", ")}.`,
    );
  }
  return [
    ...(tasks.some((task) => task.expectedOutput !== undefined) ? ["answer"] : []),
    ...(tasks.some((task) => task.expectedTools !== undefined) ? ["tool-correctness"] : []),
    ...(tasks.some((task) => task.expectedState !== undefined) ? ["state"] : []),
  ];
}
