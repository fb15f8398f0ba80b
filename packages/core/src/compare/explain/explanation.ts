import type { Call } from "../../findings/call";
import type { Warning } from "../../run/types";

export interface ExplainedTrial {
  /** How the findings refer to it: its `trial` number, or else its place among the runs, from 0. */
  label: string;
  runId: string | null;
  success: boolean | null;
  /** What the trial was asked, and what it answered. Absent if not recorded. */
  input?: unknown;
  output?: unknown;
  /** The calls that `only` and `ignoreFailed` kept. */
  calls: Call[];
}

/** Where a finding shows in one trial. */
export interface FindingPlace {
  /** An index into the explanation's `trials`. */
  trial: number;
  /** Indexes into that trial's `calls`. Empty for a call that it never made. */
  calls: number[];
  /** The particulars, such as `seat is "2A" instead of "4C"`. May be empty. */
  detail: string;
}

export interface TaskFinding {
  kind:
    | "loop"
    | "other_arguments"
    | "failed_call"
    | "missing_call"
    | "extra_call"
    | "other_order"
    | "same_calls";
  summary: string;
  tools: string[];
  evidence: FindingPlace[];
}

/** Where the trials of one task diverge. A finding goes with failure; it need not be its cause. */
export interface TaskExplanation {
  kind: "explanation";
  formatVersion: 1;
  taskId: string | null;
  /** The task's trials in a sentence. */
  summary: string;
  /** The likeliest leads first. */
  findings: TaskFinding[];
  trials: ExplainedTrial[];
  /** The trials side by side. For each trial, a step holds an index into its `calls`, or `null`. */
  alignment: { tool: string; calls: (number | null)[] }[];
  warnings: Warning[];
}
