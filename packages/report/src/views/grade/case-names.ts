import type { MetricResult } from "@eea/core";

/** Gives each case a name that no other has, since CI systems merge tests of one name. */
export function caseNames(results: readonly MetricResult[]): (result: MetricResult) => string {
  const sharers = new Map<string, Set<number>>();
  for (const result of results) {
    const label = labelOf(result);
    sharers.set(label, (sharers.get(label) ?? new Set<number>()).add(result.index));
  }
  return (result) => {
    const label = labelOf(result);
    return sharers.get(label)?.size === 1 ? label : `${label} (case ${result.index + 1})`;
  };
}

function labelOf({ taskId, trial, runId, index }: MetricResult): string {
  const attempt = trial === null ? runId : `trial ${trial}`;
  const parts = [taskId !== null && `task ${taskId}`, attempt].filter(Boolean);
  return parts.join(", ") || `case ${index + 1}`;
}
