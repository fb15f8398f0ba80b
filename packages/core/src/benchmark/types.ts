import type { ExpectedTool, RunRecord } from "../run/types";

export interface BenchmarkTask {
  id: string | number;
  /** What the agent is asked. It becomes the `input` of a run that has none. */
  prompt?: string;
  /** The right answer, for your own grading. */
  expected?: unknown;
  expectedTools?: ExpectedTool[];
  /** Decides the success of a run that has an `output` and no `success` of its own. */
  check?(output: unknown): boolean | Promise<boolean>;
}

export interface TrialContext {
  /** Counted from 0. */
  trial: number;
  /** Aborts at the timeout, or with the benchmark. Pass it on: nothing else can stop the agent. */
  signal: AbortSignal;
}

/** Makes one attempt at a task, and gives a run in any spelling that `AgentRun.from` reads. */
export type BenchmarkAgent<Task extends BenchmarkTask = BenchmarkTask> = (
  task: Task,
  context: TrialContext,
) => RunRecord | Promise<RunRecord>;
