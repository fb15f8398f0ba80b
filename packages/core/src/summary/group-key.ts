import { canonicalJson } from "../json/canonical-json";
import { valueAt } from "../json/json";
import type { AgentRun } from "../run/types";
import { normalizeName } from "../text/normalize-name";

const FIELDS: ReadonlyMap<string, keyof AgentRun> = new Map([
  ["agent", "agent"],
  ["task", "taskId"],
  ["task_id", "taskId"],
  ["taskId", "taskId"],
  ["run_id", "runId"],
  ["runId", "runId"],
  ["trial", "trial"],
  ["success", "success"],
  ["outcome", "outcome"],
  ["reward", "reward"],
]);

/** The group of a run: the value of one of its own fields, or of a dotted path in its metadata. */
export function groupKey(run: AgentRun, by: string): string | null {
  const field = FIELDS.get(by);
  const value = field ? run[field] : (valueAt(run.metadata, by) ?? valueAt(run, by));
  if (value == null) return null;
  return normalizeName(typeof value === "string" ? value : canonicalJson(value));
}
