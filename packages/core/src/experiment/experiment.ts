import type { Comparison, Gate, MultiComparison } from "../compare/comparison";
import type { GradeReport } from "../grading/types";
import type { Usage, Warning } from "../run/types";
import type { EntropyReport } from "../summary/report";

/** A stored baseline, and the tasks that are left out of the comparison because they changed since. */
export interface BaselineUse {
  path: string;
  /** The file of its whole runs, if they are there and come from one experiment. */
  runs: string | null;
  added: string[];
  removed: string[];
  edited: string[];
}

/** A task on which some trials of a candidate did not pass. */
export interface FailingTask {
  taskId: string;
  variant?: string;
  mustPass: boolean;
  runs: number;
  failed: number;
  /** Runs that could not be graded. */
  unlabelled: number;
  /** `null` where the baseline has no trial to compare. */
  baseline: { successes: number; runs: number } | null;
  /** The commonest reason. */
  reason: string;
  /** A run that failed for that reason. */
  runId: string | null;
  /** The end of what that run's command wrote to its standard error. */
  stderr: string | null;
}

/** A task whose trials, crashes aside, did not all have one result. */
export interface InconsistentTask {
  taskId: string;
  variant?: string;
  /** What a result is: the changes to the state, or else the calls that change something, or else a short answer. */
  by: "state" | "effects" | "answer";
  trials: number;
  /** How many distinct results they had, and the entropy of those in bits. */
  results: number;
  entropy: number;
  /** The trials outside the largest group. If only one result is right, at least so many failed. */
  leastFailed: number;
}

/** A tool that a `never` rule forbids, that a candidate called and the baseline did not. */
export interface ForbiddenCall {
  tool: string;
  variant?: string;
  /** How many trials called it, in any attempt, and the task of one of them. */
  trials: number;
  taskId: string;
}

/** What it would take to settle an `inconclusive` verdict. */
export interface RunsNeeded {
  /** Roughly the trials of each task, on each side. */
  trials: number;
  /** The runs of such an experiment and, for a stored baseline, of saving that again. */
  runs: number;
  /** What those would cost at this experiment's mean, less what replay saves. `null` if no run has a cost. */
  cost: number | null;
}

/** What replay did for the candidates' trials. The simulated user's requests count too. */
export interface ReplayUse {
  trials: number;
  /** Those that had a recording to replay, and those of them that made just its requests. */
  recordedTrials: number;
  identicalTrials: number;
  requests: number;
  liveRequests: number;
  /** Where the others first differed, commonest first, each with the old and the new text of one run. */
  firstDifferences: { where: string; trials: number; old: string; new: string; runId: string }[];
}

/** An agent's runs on a dataset, graded, and compared with the baseline. */
export interface Experiment {
  kind: "experiment";
  formatVersion: 1;
  /** No other experiment has it, and a resume keeps it. This and the next are `null` in a report of 0.2.0. */
  id: string | null;
  /** In ISO 8601. For a resumed experiment, when it was resumed. */
  startedAt: string | null;
  /** The git commit of the config's folder, if it has one. */
  commit: string | null;
  /** The config's file, as it was given. `null` for a config object. */
  config: string | null;
  /** Where `runs.jsonl` is. */
  folder: string;
  tasks: number;
  /** The most trials of each task. */
  trials: number;
  /** The first is the baseline. Empty for a single agent. */
  variants: string[];
  /** Those made before a resume included. */
  runsMade: number;
  runsPlanned: number;
  /** The attempts that an outage ended, and that were made again. */
  retries: number;
  /** The runs that crashed or hit a limit. */
  crashes: number | null;
  /** Whether the verdict came before all trials had run. */
  stoppedEarly: boolean;
  /** Whether `maxCost` ended it before a verdict. The gate `incomplete` then fails. */
  outOfBudget: boolean;
  /** The trials that an outage left without a label, and the first one's error. A resume runs them again. */
  outage: { trials: number; reason: string } | null;
  /** Why the experiment doesn't cover the change, apart from what its comparison says. */
  incomplete: (
    | "out_of_budget"
    | "not_replayed"
    | "outage"
    | "no_calls_recorded"
    | "unlabelled_runs"
    | "calls_unknown"
    | "baseline_masked"
    | "redrawn_replies"
    | "cost_failed"
    | "baseline_crashed"
  )[];
  /** What the agent's runs and discarded attempts cost, without the judge and replayed replies. `null` if none has a cost. */
  cost: number | null;
  /** The tokens that the simulated user spent, which are in no run's usage. */
  userUsage: Usage | null;
  /** What was paid in US dollars, at list prices. A part is `null` if it is absent or not wholly priced. */
  usd: { agent: number | null; judge: number | null; user: number | null };
  /** For a baseline that was saved: how likely an unchanged agent is to be `no_worse`, and the trials that make that likely. */
  verdictChance: { chance: number; trialsNeeded: number | null } | null;
  /** `null` unless the config has `replay`. */
  replay: ReplayUse | null;
  /** Why the config's `cost` function failed, if it did. */
  costError: string | null;
  /** The share of graded trials that passed, with each task counting once. Of several candidates, the lowest. */
  passRate: number | null;
  minPassRate: number | null;
  /** The tasks that have no baseline, which must reach `minPassRate`, or else pass every trial. */
  withoutBaseline: { tasks: number; passRate: number | null } | null;
  forbiddenCalls: ForbiddenCall[];
  /** The gates in force, apart from the comparison's lenient ones. */
  gates: (Gate | "min_pass_rate")[];
  /** Empty means that the change may go ahead. */
  failedGates: (Gate | "min_pass_rate")[];
  /** Those that must pass first, and then by how far they fell. */
  failingTasks: FailingTask[];
  /** The tasks whose trials disagree, the least consistent first. */
  inconsistentTasks: InconsistentTask[];
  baseline: BaselineUse | null;
  /** The path of the baseline, if this experiment saved it. */
  savedBaseline: string | null;
  /** How the saved baseline compares with the one that it replaced. No gate depends on it. */
  replacedBaseline: Comparison | null;
  runsNeeded: RunsNeeded | null;
  /** On all the runs. With variants it has a group for each. */
  report: EntropyReport;
  /** `null` without metrics. */
  grades: GradeReport | null;
  /** `null` without a baseline or a verdict. Three or more variants give a `MultiComparison`. */
  comparison: Comparison | MultiComparison | null;
  warnings: Warning[];
}

/** Each candidate's comparison with the baseline. Only one of several has a name. */
export function listComparisons({
  comparison,
}: Pick<Experiment, "comparison">): (Comparison & { name?: string })[] {
  if (comparison === null) return [];
  return comparison.kind === "comparison" ? [comparison] : comparison.candidates;
}

/** What an experiment would do. Its config, dataset, metrics and baseline have been checked. */
export interface ExperimentPlan
  extends Pick<
    Experiment,
    "tasks" | "trials" | "variants" | "runsPlanned" | "gates" | "baseline" | "verdictChance"
  > {
  kind: "experiment_plan";
  formatVersion: 1;
  metrics: string[];
  /** The tasks that an agent passes by doing nothing. It is empty if a judge grades them. */
  idleTasks: string[];
  /** How many runs it has made at the end of each round. It may stop after any. */
  rounds: number[];
  /** Of all the planned runs, at the baseline's mean. `null` if that has no cost. */
  cost: number | null;
  warnings: Warning[];
}
