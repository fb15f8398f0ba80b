import type { AgentRun } from "@eea/core";
import { findStateDifferences } from "@eea/core/internal/grading";
import { isObject } from "@eea/core/internal/json";
import type { StateChanges } from "../api";

/** What a run changed in its environment, including the paths that its metric ignores. */
export function listStateChanges({ metadata }: AgentRun): StateChanges {
  const change = metadata?.state_change;
  if (!isObject(change) || !isObject(change.before) || !isObject(change.after)) return null;
  return findStateDifferences(
    { wanted: change.before, last: change.after, patch: undefined },
    [],
  ).map(({ path, expected, actual }) => ({
    path,
    old: JSON.stringify(expected),
    new: JSON.stringify(actual),
  }));
}
