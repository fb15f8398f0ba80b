import { setImmediate } from "node:timers/promises";
import type { AgentRun, Experiment } from "@eea/core";
import { mapConcurrently } from "@eea/core/internal/concurrency";
import { InputError, OperationError } from "@eea/core/internal/errors";
import { lockFolder } from "@eea/runtime";
import { localAgents, type RunSlot, type Slot } from "../agents/local-agents";
import { saveBaseline } from "../baseline/save-baseline";
import type { EvalConfig } from "../config/eval-config";
import { fingerprintOf, loadSuite, type Suite, type SuiteTask } from "../config/load-suite";
import { type Design, designOf, runsOf } from "./design";
import { gradeRun, readyToGrade } from "./grade-run";
import { type ExperimentOptions, type ParsedOptions, parseOptions } from "./options";
import { defaultFolder, OutputFolder } from "./output-folder";
import { Results } from "./results";
import { type Ending, runRounds } from "./run-rounds";
import { isBelowMinimum, summarize } from "./summarize";

/** A budget is refused once so many runs have answered and none has a cost. */
const RUNS_WITHOUT_COST = 3;

/** Where trials run. It calls `work`, and cleans up after it. */
export type Executor = (
  experiment: { suite: Suite; id: string },
  work: (runSlot: RunSlot, defaultConcurrency: number) => Promise<Ending>,
) => Promise<Ending>;

const locally: Executor = ({ suite }, work) => {
  const { runSlot, close } = localAgents(suite);
  return work(runSlot, 4).finally(close);
};

/**
 * Runs an agent on a dataset, grades each run, stores it, and compares the runs with the baseline.
 * A trial that throws, times out or exits with an error is a failed run.
 *
 * @param config A config, its file, or the folder that has it. By default the working directory.
 * @example
 * const { failedGates } = await runExperiment("eea.config.mjs", { margin: 0.1 });
 */
export function runExperiment(
  config?: EvalConfig | string,
  options: ExperimentOptions = {},
): Promise<Experiment> {
  return runExperimentWith(locally, config, options);
}

export async function runExperimentWith(
  execute: Executor,
  config: EvalConfig | string | undefined,
  given: ExperimentOptions,
): Promise<Experiment> {
  const options = parseOptions(given);
  const { resume = false } = options;
  const design = await designOf(await loadSuite(config), options);
  const folder = new OutputFolder(
    options.outputDir ?? defaultFolder(resume),
    settingsOf(design),
    design.gates,
  );
  const lock = await lockFolder(folder.path);
  try {
    const results = new Results(design.variants.length > 1);
    const ungraded = await folder.open(resume, results);
    const signal = AbortSignal.any([lock.lost, ...(options.signal ? [options.signal] : [])]);
    const ending = await execute({ suite: design.suite, id: folder.id }, (runSlot, usual) => {
      const pool = { concurrency: design.concurrency ?? usual, signal };
      return runTrials({ design, results, folder, options, pool }, runSlot, ungraded);
    });
    if (results.unlabelled === 0) await folder.trimJournal();

    const { saving } = design;
    const saves =
      saving !== undefined &&
      !ending.outOfBudget &&
      results.unlabelled === 0 &&
      !isBelowMinimum(design, results);
    if (saves && results.crashes === results.runs) throw allCrashed(design, results);
    if (saves) await saveBaseline(saving.path, folder.runs(), saving.kept);
    const savedBaseline = saves ? saving.path : null;
    return summarize(design, results, { ...ending, folder: folder.path, savedBaseline });
  } finally {
    await lock.release();
  }
}

interface Session {
  design: Design;
  results: Results;
  folder: OutputFolder;
  options: ParsedOptions;
  pool: { concurrency: number; signal: AbortSignal };
}

async function runTrials(
  { design, results, folder, options, pool }: Session,
  runSlot: RunSlot,
  ungraded: readonly AgentRun[],
): Promise<Ending> {
  const { suite, timeoutMs, maxCost = Number.POSITIVE_INFINITY } = design;
  const tasks = new Map(design.tasks.map((task) => [task.taskId, task]));
  const total = runsOf(design, design.trials);
  const progress = (): void =>
    options.onProgress?.({
      folder: folder.path,
      done: results.runs,
      failed: results.failures,
      total,
    });

  async function finish(run: AgentRun, signal: AbortSignal): Promise<void> {
    const graded = await gradeRun(run, suite.grader, signal);
    signal.throwIfAborted();
    folder.keepGraded(graded);
    results.add(graded);
    progress();
  }

  async function attempt(slot: Slot, signal: AbortSignal): Promise<void> {
    const made = await runSlot({ ...slot, timeoutMs }, signal);
    // Lets a signal in, so that a trial that Ctrl-C broke is not kept as the agent's failure.
    await setImmediate();
    if (made.success === false) signal.throwIfAborted();
    const run = readyToGrade(made, tasks.get(slot.taskId) as SuiteTask, slot.variant, suite);
    await finish(folder.keepUngraded(run), signal);
  }

  progress();
  await mapConcurrently(ungraded, pool, finish);
  return runRounds(design, results, async (slots) => {
    let isFilled = true;
    function* affordable(): Generator<Slot> {
      for (const slot of slots) {
        if (results.has(slot)) continue;
        if (design.maxCost !== undefined) checkHasCost(results);
        isFilled = (results.cost ?? 0) < maxCost;
        if (!isFilled) return;
        yield slot;
      }
    }
    await mapConcurrently(affordable(), pool, attempt);
    return isFilled;
  });
}

function settingsOf({
  suite: { fingerprints },
  tasks,
  trials,
  timeoutMs,
}: Design): Record<string, string | number> {
  return {
    "the dataset": fingerprints.dataset,
    "the agent": fingerprints.agent,
    "a metric, rule or judge": fingerprints.grading,
    "the number of trials": trials,
    "the timeout in ms": timeoutMs,
    "the choice of tasks": fingerprintOf(tasks.map(({ taskId }) => taskId)),
    "the config's file": fingerprints.config,
  };
}

function checkHasCost({ runs, crashes, runsWithCost }: Results): void {
  if (runsWithCost > 0 || runs - crashes < RUNS_WITHOUT_COST) return;
  throw new InputError(
    "no_cost",
    "A budget was set, but the agent's runs have no cost. Give the config cost: (usage) => price, or have the agent give a run with a cost.",
  );
}

/** Any candidate would be no worse than such a baseline. */
function allCrashed({ tasks, variants }: Design, results: Results): OperationError {
  const [first] = results.of(variants[0] as string, tasks[0]?.taskId as string);
  return new OperationError(
    "all_trials_crashed",
    `Every trial crashed, so the baseline was not saved. The first: ${first?.trial.error}`,
  );
}
