import type { TriageResult } from "@eea/core/internal/triage";

/** Sets of runs that never change, as lists of places. */
export interface RunSets {
  /** The runs of each kind of finding, and of `any` and `probably_failed`. */
  findings: ReadonlyMap<string, readonly number[]>;
  /** In a random order that more runs don't disturb. */
  sample: readonly number[];
}

export function collectRunSets(
  { report, order, findingsAt }: TriageResult,
  sample: readonly number[],
): RunSets {
  const findings = new Map<string, number[]>();
  const failures = new Set(
    report.findings.flatMap(({ kind, probablyFailed }) => (probablyFailed ? kind : [])),
  );
  for (const place of order.keys()) {
    const kinds = findingsAt(place).map(({ kind }) => kind);
    if (kinds.length === 0) continue;
    const hasFailed = kinds.some((kind) => failures.has(kind));
    for (const name of ["any", ...kinds, ...(hasFailed ? ["probably_failed"] : [])]) {
      const places = findings.get(name) ?? [];
      places.push(place);
      findings.set(name, places);
    }
  }
  return { findings, sample };
}
