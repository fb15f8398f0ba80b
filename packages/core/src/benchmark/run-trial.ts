import { describeError } from "../errors/error-chain";
import { AgentRun } from "../run/agent-run";
import { readBoolean } from "../run/fields";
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

interface TrialOptions {
  trial: number;
  timeoutMs: number | undefined;
  /** The benchmark's. */
  signal: AbortSignal;
}

/** One attempt at one task. Whatever the agent does, this gives a run, unless `signal` aborts. */
export async function runTrial<Task extends BenchmarkTask>(
  task: Task,
  agent: BenchmarkAgent<Task>,
  { trial, timeoutMs, signal }: TrialOptions,
): Promise<AgentRun> {
  const own = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    own.signal.addEventListener("abort", () => reject(own.signal.reason));
  });
  const cancel = (): void => own.abort(signal.reason);
  const expire = (): void =>
    own.abort(new DOMException(`No result after ${timeoutMs} ms`, "TimeoutError"));
  signal.addEventListener("abort", cancel);
  const timer = timeoutMs === undefined ? undefined : setTimeout(expire, timeoutMs);
  const startedAt = performance.now();

  let run: AgentRun = { events: [] };
  let latencyMs: number | undefined;
  const attempt = async (): Promise<AgentRun> =>
    AgentRun.from(await agent(task, { trial, signal: own.signal }));
  try {
    run = await Promise.race([stopped, attempt()]);
    latencyMs = performance.now() - startedAt;
    // A timer can't fire while the agent blocks the event loop.
    if (latencyMs > (timeoutMs ?? Number.POSITIVE_INFINITY)) expire();
    own.signal.throwIfAborted();
    if (run.success === undefined && run.output !== undefined && task.check) {
      const verdict = await Promise.race([stopped, task.check(run.output)]);
      // As with any predicate, the `null` of a failed match is a no.
      run.success = readBoolean(verdict || false, "check");
    }
  } catch (error) {
    signal.throwIfAborted();
    run.success = false;
    run.outcome = own.signal.aborted ? "timeout" : "error";
    run.metadata = { ...run.metadata, error: describeError(error) };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
  }

  return AgentRun.from({
    input: task.prompt,
    expectedTools: task.expectedTools,
    latencyMs: latencyMs ?? performance.now() - startedAt,
    ...run,
    // Per-task figures rest on these two, so the agent's own can't replace them.
    taskId: task.id,
    trial,
  });
}
