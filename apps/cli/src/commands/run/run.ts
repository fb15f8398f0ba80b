import { join } from "node:path";
import type { Experiment } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { RenderOptions } from "@eea/report";
import { experimentGateDetail } from "@eea/report/internal";
import { type ExperimentOptions, planExperiment, runExperiment } from "@eea/runner";
import { readRuns } from "@eea/traces";
import { EXIT, failGate } from "../../terminal/exit";
import { limitGarbage } from "../../terminal/garbage";
import { tell } from "../../terminal/messages";
import { chooseOutputs, printReport } from "../../terminal/output";
import { progressBar } from "../../terminal/progress";
import type { RunFlags } from "./flags";
import { exitOnceWritten, hostUserCode } from "./host-user-code";

export async function runRun(config: string | undefined, flags: RunFlags): Promise<void> {
  const { format: _format, output: _output, indent: _indent, ...rest } = flags;
  const { timeout, failOn, stopEarly, dryRun, queue, ...given } = rest;
  const options: ExperimentOptions = {
    ...given,
    timeoutMs: timeout && timeout * 1000,
    failOn: failOn?.filter((gate) => gate !== "none"),
    // Commander makes it true when the flag is absent, which must not override the config.
    stopEarly: stopEarly === false ? false : undefined,
  };
  const outputs = await chooseOutputs(flags, [], dryRun ? ["text", "json", "markdown"] : undefined);
  const paths = config === undefined ? [] : [config];
  exitOnceWritten(async () => {
    if (dryRun) {
      const plan = await hostUserCode(() => planExperiment(config, options));
      return printReport(plan, flags, { outputs, paths });
    }
    const experiment = await hostUserCode((signal) => run(config, { ...options, signal }, queue));
    // Before the report is written, so that a reader who closes the pipe early can't pass a gate.
    if (experiment.failedGates.length > 0)
      process.exitCode = experiment.outOfBudget ? EXIT.unfinished : EXIT.gateFailed;
    await printReport(experiment, flags, { outputs, paths, runs: runsOf(experiment) });
    for (const gate of experiment.failedGates)
      failGate(`Gate "${gate}": ${experimentGateDetail(experiment, gate)}.`);
  });
}

async function run(
  config: string | undefined,
  options: ExperimentOptions,
  queue: string | undefined,
): Promise<Experiment> {
  limitGarbage(10);
  const advance = progressBar("Running");
  let stored: string | undefined;
  const watched: ExperimentOptions = {
    ...options,
    onProgress({ folder, done, failed, total }) {
      if (done > 0) stored = `${plural(done, "run")} in ${folder}`;
      const counts = `${groupDigits(done)} of up to ${plural(total, "run")}`;
      advance(done / total, `${counts}, ${groupDigits(failed)} failed`);
    },
  };
  try {
    if (queue === undefined) return await runExperiment(config, watched);
    return await (await import("@eea/cluster")).runExperimentOnQueue(queue, config, watched);
  } catch (error) {
    if (stored) tell("note", `Kept ${stored}. Add --resume to go on from there.`);
    throw error;
  }
}

/** For a page. They are read only if one is written. */
function runsOf({ folder, baseline, variants, comparison }: Experiment): RenderOptions["runs"] {
  const read = (path: string, variant?: string): ReturnType<typeof readRuns> =>
    readRuns([path], { where: variant && `agent=${variant}`, onWarning() {} });
  const path = join(folder, "runs.jsonl");
  if (comparison?.kind !== "comparison") return read(path);
  return {
    baseline: read(baseline?.path ?? path, variants[0]),
    candidate: read(path, variants[1]),
  };
}
