/** Tokens that the agent's models read and wrote. */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
  /** The part of `inputTokens` that was read from a cache. Present only when known. */
  cachedInputTokens?: number;
  /** The part of `inputTokens` that was written to a cache, which some providers charge more for. */
  cacheWriteTokens?: number;
}

/** How much the agent believes in each hypothesis. Finite, not negative, and in any scale. */
export type Weights = Readonly<Record<string, number>> | readonly number[];

/** One step of a run. */
export interface AgentEvent {
  /** `tool`, `llm` and `action` are actions. Any other kind counts only in the trajectory. */
  kind: string;
  name: string;
  args?: unknown;
  result?: unknown;
  /** On an `llm` event: what the model said. */
  reply?: string;
  /** On an `llm` event: what the model thought first, where the trace has that. */
  thinking?: string;
  /** Present exactly when the step failed. */
  error?: string;
  /** Kept as given. Adapters and importers write ISO 8601. */
  timestamp?: string | number;
  durationMs?: number;
  /** The index of the earlier event that this one ran inside, such as the call that started its sub-agent. */
  parentEvent?: number;
  agent?: string;
  model?: string;
  usage?: Usage;
  metadata?: Record<string, unknown>;
}

/** Something that the user said. It is no event, since the agent didn't choose it. */
export interface UserTurn {
  text: string;
  /** The index of the next event, or the number of events for a turn that came after them all. */
  before: number;
}

/** A call that a run should make. Without `args` it is matched on its name alone. */
export interface ExpectedTool {
  name: string;
  args?: unknown;
}

/** One attempt by one agent at one task. Every metric reads this record and nothing else. */
export interface AgentRun {
  /** Runs with the same id are trials of one task. A run without one is in no per-task figure. */
  taskId?: string;
  runId?: string;
  trial?: number;
  agent?: string;
  events: AgentEvent[];
  userTurns?: UserTurn[];
  /** Absent when unknown, which never counts as a failure. */
  success?: boolean;
  reward?: number;
  /** What each graded metric gave, by its name. Higher is better. */
  metricScores?: Record<string, number>;
  outcome?: string;
  /** In the user's own unit. */
  cost?: number;
  latencyMs?: number;
  usage?: Usage;
  before?: Weights;
  after?: Weights;
  input?: unknown;
  output?: unknown;
  expectedTools?: ExpectedTool[];
  /** The user's own fields. A run that crashed or hit a limit says why in `error`. */
  metadata?: Record<string, unknown>;
}

/** A run in any spelling that `AgentRun.from` reads. */
export type RunRecord = AgentRun | Readonly<Record<string, unknown>>;

/** Something that changes how a figure should be read. `code` is stable; `message` is for people. */
export interface Warning {
  code: string;
  message: string;
}
