import type { AgentRun } from "@eea/core";
import { GRADED } from "@eea/core/internal/labels";

/** What a row of a labels file says about a run. It overrides what the trace says. */
export interface Label extends Pick<AgentRun, "success" | "cost" | "taskId"> {
  /** The file has the column `sample`, and it doesn't say `random` for this run. */
  isPicked?: boolean;
  /** The row's id, if it is filed under a fingerprint. It is then for that one run, whatever its id is now. */
  runId?: string;
}

/**
 * Labels a run in place, overriding the label that it stored when it was graded.
 *
 * @param isPicked Whether the run is known not to have been drawn at random.
 */
export function applyLabel(run: AgentRun, success: boolean, isPicked = false): void {
  run.success = success;
  if (run.metadata?.success_source === GRADED || typeof run.metadata?.label === "boolean") {
    const { success_source: _source, label_sample: _sample, ...rest } = run.metadata;
    run.metadata = { ...rest, label: success };
  }
  if (isPicked) run.metadata = { ...run.metadata, label_sample: "picked" };
}

/** Whether a cell of the column `sample` says that its run was drawn at random. */
export function saysRandom(cell: unknown): boolean {
  return /^random\.?$/i.test(String(cell).normalize("NFKC"));
}
