import type { TriageResult } from "@eea/core/internal/triage";
import type { RunRow } from "../api";

/** The places of the runs that have each name, such as that of a tool. */
export class RunSets extends Map<string, number[]> {
  /** Takes the runs in the order of their places. What is no text is no name. */
  add(name: unknown, place: number): void {
    if (typeof name !== "string") return;
    const places = this.get(name);
    if (places === undefined) this.set(name, [place]);
    else if (places.at(-1) !== place) places.push(place);
  }
}

/** The runs of each kind of finding, and of `any`, `probably_failed` and `failed_call`. */
export function groupByFinding(
  { report, order, findingsAt }: TriageResult,
  rows: readonly Pick<RunRow, "errors">[],
): RunSets {
  const sets = new RunSets();
  const failures = report.findings.flatMap(({ kind, probablyFailed }) =>
    probablyFailed ? kind : [],
  );
  for (const place of order.keys()) {
    if (rows[place]?.errors) sets.add("failed_call", place);
    for (const { kind } of findingsAt(place)) {
      sets.add(kind, place);
      sets.add("any", place);
      if (failures.includes(kind)) sets.add("probably_failed", place);
    }
  }
  return sets;
}
