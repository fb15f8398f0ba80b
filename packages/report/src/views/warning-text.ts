import type { Warning } from "@eea/core";

/** What a user of the command line can do about a warning, by its code. Core names no flag. */
const ADVICE: ReadonlyMap<string, string> = new Map([
  ["missing_task_id", "Set task_id, or say where it is with --task-key."],
  ["derived_task_id", "--task-key or --labels gives real ids."],
  ["unpaired", "Set task_id, or say where it is with --task-key."],
  ["no_success_labels", "Set success, or join it with --labels."],
  ["tool_errors_unknown", "--error-pattern marks the results that are failures."],
  ["several_agents", "--by agent reports on each."],
  ["partial_tool_errors", "--error-pattern marks the results that are failures."],
]);

/** A warning as people see it. Advice that its message already gives is not repeated. */
export function warningText({ code, message }: Warning): string {
  const advice = ADVICE.get(code);
  return advice === undefined || message.includes(advice) ? message : `${message} ${advice}`;
}
