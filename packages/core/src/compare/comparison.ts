import type { Trials } from "../reliability/pass-k";
import type { Warning } from "../run/types";

/** One value for each side of a comparison. */
export interface Sides<Value> {
  baseline: Value;
  candidate: Value;
}

/**
 * The first of these that holds: `improved` (significantly up), `no_worse` (a drop as large as the
 * margin is ruled out), `regressed` (significantly down), `inconclusive`.
 */
export type Verdict = "improved" | "no_worse" | "regressed" | "inconclusive";

/** What may fail a build. `docs/reference/gates.md` says when each does. */
export type Gate =
  | "regressed"
  | "inconclusive"
  | "incomplete"
  | "task"
  | "rules"
  | "crashes"
  | "must_pass"
  | "cost"
  | "tokens"
  | "latency"
  | "score"
  | "behavior";

/** The evidence that one side lacks. A crash may leave no record or no label, so it may hide failures. */
export interface Missing {
  /** Tasks of the other side that this side has no run of. */
  tasks: number;
  /** Trials that it lacks of the other tasks. */
  trials: number;
  /** Runs without a success label, in tasks where the other side has labels. */
  unlabelled: number;
}

/** A task that got worse by more than chance explains, given how many tasks there are. */
export interface BrokenTask extends Sides<Trials> {
  taskId: string;
  /** One-sided, and corrected for the number of tasks. At most half of alpha. */
  pValue: number;
}

/** A task that had to pass every trial, with how many of the candidate's trials did what. */
export interface MustPassFailure {
  taskId: string;
  passed: number;
  failed: number;
  /** Trials without a record or without a label. */
  missing: number;
}

/** The mean of a figure of each run, averaged over the tasks so that each task counts once. */
export interface MeasureChange extends Sides<number> {
  /** `cost`, `tokens`, `latency` (in milliseconds), `reward`, or a key of `metricScores`. */
  name: string;
  /** The gate that watches it. For a score, higher is better. */
  gate: "cost" | "tokens" | "latency" | "score";
  /** As a share of the baseline: 0.25 is a quarter more. `null` if the baseline is 0. */
  change: number | null;
  /** For `change`, at the level 1 − alpha. */
  interval: [low: number, high: number] | null;
  /** Two-sided. A score's is corrected for the number of scores. */
  pValue: number;
  /** Whether it got worse significantly, and by more than the tolerance. */
  worse: boolean;
  /** Whether it rose significantly, to twice the baseline or more. */
  doubled: boolean;
}

/** How many runs of each side have a fault, and whether the candidate has it more often. */
export interface FaultChange extends Sides<number> {
  /** Two-sided, and 1 unless the fault became more frequent. */
  pValue: number;
  worse: boolean;
}

export interface RuleChange extends FaultChange {
  /** As it would be said. A `never` rule names one tool that was called: `never delete_user`. */
  rule: string;
}

/** A share of runs on each side, averaged over the tasks so that each task counts once. */
export interface RateChange extends Sides<number> {
  /** Candidate minus baseline. */
  difference: number;
  /** At the level 1 − alpha, for the difference on these same tasks. */
  interval: [low: number, high: number];
}

export interface SuccessChange extends RateChange {
  /** Two-sided. */
  pValue: number;
  /** Roughly the smallest true difference that this many runs show four times out of five. */
  detectableDifference: number;
  /** Roughly the runs a side that would show a difference of the margin. `null` if that is 0. */
  runsNeeded: number | null;
}

/** The pairs of a baseline's trial and its replay that have a success label on both sides. */
export interface TrialPairs {
  pairs: number;
  /** Those that failed in the baseline and pass now. */
  gained: number;
  /** Those that passed in the baseline and fail now. */
  lost: number;
}

/** One way in which the candidate acts differently. Its figures are shares of runs, or means a run. */
export interface BehaviorFinding extends Sides<number> {
  kind: "uses" | "transition" | "calls" | "repeats" | "failures" | "arguments" | "errors";
  summary: string;
  tools: string[];
  /** Already adjusted for all the features of its test. `arguments` and `errors` have a test each. */
  pValue: number;
  /** For `arguments`: the argument, as a dotted path. */
  argument?: string;
  /**
   * For `arguments`: what each side sent most in the clearest task, as comma-separated JSON values.
   * The summary leaves it out, since that is posted on pull requests.
   */
  example?: { taskId: string } & Sides<string>;
  /** For `errors`: the commonest message, on the side that has more. */
  message?: string;
}

/** `null` where a side has no measure of the figure. */
export interface MetricChange extends Sides<number | null> {
  difference: number | null;
}

export const COMPARED_METRICS = [
  "runs",
  "successRate",
  "flakyTasks",
  "actionEntropy",
  "actionEntropyNormalized",
  "toolEntropy",
  "toolEntropyNormalized",
  "trajectoryEntropy",
  "trajectoryEntropyNormalized",
  "transitionEntropy",
  "toolErrors",
  "repeatedCalls",
  "informationGain",
  "explorationEfficiency",
  "meanCost",
  "entropicAgentScore",
] as const;

export type ComparedMetric = (typeof COMPARED_METRICS)[number];

/** The outcome on the runs that have one value of the key `by`. */
export interface ComparedGroup
  extends Pick<Comparison, "tasks" | "verdict" | "success" | "missing"> {
  /** `null` for the runs that lack the key. */
  key: string | null;
  runs: Sides<number>;
}

/** Whether outcomes got worse, and whether behavior changed. `docs/reference/statistics.md` has the method. */
export interface Comparison {
  kind: "comparison";
  formatVersion: 1;
  /** False when the shared tasks hold less than half of either side's runs. */
  paired: boolean;
  /** Present if the candidate replayed the baseline, and so the tests are paired by trial. */
  pairedTrials?: TrialPairs;
  /** How many tasks were paired. */
  tasks: number;
  /** How many tasks only this side has. A paired comparison leaves them out of every figure. */
  unsharedTasks: Sides<number>;
  verdict: Verdict;
  /** What the recorded runs alone would say, if missing evidence changed the verdict. */
  withheldVerdict: Verdict | null;
  /** The gates in force: the default ones that have data, and those of `failOn`. */
  gates: Gate[];
  /** Those that were not named, and so fail only on a gross change: a large drop, or doubled spending. */
  lenientGates: Gate[];
  /** Empty means that the change may go ahead. */
  failedGates: Gate[];
  /** The gates that would have failed if they had been named. */
  wouldFail: Gate[];
  /** Why the comparison doesn't cover the change, if it doesn't. Any of these fails `incomplete`. */
  incomplete: (
    | "missing_runs"
    | "missing_measure"
    | "new_task_failed"
    | "nothing_measured"
    | "nothing_passed"
    | "graded_differently"
    | "harness_doubt"
  )[];
  alpha: number;
  margin: number;
  tolerance: number;
  seed: number;
  allowMissing: boolean;
  /** What the candidate lacks. */
  missing: Missing;
  baselineMissing: Missing;
  /** `null` unless some task has a success label on both sides. */
  success: SuccessChange | null;
  brokenTasks: BrokenTask[];
  /** False if there are too few trials for any task to count as broken, however badly it does. */
  canFindBrokenTasks: boolean;
  /** The rules that either side broke. `null` unless both sides were graded by rules. */
  rules: RuleChange[] | null;
  /** `null` in a report of a release that didn't count them. */
  crashes: FaultChange | null;
  /** How many tasks had to pass every trial, and those that didn't. `null` if none had to. */
  mustPass: { tasks: number; failures: MustPassFailure[] } | null;
  /** The measures that some task has on both sides. */
  measures: MeasureChange[];
  /** `pValue` is for the test of calls. Findings of `arguments` and `errors` have their own. */
  behavior: { changed: boolean; pValue: number; findings: BehaviorFinding[] };
  /** Figures of each side's own report. They describe, and no test stands behind them. */
  metrics: Record<ComparedMetric, MetricChange>;
  /** By k: the chance that all of k trials of a task succeed. */
  passHatK: Sides<Record<string, number>>;
  /** The share of runs that use a tool, for the 30 tools where it moved most. */
  toolUse: (RateChange & { tool: string })[];
  /** The tasks whose success rate differs, from the largest drop to the largest gain. */
  taskChanges: ({ taskId: string } & Sides<Trials>)[];
  /** Present with the option `by`. The groups share alpha, and no gate depends on them. */
  by?: string;
  groups?: ComparedGroup[];
  warnings: Warning[];
}

/** Several candidates against one baseline. */
export interface MultiComparison {
  kind: "multi_comparison";
  formatVersion: 1;
  /** For all candidates together. Each has an equal share, as its own `alpha`. */
  alpha: number;
  /** The gates that any candidate failed. */
  failedGates: Gate[];
  candidates: (Comparison & { name: string })[];
  /** Those of all candidates, each said once. */
  warnings: Warning[];
}
