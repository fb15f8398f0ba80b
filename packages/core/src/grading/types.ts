import type { Model } from "../model/model";
import type { AgentRun, Usage, Warning } from "../run/types";
import type { StateChange } from "./state/state-change";

/** A call of a tool. Its arguments go under `parameters` or `args`. */
export interface ToolCall {
  name: string;
  parameters?: unknown;
  args?: unknown;
  result?: unknown;
  /** Present when the call failed. */
  error?: string;
}

/** What an agent was asked, what it did, and what it should have done. */
export interface TestCase {
  /** These three only label the case in the report. */
  taskId?: string;
  runId?: string;
  trial?: number;
  input?: unknown;
  actualOutput?: unknown;
  /** The right answer. A run has it as `metadata.expected_output`. */
  expectedOutput?: unknown;
  toolsCalled?: readonly ToolCall[];
  /** A call without arguments is matched on its name alone, and `{}` means no arguments. */
  expectedTools?: readonly ToolCall[];
  /** What must change in the environment, as a JSON merge patch. A run has it as `metadata.expected_state`. */
  expectedState?: Record<string, unknown>;
  /** What did change there. A run has it as `metadata.state_change`. */
  stateChange?: StateChange;
  /** For metrics of your own. */
  metadata?: Record<string, unknown>;
  /** The whole run, when `evaluate` made this case from one. */
  run?: AgentRun;
}

/** The fields of a test case that a metric may need. */
export type CaseField = Exclude<keyof TestCase, "taskId" | "runId" | "trial" | "metadata" | "run">;

export interface Measurement {
  /** From 0 to 1, and higher is better. */
  score: number;
  reason: string;
}

export interface MetricContext {
  /** The metric's own model, or else the one given to `evaluate`. Its tokens are counted. */
  model?: Model;
  /** Aborted when the evaluation stops early. */
  signal?: AbortSignal;
}

/** Scores one case. Any object of this shape can be given to `evaluate`. */
export interface Metric {
  readonly name: string;
  /** The lowest score that passes. */
  readonly threshold: number;
  /** Makes `evaluate` refuse to start without a model. */
  readonly needsModel?: boolean;
  readonly model?: Model;
  /** Whether it would misjudge one turn of a conversation alone. By default, only a judge would. */
  readonly spansTurns?: boolean;
  /** The fields that it can't do without, so that a dataset is checked before any agent runs. */
  readonly needs?: readonly CaseField[];
  /** Whatever else decides its scores, as JSON. A baseline graded with other settings is refused. */
  readonly settings?: unknown;
  /** Throws if a case's expected values are unusable. It gets the case before there is a run. */
  checkExpected?(testCase: TestCase): void | Promise<void>;
  /** Checks its tool names against the tools and plain actions of the whole input, to catch typos. */
  checkToolNames?(tools: ReadonlySet<string>, actions?: ReadonlySet<string>): Warning[];
  /** For a metric that checks rules: those that a failed case broke, which the gate `rules` counts one by one. */
  findBrokenRules?(testCase: TestCase): string[];
  /** Gets calls with their arguments under `args`. If it throws, the result is an `error`. */
  measure(testCase: TestCase, context: MetricContext): Measurement | Promise<Measurement>;
}

/** An error has no score: a case that could not be graded neither passed nor failed. */
export type Grade =
  | { status: "passed" | "failed"; score: number; threshold: number; reason: string }
  | { status: "error"; score: null; threshold: number; reason: string; code: string };

/** One metric's grade of one case. */
export type MetricResult = {
  /** The case's place in the input, from 0. */
  index: number;
  taskId: string | null;
  trial: number | null;
  runId?: string;
  metric: string;
  /** The tokens that the metric's model spent on this case. */
  usage?: Usage;
  /** What those cost in US dollars, or `null` if a request was not priced. Absent without a request. */
  usd?: number | null;
} & Grade;

export interface ResultCounts {
  total: number;
  passed: number;
  failed: number;
  errors: number;
}

/** One metric over all cases. Errors are in neither figure, and with only errors both are `null`. */
export interface MetricSummary extends ResultCounts {
  metric: string;
  threshold: number;
  model?: string;
  passRate: number | null;
  meanScore: number | null;
  /** Present when some graded runs have labels. */
  agreement?: Agreement;
  /** The labelled runs on which the metric gave the other verdict. */
  disagreements?: Disagreement[];
  /** Present when only some have labels. It holds only if those are a random sample. */
  correctedPassRate?: CorrectedPassRate;
}

/** A metric's verdicts against labels. A false positive passed the metric, and its label is a failure. */
export interface Agreement {
  labelled: number;
  truePositives: number;
  trueNegatives: number;
  falsePositives: number;
  falseNegatives: number;
  /** Cohen's kappa: 1 is full agreement and 0 is chance. `null` if both sides gave only one verdict, the same. */
  kappa: number | null;
}

export interface Disagreement extends Pick<MetricResult, "index" | "taskId" | "trial" | "runId"> {
  label: boolean;
}

/** The share of the graded runs that would pass if all of them had labels. */
export interface CorrectedPassRate {
  estimate: number;
  /** A 95% interval, for these runs rather than for future ones. */
  interval: [low: number, high: number];
}

/**
 * `incomplete` means that a case could not be graded. It may hide a failure, so no pass rate excuses
 * it. `crashes` means that a metric reaches the pass rate only thanks to labelled runs that crashed.
 */
export type GradeGate = "min_pass_rate" | "incomplete" | "crashes";

export interface GradeReport {
  kind: "grade";
  formatVersion: 1;
  /** Counts of results, of which each case has one for each metric. */
  summary: ResultCounts;
  metrics: MetricSummary[];
  /** By case in the order of the input, then by metric. */
  results: MetricResult[];
  /** The tokens that the judges spent. Replies from a cache spend none. */
  usage: Usage | null;
  /**
   * In US dollars, what the graded runs cost and what judging them did. Each is `null` unless all its
   * calls were priced. Only `gradeFiles` prices the agent.
   */
  usd: { agent: number | null; judge: number | null };
  /** `null` in a stored report that doesn't record its gate. */
  minPassRate: number | null;
  failedGates: GradeGate[];
  warnings: Warning[];
}
