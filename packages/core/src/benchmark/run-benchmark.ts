import * as z from "zod";
import { mapConcurrently } from "../concurrency/map-concurrently";
import { invalidOption } from "../errors/errors";
import { parseWith } from "../errors/parse-with";
import { functionSchema } from "../grading/metric-options";
import { readItems, readLabel } from "../run/fields";
import { parseExpectedTools } from "../run/parse-expected-tools";
import type { AgentRun } from "../run/types";
import { describeValue } from "../text/describe-value";
import type { BenchmarkAgent, BenchmarkTask } from "./run-trial";
import { runTrial } from "./run-trial";

export interface BenchmarkOptions {
  /** How many times each task is tried. 1 by default. */
  trials?: number;
  /** How many trials run at once. 1 by default. */
  concurrency?: number;
  /** The time that one trial may take. No limit by default. */
  timeoutMs?: number;
  /** Ends the benchmark, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Gets each run as it finishes, and is awaited. If it throws, the benchmark ends. */
  onRun?: (run: AgentRun, progress: { done: number; total: number }) => unknown;
}

/** Beyond this a timer fires at once. */
export const LONGEST_TIMEOUT = 2 ** 31 - 1;

/**
 * Runs an agent on every task, and gives the runs in order of task, then trial. A trial that throws,
 * times out or gives no valid run becomes a failed run, and the others go on.
 *
 * @example
 * const runs = await runBenchmark(QA_TASKS, async (task) => ({
 *   trajectory: ["answer"],
 *   output: await ask(task.prompt),
 * }), { trials: 5 });
 */
export async function runBenchmark<Task extends BenchmarkTask>(
  tasks: readonly Task[],
  agent: BenchmarkAgent<Task>,
  options: BenchmarkOptions = {},
): Promise<AgentRun[]> {
  const { trials, concurrency, timeoutMs } = checkArguments(tasks, agent, options);
  const total = tasks.length * trials;
  let done = 0;
  return mapConcurrently(
    tasks.flatMap((task) => Array.from({ length: trials }, (_, trial) => ({ task, trial }))),
    { concurrency, signal: options.signal },
    async ({ task, trial }, signal) => {
      const run = await runTrial(task, agent, { trial, timeoutMs, signal });
      done++;
      await options.onRun?.(run, { done, total });
      return run;
    },
  );
}

function checkArguments(
  tasks: readonly BenchmarkTask[],
  agent: unknown,
  options: BenchmarkOptions,
): { trials: number; concurrency: number; timeoutMs?: number } {
  const task = z.object({
    id: z.union([z.string().min(1), z.number()], "expected text or a number"),
    check: functionSchema().optional(),
  });
  const given = z.object({ tasks: z.array(task), agent: functionSchema() });
  parseWith(given, { tasks, agent }, "runBenchmark");

  const ids = new Set<string | undefined>();
  readItems(tasks, "tasks", (item) => {
    const { id, expectedTools } = item as BenchmarkTask;
    parseExpectedTools(expectedTools, "expectedTools");
    const label = readLabel(id, "id");
    if (ids.has(label)) {
      const message = `id: an earlier task is also ${describeValue(id)}. To repeat a task, set trials.`;
      throw invalidOption(message);
    }
    ids.add(label);
  });

  const schema = z.strictObject({
    trials: z.int().positive().default(1),
    concurrency: z.int().positive().default(1),
    timeoutMs: z.number().positive().max(LONGEST_TIMEOUT).optional(),
    signal: z.instanceof(AbortSignal).optional(),
    onRun: functionSchema().optional(),
  });
  return parseWith(schema, options, "runBenchmark options");
}
