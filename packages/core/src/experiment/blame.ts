import type { Warning } from "../run/types";

/** Where a failed run was lost, found by keeping its first replies and running the rest again. */
export interface Blame {
  kind: "blame";
  formatVersion: 1;
  runId: string;
  taskId: string;
  /** The run's model replies, the simulated user's included. */
  steps: number;
  /**
   * `range` means that the chance of passing slides, or that the reruns could not narrow it to one
   * step. `chance` means that the run passed with every reply kept, so no reply decided it.
   */
  finding: "step" | "range" | "never_passes" | "chance";
  /** Counted from 1. `null` unless one step is named. */
  step: number | null;
  /** The first and the last step that it may be. */
  range: [number, number] | null;
  /** The probability of the finding, given the reruns. */
  confidence: number;
  reruns: number;
  /** The fall in the outcome's entropy across the step or the range, in bits. */
  informationGain: number | null;
  /** For each number of kept replies that was tried. */
  curve: { step: number; reruns: number; passed: number; outcomeEntropy: number }[];
  /**
   * Who gave the named step's reply, and what it was. `event` is an index into the run's `events`: that
   * reply or, for the user's, the agent's next one. It is `null` if the run has no such event.
   */
  reply: { by: "agent" | "user"; text: string; event: number | null } | null;
  /** What the passing reruns that began at that step gave instead, commonest first. */
  passingReplies: { text: string; reruns: number }[];
  /** Of the reruns, without the judge. */
  cost: number | null;
  /** The same at list prices, in US dollars. `null` unless every rerun is priced. */
  usd: number | null;
  outOfBudget: boolean;
  /** Where the reruns are stored. */
  folder: string;
  warnings: Warning[];
}
