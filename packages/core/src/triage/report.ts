import type { Warning } from "../run/types";

export type FindingKind =
  | "crashed"
  | "no_answer"
  | "last_call_failed"
  | "loop"
  | "repeated_failure"
  | "errors_in_a_row"
  | "unseen_id"
  | "outlier";

/** What a detector saw in one run. */
export interface RunFinding {
  kind: FindingKind;
  /** An index into the run's `events`. `null` for what concerns the whole run. */
  event: number | null;
  /** What the trace holds there, such as the tool and its error. */
  detail: string;
}

export interface TriageFinding {
  kind: FindingKind;
  /** Whether nearly all such runs failed on labelled data. The other kinds are observations. */
  probablyFailed: boolean;
  /** How many runs show it. `null` if no run records enough to tell. */
  runs: number | null;
  /** How many runs record enough to tell. */
  measured: number;
  /** In the order of the queue. */
  examples: { runId: string; event: number | null; detail: string }[];
}

/** The failed calls of one tool that have one message, ids and numbers aside. */
export interface ErrorGroup {
  tool: string;
  message: string;
  calls: number;
  runs: number;
  /** ISO 8601. `null` if these calls have no time. */
  firstSeen: string | null;
  lastSeen: string | null;
  /** Whether this error became commoner at some time than chance explains, and when. */
  beganPartway: boolean;
  beganAt: string | null;
  /** The first one read, unmasked. */
  example: { runId: string; event: number; detail: string };
}

/** A tool with a failed call. */
export interface FailingTool {
  tool: string;
  calls: number;
  failed: number;
  /** When the first of its `outages` began. `null` for a steady rate, and for runs without a time. */
  beganAt: string | null;
}

/** A time in which a tool failed more often than chance explains. */
export interface ToolOutage {
  tool: string;
  /** The first failure of that time and the last, in ISO 8601. No end means that it goes on. */
  beganAt: string;
  endedAt: string | null;
  /** Set if the failures came with this agent, and so may be its fault rather than the tool's. */
  newAgent: string | null;
  /** The runs that call the tool in that time, and those of them in which it failed. */
  runs: number;
  runsFailed: number;
  /** The same outside all of the tool's outages. */
  otherRuns: number;
  otherRunsFailed: number;
  /** The share of the calls that failed, in those runs and in the others. */
  callFailureRate: number;
  otherCallFailureRate: number;
}

export interface QueueEntry {
  runId: string;
  taskId: string | null;
  /** Its findings, then `many_calls` and `different_effects` where they raised its place. */
  reasons: (FindingKind | "many_calls" | "different_effects")[];
  calls: number;
  /** The share of its task's other runs that changed something else. `null` for a task's only run. */
  disagreement: number | null;
}

/** What stands out in runs, found without their labels. Most failures leave no mark in a trace. */
export interface TriageReport {
  kind: "triage";
  formatVersion: 1;
  runs: number;
  /** The runs with any finding, and those with one that means they probably failed. */
  flagged: number;
  probablyFailed: number;
  /** One for each kind, also where nothing was found. */
  findings: TriageFinding[];
  /** `null` if no run records whether its calls failed. */
  failedCalls: number | null;
  /** Those with an outage first, and then by their failed calls. */
  failingTools: FailingTool[];
  /** One for each tool, and then their others. Those that go on come first, and then the largest. */
  outages: ToolOutage[];
  /** The largest first. */
  errorGroups: ErrorGroup[];
  /** In bits: the mean over the tasks that have several runs. `null` if none has. */
  effectEntropy: number | null;
  /** How many tasks have several runs, and how many of those have runs whose effects differ. */
  effectTasks: { measured: number; varied: number };
  /** The tasks whose effects vary most. `effects` counts the different sets of changes. */
  effectEntropyByTask: { taskId: string; runs: number; effects: number; bits: number }[];
  /** The tools that were taken to change something. */
  changingTools: string[];
  /** What to read first. */
  queue: QueueEntry[];
  warnings: Warning[];
}
