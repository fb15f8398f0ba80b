import type { MetricResult } from "@eea/core";

export type NameCase = (result: MetricResult) => string;

/** Gives each case a name that no other has, since CI systems merge tests of one name. */
export function caseNames(results: readonly MetricResult[]): NameCase {
  const casesByName = new Map<string, Set<number>>();
  for (const result of results) {
    const label = describeCase(result);
    casesByName.set(label, (casesByName.get(label) ?? new Set<number>()).add(result.index));
  }
  return (result) => {
    const label = describeCase(result);
    return casesByName.get(label)?.size === 1 ? label : `${label} (case ${result.index + 1})`;
  };
}

function describeCase({ taskId, trial, runId, index }: MetricResult): string {
  const attempt = trial === null ? runId : `trial ${trial}`;
  const parts = [taskId !== null && `task ${taskId}`, attempt].filter(Boolean);
  return parts.join(", ") || `case ${index + 1}`;
}
