import { COLUMNS, findColumn, isOneOf, isWithheld } from "./columns";
import { unwrapInput } from "./other-layouts";
import type { Task } from "./task";

/** All that an agent may see of a task. No expected value is in it, whatever its column is called. */
export function agentView(task: Task & { taskId: string }): {
  id: string;
  input: unknown;
  metadata: Record<string, unknown>;
} {
  const metadata = Object.fromEntries(
    Object.entries(task.metadata ?? {}).filter(
      ([key, value]) =>
        !isWithheld(key) && !(isOneOf(key, ["reference"]) && value === task.expectedOutput),
    ),
  );
  return { id: task.taskId, input: findInput(task), metadata };
}

/** A task with an id may have its input in a column such as `question`, which stays in its metadata. */
export function findInput({ input, metadata = {} }: Task): unknown {
  const key = input === undefined && findColumn(metadata, COLUMNS.input);
  return key ? unwrapInput(key, metadata[key]) : input;
}
