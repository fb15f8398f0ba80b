import type { Experiment } from "@eea/core";
import { saveBaseline } from "../baseline/save-baseline";
import type { EvalConfig } from "../config/eval-config";
import { loadSuite } from "../config/load-suite";
import { setPlaceholderKeys } from "../replay/providers";
import { Secrets } from "../secrets/secrets";
import { localTrials } from "../trials/local-trials";
import type { Trials } from "../trials/trial";
import { ExperimentFolder } from "./experiment-folder";
import { judgeExperiment } from "./judge-experiment";
import { type ExperimentOptions, parseOptions } from "./options";
import { makePlan, type Plan, type PlanContext } from "./plan";
import { Results } from "./results";
import { runTrials } from "./run-trials";
import { summarize } from "./summarize";

/** Where trials run. It calls `work`, and cleans up after it. */
export type TrialRunner = <Result>(
  experiment: { plan: Plan; id: string },
  work: (trials: Trials) => Promise<Result>,
) => Promise<Result>;

/** What the command line and the queue add to an experiment. */
export interface Host extends Pick<PlanContext, "reports"> {
  runner?: TrialRunner;
  /** Learns the config's secrets, for a caller that masks its own output with it. */
  secrets?: Secrets;
  /** Ends the experiment with its reason, once the trials in progress are stored. */
  stop?: AbortSignal;
}

export const runLocally: TrialRunner = ({ plan }, work) => {
  const trials = localTrials(plan.suite);
  return work(trials).finally(trials.close);
};

/**
 * Runs an agent on a dataset, grades each run, stores it, and compares the runs with the baseline.
 * A trial that throws, times out or exits with an error is a failed run, unless an outage caused it.
 *
 * @param config A config, its file, or the folder that has it. By default the working directory.
 * @example
 * const { failedGates } = await runExperiment("eea.config.mjs", { margin: 0.1 });
 */
export function runExperiment(
  config?: EvalConfig | string,
  options: ExperimentOptions = {},
): Promise<Experiment> {
  return hostExperiment(config, options, {});
}

export function hostExperiment(
  config: EvalConfig | string | undefined,
  options: ExperimentOptions,
  host: Host,
): Promise<Experiment> {
  const unsetKeys = options.offline ? setPlaceholderKeys() : undefined;
  return conduct(config, options, host).finally(unsetKeys);
}

async function conduct(
  config: EvalConfig | string | undefined,
  given: ExperimentOptions,
  { runner = runLocally, secrets = new Secrets(), stop, reports }: Host,
): Promise<Experiment> {
  const startedAt = new Date().toISOString();
  const options = parseOptions(given);
  const plan = await makePlan(await loadSuite(config, secrets, options.offline), options, {
    reports,
  });
  const store = await ExperimentFolder.open(plan, options);
  const { id, path, lockLost } = store.folder;
  plan.warnings.push(...store.warnings);
  try {
    const results = new Results(plan);
    const signal = AbortSignal.any([lockLost, ...(options.signal ? [options.signal] : [])]);
    const progress = { plan, results, store, signal, stop, onProgress: options.onProgress };
    const ending = await runner({ plan, id }, (trials) => runTrials(progress, trials));
    const judgement = judgeExperiment(plan, results, ending);
    if (results.summary.report().measured.success === results.runs)
      await store.trimJournal(results);

    const saving = judgement.failedGates.length === 0 ? plan.saving : undefined;
    const about = { id, startedAt, folder: path, savedBaseline: saving?.path ?? null };
    const experiment = await summarize(plan, results, ending, { ...about, ...judgement });
    if (saving)
      await saveBaseline(saving, plan.suite, {
        id,
        runs: () => store.runs(),
        recordings: store.recordings,
      });
    await store.keepReport(experiment);
    return experiment;
  } finally {
    await store.folder.close();
  }
}
