/**
 * A label is what someone other than the metrics says about a run's success. Grading replaces
 * `success`, so a graded run keeps its label in `metadata.label`, and `metadata.success_source`
 * marks the new `success` as no label. Otherwise a second grading would agree with the first.
 */
import { findCrash } from "../../run/crash";
import type { AgentRun } from "../../run/types";
import type { TestCase } from "../types";

export interface Label {
  success: boolean;
  /**
   * How the run came to have one: as part of a sample that is assumed to be `random`, by being
   * `picked` for review, or because the runner labels every `crash`.
   */
  source: "random" | "picked" | "crash";
}

/** The `success_source` of a run whose `success` is the metrics' verdict. */
export const GRADED = "metrics";

/** The outcomes of the runs that the runner itself marks as failed. */
const RUNNER_STOPS = ["error", "timeout", "max_turns"];

/** Whether a run's `success` and scores came from metrics. */
export function wasGraded({ metadata }: AgentRun): boolean {
  return metadata?.success_source === GRADED;
}

export function findLabel({ run, metadata = {} }: TestCase): Label | undefined {
  const own = metadata.success_source === GRADED ? undefined : run?.success;
  const success = typeof metadata.label === "boolean" ? metadata.label : own;
  if (success === undefined) return undefined;
  if (run && RUNNER_STOPS.includes(run.outcome ?? "") && !success && findCrash(run) !== undefined)
    return { success, source: "crash" };
  return { success, source: metadata.label_sample === "picked" ? "picked" : "random" };
}

/** A copy of a run whose `success` is the metrics' verdict, or absent if they gave none. */
export function withGradedSuccess(run: AgentRun, success: boolean | undefined): AgentRun {
  const label = findLabel({ run, metadata: run.metadata });
  const { success: _earlier, metadata: given, ...rest } = run;
  const metadata: Record<string, unknown> = { ...given, success_source: GRADED };
  if (label) {
    // A `label` that means something else to the user moves aside, as a clashing field does.
    if (metadata.label != null && typeof metadata.label !== "boolean")
      metadata.label_ = metadata.label;
    metadata.label = label.success;
  }
  return { ...rest, ...(success !== undefined && { success }), metadata };
}
