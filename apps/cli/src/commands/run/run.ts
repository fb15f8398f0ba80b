import { join } from "node:path";
import type { AgentRun, Experiment } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { RenderOptions } from "@eea/report";
import { describeReplacedBaseline, experimentGateDetail } from "@eea/report/internal";
import type { ExperimentOptions } from "@eea/runner";
import { hostExperiment, hostPlan, readTrialId, type Secrets } from "@eea/runner/internal";
import { readRuns } from "@eea/traces";
import { chooseGates } from "../../options/gates";
import { EXIT, exitOnceWritten, failGate } from "../../terminal/exit";
import { limitGarbage } from "../../terminal/garbage";
import { tell } from "../../terminal/messages";
import { chooseOutputs, printReport } from "../../terminal/output";
import { progressBar } from "../../terminal/progress";
import type { RunFlags } from "./flags";
import { type Hosting, hostUserCode } from "./host-user-code";
import { reportToSupervisor } from "./supervised";

export async function runRun(config: string | undefined, flags: RunFlags): Promise<void> {
  const { format: _format, output: reports, indent: _indent, ...rest } = flags;
  const { timeout, stopEarly, dryRun, queue: _queue, ...given } = rest;
  const options: ExperimentOptions = {
    ...given,
    ...chooseGates(flags),
    timeoutMs: timeout && timeout * 1000,
    // Commander makes it true when the flag is absent, which must not override the config.
    stopEarly: stopEarly === false ? false : undefined,
  };
  const outputs = await chooseOutputs(flags, [], dryRun ? ["text", "json", "markdown"] : undefined);
  const paths = config === undefined ? [] : [config];
  exitOnceWritten(async () => {
    if (dryRun) {
      const plan = await hostUserCode(({ secrets, signal }) =>
        hostPlan(config, { ...options, signal }, { secrets, reports }),
      );
      return printReport(plan, flags, { outputs, paths });
    }
    const { experiment, secrets } = await hostUserCode(async (hosting) => ({
      ...hosting,
      experiment: await run(config, options, flags, hosting),
    }));
    // Before the report is written, so that a reader who closes the pipe early can't pass a gate.
    process.exitCode = chooseExitCode(experiment);
    await printReport(experiment, flags, {
      outputs,
      paths,
      runs: readRunsForPage(experiment, secrets),
    });
    const replaced = describeReplacedBaseline(experiment);
    if (replaced && !(process.stdout.isTTY && !reports)) tell("note", replaced);
    if (flags.saveBaseline && experiment.savedBaseline === null)
      tell("note", "No baseline was saved, because a gate failed.");
    for (const gate of experiment.failedGates)
      failGate(`Gate "${gate}": ${experimentGateDetail(experiment, gate)}.`);
  });
}

async function run(
  config: string | undefined,
  options: ExperimentOptions,
  { queue, output: reports }: RunFlags,
  { signal, stop, secrets }: Hosting,
): Promise<Experiment> {
  limitGarbage(10);
  const supervision = reportToSupervisor();
  const advance = progressBar("Running");
  let stored: string | undefined;
  const watched: ExperimentOptions = {
    ...options,
    ...supervision?.options,
    signal,
    onProgress({ folder, done, failed, total }) {
      supervision?.noteFolder(folder);
      if (done > 0) stored = `${plural(done, "run")} in ${folder}`;
      const counts = `${groupDigits(done)} of up to ${plural(total, "run")}`;
      advance(done / total, `${counts}, ${groupDigits(failed)} failed`);
    },
  };
  const runner = queue ? (await import("@eea/cluster")).runOnQueue(queue) : supervision?.runner;
  try {
    return await hostExperiment(config, watched, { runner, secrets, stop, reports });
  } catch (error) {
    // Runs that were given each other's requests are of no use.
    if (stored && !(error instanceof InputError && error.code === "mixed_trials"))
      tell("note", `Kept ${stored}. Add --resume to go on from there.`);
    throw error;
  }
}

/** A fault that was found outranks what could not be checked. */
function chooseExitCode({
  failedGates,
  incomplete,
  outage,
  outOfBudget,
}: Experiment): number | undefined {
  if (failedGates.length === 0) return undefined;
  const isUnfinished = outage !== null || outOfBudget || incomplete.includes("redrawn_replies");
  const unsure = isUnfinished ? ["incomplete", "inconclusive"] : ["incomplete"];
  if (!failedGates.every((gate) => unsure.includes(gate))) return EXIT.gateFailed;
  if (isUnfinished) return EXIT.unfinished;
  return incomplete.includes("no_calls_recorded") ? EXIT.badInput : EXIT.gateFailed;
}

/** They are read only if a page is written. A baseline that the runner didn't make is not masked yet. */
function readRunsForPage(
  { folder, baseline, variants, comparison }: Experiment,
  secrets: Secrets,
): RenderOptions["runs"] {
  async function* read(path: string, variant?: string): AsyncGenerator<AgentRun> {
    for await (const run of readRuns([path], { onWarning() {} }))
      if (variant === undefined || readTrialId(run).variant === variant) yield run;
  }
  const path = join(folder, "runs.jsonl");
  if (comparison?.kind !== "comparison") return secrets.maskRuns(read(path));
  return {
    baseline: secrets.maskRuns(read(baseline?.runs ?? baseline?.path ?? path, variants[0])),
    candidate: secrets.maskRuns(read(path, variants[1])),
  };
}
