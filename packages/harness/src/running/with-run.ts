import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import type { Warning } from "@eea/core";
import { mapValues } from "@eea/core/internal/collections";
import { mapConcurrently } from "@eea/core/internal/concurrency";
import { invalidOption } from "@eea/core/internal/errors";
import type { JsonObject } from "@eea/core/internal/json";
import { digestFile, findScripts, withImports } from "@eea/runtime";
import type { NewsArticle } from "../tasks/news/news-article";
import { TASK_SET } from "../tasks/task-set";
import type { Unit } from "./context/unit";
import { createExecutor, type HarnessExecutor, type JobContext } from "./executor";
import { gatherFacts, type RunFacts } from "./run-facts";
import type { ScoredRunOptions } from "./run-options";
import { BEGINNING, findOtherRuns, RunStore } from "./run-store";
import type { Findings, HarnessSuite, Job, JobOutcome } from "./suite";

/** What to run: the levels, an evaluator or a benchmark. */
interface Plan<Spec, Found extends Findings> {
  suite: HarnessSuite<Spec, Found>;
  /** What chooses the tasks. It must match for a run to be resumed. */
  settings: JsonObject;
  /** Files that hold the answers, which a sandboxed agent must not see. */
  inputs?: readonly string[];
  /** Gets what a resumed run must take from the journal, such as the articles of a live feed. */
  begin?(signal: AbortSignal): Promise<Partial<Beginning>>;
}

interface Beginning {
  runId: string;
  timestamp: string;
  /** Earlier releases didn't record it for every suite. */
  taskSet?: number;
  articles?: NewsArticle[];
  warnings?: Warning[];
}

export interface Run extends Beginning {
  executor: HarnessExecutor;
  store?: RunStore;
}

/** Runs the jobs that the journal has no outcome for, and gives all outcomes in order. The first failure stops them all. */
type RunJobs<Spec, Found extends Findings> = (
  jobs: Iterable<Job<Spec>> | AsyncIterable<Job<Spec>>,
  total: number,
) => Promise<{ outcomes: JobOutcome<Found>[]; facts: RunFacts }>;

/** Locks the output folder, makes sure that the agent can start, and then does the work of a run. */
export async function withRun<Spec, Found extends Findings, Report>(
  plan: Plan<Spec, Found>,
  options: ScoredRunOptions,
  work: (run: Run, runJobs: RunJobs<Spec, Found>) => Promise<Report>,
): Promise<Report> {
  const { contextBudget, outputDir, resume } = options;
  if (resume && !outputDir)
    throw invalidOption("To resume a run, name its folder with the option `outputDir`.");
  const executor = createExecutor(options.agent, options.judge);
  const values: JsonObject = {
    ...executor.settings,
    context_budget: contextBudget,
    ...plan.settings,
  };
  const settings = {
    ...mapValues(values, (value) => ({ value })),
    reader: {
      value: executor.choosesReader,
      label: "the choice of the agent reader",
      isOptional: true,
    },
    // One score must not cover two versions of an agent.
    code: {
      value: withImports(findScripts(executor.settings.agent, "."), ".").map(digestFile),
      label: "the agent's code",
      isDigest: true,
      isOptional: true,
    },
  };
  const store = outputDir
    ? await RunStore.open(outputDir, { suite: plan.suite.name, settings, resume })
    : undefined;
  try {
    const signals = [options.signal, store?.folder.lockLost];
    const signal = AbortSignal.any(signals.filter((one) => one !== undefined));
    const hidden = [...(plan.inputs ?? []), outputDir ?? []].flat().map((path) => resolve(path));
    if (executor.settings.isolation === "sandbox") hidden.push(...findOtherRuns(outputDir));
    const begun = store?.outcome(BEGINNING) as Beginning | undefined;
    const beginning = begun ?? {
      runId: randomUUID(),
      timestamp: new Date().toISOString(),
      taskSet: TASK_SET,
      ...(await plan.begin?.(signal)),
    };
    const context = { hidden, signal, contextBudget };
    await executor.check(context);
    if (!begun) store?.finish(BEGINNING, beginning);

    const run = { ...beginning, executor, store };
    return await work(run, jobRunner(plan.suite, run, context, options));
  } finally {
    await store?.folder.close();
  }
}

function jobRunner<Spec, Found extends Findings>(
  suite: HarnessSuite<Spec, Found>,
  { executor, store, runId, timestamp }: Run,
  context: JobContext,
  options: ScoredRunOptions,
): RunJobs<Spec, Found> {
  const pool = { concurrency: options.concurrency ?? executor.concurrency, signal: context.signal };
  return async (jobs, total) => {
    const progress = { questions: 0, done: 0, total };
    const outcomes = await mapConcurrently(jobs, pool, async (job, signal) => {
      const report = (): void => options.onProgress?.({ level: job.level, ...progress });
      let hasCounted = false;
      const onUnit = (unit: Unit): void => {
        hasCounted = true;
        progress.questions++;
        options.onUnit?.(unit);
        report();
      };
      report();
      let outcome = store?.outcome(job.name) as JobOutcome<Found> | undefined;
      if (outcome === undefined) {
        const identity = `${runId}/${job.name}`;
        const own = { identity, journal: store?.journal(job.name), log: store?.log(job.name) };
        outcome = await executor.execute(suite, job, { ...context, ...own, signal, onUnit });
        store?.finish(job.name, outcome);
      }
      // A job that ran earlier, or on a worker, gives its units only now.
      if (!hasCounted) outcome.units.forEach(onUnit);
      progress.done++;
      report();
      return outcome;
    });
    return { outcomes, facts: gatherFacts(outcomes, timestamp, executor.settings.memory) };
  };
}
