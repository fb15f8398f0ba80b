/** What the server and the page say to each other. A run is known by its place in the input. */

import type { AgentRun, Blame, Experiment, QueueEntry, RunFinding, TriageReport } from "@eea/core";
import type { Trials } from "@eea/core/internal/compare";

export interface LoadStatus {
  /** The paths that are shown. */
  title: string;
  /** For the folder of an experiment or a harness run: which it is, in words. */
  kind: string | null;
  phase: "reading" | "ready" | "failed";
  error?: string;
  runsRead: number;
  /** From 0 to 1, or `null` when the size of the input is unknown. */
  shareRead: number | null;
  /** The share of the runs that a search covers so far. */
  shareSearchable: number;
  labelsFile: string;
  /** Whether the folder holds a report, and whether `--baseline` asks for a new comparison. */
  hasVerdict: boolean;
  hasComparison: boolean;
  /** Whether the project has results to list. */
  hasResults?: boolean;
}

export interface UserLabel {
  success: boolean | null;
  note: string;
  /** Whether it was given in the random sample. */
  isRandom: boolean;
}

export interface RunRow {
  place: number;
  runId: string;
  taskId: string | null;
  trial: number | null;
  agent: string | null;
  isBaseline: boolean;
  /** What the trace says. A label overrides it. */
  success: boolean | null;
  label: UserLabel | null;
  /** The start of the input. */
  preview: string;
  started: number | null;
  calls: number;
  errors: number;
  tokens: number | null;
  cost: number | null;
  latency: number | null;
  /** `null` for a run of the baseline, which is not triaged. */
  entry: QueueEntry | null;
  /** The text around the first match of a search. */
  match?: [before: string, match: string, after: string];
}

export const SORTS = ["queue", "started", "calls", "errors", "tokens", "cost", "latency"] as const;
export const OUTCOMES = ["passed", "failed", "unknown"] as const;
export const FACETS = ["tool", "model", "agent", "day"] as const;
export const LARGEST_SAMPLE = 500;
export const LONGEST_NOTE = 10_000;
export const MOST_COLUMNS = 8;
export const PAGE_SIZE = 50;

export type Sort = (typeof SORTS)[number];
export type RunMeasure = Exclude<Sort, "queue">;
export type Facet = (typeof FACETS)[number];

export interface RunList {
  total: number;
  rows: RunRow[];
}

/** Where a run stands in a list. */
export interface Neighbors {
  /** From 1. */
  position: number;
  total: number;
  previous: number | null;
  next: number | null;
}

/** The runs of one day. Each is counted in `runs`, and in the first of the others that fits. */
export interface DayCounts {
  day: string;
  runs: number;
  probablyFailed: number;
  observed: number;
}

export interface Overview {
  report: TriageReport;
  days: DayCounts[];
  /** For each of the report's error groups, its runs by day. */
  groupDays: Record<string, number>[];
  /** The commonest values of each facet. */
  facets: Record<Facet, string[]>;
  /** The measures that some run records. */
  measures: RunMeasure[];
  runsWithFailedCalls: number;
}

export interface OutcomeTotals {
  /** By label or, without one, by what the trace says. */
  passed: number;
  failed: number;
  labelled: number;
}

export interface SampleProgress {
  size: number;
  labelled: number;
  passed: number;
  /** The first run of the sample that has no label from it. */
  next: number | null;
}

/** Each value as JSON, and absent where the path held none. `null` if the run stored no state. */
export type StateChanges = { path: string; old?: string; new?: string }[] | null;

/** What replay did for a run. The simulated user's requests count too. */
export interface Replay {
  requests: number;
  replayed: number;
  /** Absent if it had no recording to replay, and `null` if it never left that. */
  difference?: { where: string; old: string; new: string } | null;
  /** Whether its times say nothing, and so are left out. */
  isUntimed: boolean;
}

export interface RunDetail {
  row: RunRow;
  run: AgentRun;
  findings: RunFinding[];
  /** How many runs its task has, the baseline's included. */
  trials: number;
  state: StateChanges;
  replay?: Replay;
  /** The newest result of `eea blame` or, without one, the command that makes it. */
  blame?: DrawnReport & Pick<Blame, "step" | "reply">;
  blameCommand?: string;
  /** Where this run's label is saved. */
  labelsFile: string;
}

export interface SideBySide {
  /** Each with the label that `html` calls it by. */
  rows: (RunRow & { name: string; state: StateChanges })[];
  /** How many runs there were to choose from. */
  total: number;
  summary: string;
  /** The aligned trials. */
  html: string;
}

/** How a task did, with why it failed or what it asks. */
export interface TaskResult {
  taskId: string;
  variant?: string | null;
  detail?: string;
  baseline?: Trials | null;
  candidate: Trials;
  /** `same` is for a task whose paired trials passed as often as the baseline's. */
  tone: "good" | "bad" | "same";
}

/** HTML in which all text from a trace is escaped. */
export interface DrawnReport {
  /** The verdict. */
  opening: string;
  cards: string;
}

export interface BaselineComparison extends DrawnReport {
  /** The tasks whose pass rate moved, the largest drop first. */
  tasks: TaskResult[];
  /** How many there are, since only the first are listed. */
  total: number;
}

/** A failed gate, with a run that shows why, and the place of the baseline's trial of that task. */
export interface GateRow {
  gate: string;
  detail: string;
  run?: RunRow;
  baseline?: number;
}

/** The report that a folder holds, with ways from it to the runs. */
export interface StoredVerdict extends DrawnReport {
  gates: GateRow[];
  /** The first is the baseline. */
  variants: { name: string; runs: number; passed: number }[];
  tasks: TaskResult[];
  /** The runs that have a result of `eea blame`. */
  blamed: { run: RunRow; finding: string }[];
}

/** One of the project's experiments or harness runs. */
export interface ResultRow extends Pick<Experiment, "commit" | "passRate" | "cost"> {
  /** That of its folder. */
  name: string;
  time: number;
  verdict: string;
  detail: string;
  tone: "good" | "bad" | "caution" | "quiet";
}
