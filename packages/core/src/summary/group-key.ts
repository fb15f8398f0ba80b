import { canonicalJson } from "../json/canonical-json";
import { valueAt } from "../json/json";
import type { AgentRun } from "../run/types";
import { normalizeName } from "../text/normalize-name";
import { findStartTime } from "./start-time";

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

/** Fields that are worked out from a run, unless the metadata has one of the same name. */
const DERIVED: ReadonlyMap<string, (run: AgentRun) => string | undefined> = new Map([
  ["model", mainModel],
  ["day", startingDay],
  ["commit", ({ metadata }) => valueAt(metadata, "eea.commit") as string | undefined],
]);

/** One of a run's own fields, a dotted path in its metadata, its `model`, `day` or `commit`. */
export function readRunField(run: AgentRun, key: string): unknown {
  const field = FIELDS.get(key);
  if (field) return run[field];
  return (
    valueAt(run.metadata, key) ??
    valueAt(run, key) ??
    DERIVED.get(key)?.(run) ??
    valueAt(run, inCamelCase(key))
  );
}

/** The group of a run: the value of a field, as text. */
export function groupKey(run: AgentRun, by: string): string | null {
  const value = readRunField(run, by);
  if (value == null) return null;
  return normalizeName(typeof value === "string" ? value : canonicalJson(value));
}

/** The keys after the first are the user's own, except in `usage`. */
function inCamelCase(path: string): string {
  return path.replace(/^(usage\.)?[^.]+/, (own) =>
    own.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
  );
}

/** The model that gave the most responses, or the first of those that tie. */
function mainModel({ events }: AgentRun): string | undefined {
  const responses = new Map<string, number>();
  for (const { model } of events) {
    if (model !== undefined) responses.set(model, (responses.get(model) ?? 0) + 1);
  }
  return [...responses].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** The date in UTC on which a run began. */
function startingDay(run: AgentRun): string | undefined {
  const time = findStartTime(run);
  return time === undefined ? undefined : new Date(time).toJSON()?.slice(0, 10);
}
