import type { TaskExplanation } from "@eea/core";

export type TrialStatus = "passed" | "failed" | "unlabelled";

export interface TrialMark {
  label: string;
  status: TrialStatus;
}

/** The calls of several trials side by side: a column for each trial, and a row for each step. */
export interface AlignedTrials {
  /** Trials that did exactly the same may share a column. */
  columns: { status: TrialStatus; trials: { label: string; href?: string }[] }[];
  /** The first few of `totalSteps`. */
  steps: StepRow[];
  totalSteps: number;
  /** Whether a cell has room for its call's arguments and result, rather than for a symbol. */
  isRoomy: boolean;
  /** Whether long values are shown uncut. */
  isWhole: boolean;
}

export interface StepRow {
  tool: string;
  /** By column. */
  cells: Cell[];
  /** The arguments or, where there are several, how the second differs from the first. */
  gist: string;
  /** Whether this is the first step at which the columns differ. Only a roomy grid marks it. */
  isFirstDifference?: boolean;
}

export interface Cell {
  /** Absent where the trial makes no such call. */
  call?: TaskExplanation["trials"][number]["calls"][number];
  /** Calls with the same arguments share a letter. See {@link TRIALS_LEGEND}. */
  symbol: string;
  /** Whether this is where the trials diverge. */
  isLead: boolean;
}

export const TRIALS_LEGEND =
  "A dot is a call. Where the arguments differ, trials with the same letter sent the same ones. ! marks a call that failed.";

export function trialStatus({ success }: { success?: boolean | null }): TrialStatus {
  return success == null ? "unlabelled" : success ? "passed" : "failed";
}

export const STATUS_GLYPHS: Record<TrialStatus, string> = {
  passed: "✓",
  failed: "✗",
  unlabelled: "?",
};
