import type { AgentRun } from "@eea/core";
import { mapValues } from "@eea/core/internal/collections";
import { isObject } from "@eea/core/internal/json";
import { TASK_ID_FROM_INPUT } from "@eea/core/internal/summary";
import { PLACEHOLDERS, placeholderFor } from "@eea/core/internal/text";
import { findInput } from "./agent-view";
import type { Task } from "./task";

/** A dataset's column must not pass for a run's crash, its label or the source of its id. */
const RESERVED_KEYS = [
  "error",
  "task_id_source",
  "label",
  "label_sample",
  "success_source",
  "broken_rules",
  "eea",
  "state_change",
  "ended_by",
  "blocked",
  "is_late",
];

/** A copy of a run with its task's expected values and metadata, which replace the run's own. */
export function withTask(run: AgentRun, task: Task): AgentRun {
  const columns = Object.entries(task.metadata ?? {}).map(([key, value]) => [
    RESERVED_KEYS.includes(key) ? `${key}_` : key,
    value,
  ]);
  const metadata = { ...run.metadata, ...Object.fromEntries(columns) };
  if (task.expectedOutput !== undefined) metadata.expected_output = task.expectedOutput;
  if (task.expectedState !== undefined) metadata.expected_state = task.expectedState;
  // A task's id says more in a report than the digest of an input does.
  const hasOwnId = run.taskId !== undefined && metadata.task_id_source !== TASK_ID_FROM_INPUT;
  const takesId = !hasOwnId && task.taskId !== undefined;
  if (takesId) delete metadata.task_id_source;
  return {
    ...run,
    taskId: takesId ? task.taskId : run.taskId,
    input: run.input ?? findInput(task),
    expectedTools: task.expectedTools ?? run.expectedTools,
    metadata,
  };
}

/** `eea run` masks the secrets in the runs that it stores, so what is expected of them is masked alike. */
export function withMaskedExpectations(run: AgentRun): AgentRun {
  const placeholders = new Set(JSON.stringify(run).match(PLACEHOLDERS));
  if (placeholders.size === 0) return run;
  const expected_output = maskAlike(run.metadata?.expected_output, placeholders);
  const expected_state = maskAlike(run.metadata?.expected_state, placeholders);
  return {
    ...run,
    expectedTools: run.expectedTools?.map(({ name, args }) =>
      args === undefined ? { name } : { name, args: maskAlike(args, placeholders) },
    ),
    metadata: { ...run.metadata, expected_output, expected_state },
  };
}

/**
 * Masks an expected value as a stored run was masked, without knowing the secrets: a text, a number
 * or a word is replaced if the run holds its placeholder.
 */
function maskAlike(value: unknown, placeholders: ReadonlySet<string>): unknown {
  const masked = (text: string): string | undefined =>
    [placeholderFor(text)].find((placeholder) => placeholders.has(placeholder));
  if (typeof value === "number") return masked(String(value)) ?? value;
  if (typeof value === "string") {
    // A secret may be a whole word, the password in a URL, or a word without its punctuation.
    return [/.+/gs, /\S+/g, /[^\s:@"'=&,;()]+/g, /[\w+/-]+/g].reduce(
      (text, parts) => text.replace(parts, (part) => masked(part) ?? part),
      value,
    );
  }
  if (Array.isArray(value)) return value.map((item) => maskAlike(item, placeholders));
  return isObject(value) ? mapValues(value, (member) => maskAlike(member, placeholders)) : value;
}
