import type { MetricResult } from "@eea/core";
import type { LazyGradeReport } from "@eea/core/internal/grading";
import { equalRowFinder } from "@eea/core/internal/numeric";
import { hashText } from "@eea/core/internal/text";

export type NameCase = (result: MetricResult) => string;

/**
 * Gives each case a name that no other has, since CI systems merge tests of one name. The names are
 * compared by a hash of 64 bits, so that millions of them take little memory.
 */
export function caseNames({ results, metrics }: LazyGradeReport): NameCase {
  const cases = metrics[0]?.total ?? 0;
  const hashes = new Int32Array(2 * cases);
  const findFirstEqual = equalRowFinder(hashes, cases, 2);
  const isShared = new Uint8Array(cases);
  let row = 0;
  for (const result of results) {
    if (2 * result.index < row || row === hashes.length) continue;
    const label = describeCase(result);
    hashes.set([hashText(label), hashText(label, 1)], row);
    const first = findFirstEqual(row);
    if (first !== row) isShared[first / 2] = isShared[row / 2] = 1;
    row += 2;
  }
  return (result) => {
    const label = describeCase(result);
    return isShared[result.index] ? `${label} (case ${result.index + 1})` : label;
  };
}

function describeCase({ taskId, trial, runId, index }: MetricResult): string {
  const attempt = trial === null ? runId : `trial ${trial}`;
  const parts = [taskId !== null && `task ${taskId}`, attempt].filter(Boolean);
  return parts.join(", ") || `case ${index + 1}`;
}
