import { isWithheld } from "./columns";
import type { Task } from "./task";

/** All that an agent may see of a task. No expected value is in it, whatever its column is called. */
export function agentView(task: Task & { taskId: string }): {
  id: string;
  input: unknown;
  metadata: Record<string, unknown>;
} {
  const columns = Object.entries(task.metadata ?? {}).filter(([key]) => !isWithheld(key));
  return { id: task.taskId, input: task.input, metadata: Object.fromEntries(columns) };
}
