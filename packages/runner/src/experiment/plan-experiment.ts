import type { ExperimentPlan } from "@eea/core";
import { FORMAT_VERSIONS } from "@eea/core/internal/errors";
import { mean } from "@eea/core/internal/numeric";
import type { EvalConfig } from "../config/eval-config";
import { loadSuite } from "../config/load-suite";
import { findIdleTasks } from "./idle-tasks";
import { type ExperimentOptions, parseOptions } from "./options";
import { countRuns, makePlan } from "./plan";
import type { Host } from "./run-experiment";
import { describeBaselineUse } from "./summarize";
import { estimateVerdictChance } from "./verdict-chance";

/** Checks all that `runExperiment` checks before its first trial, and counts the runs. It writes nothing. */
export function planExperiment(
  config?: EvalConfig | string,
  options: ExperimentOptions = {},
): Promise<ExperimentPlan> {
  return hostPlan(config, options, {});
}

export async function hostPlan(
  config: EvalConfig | string | undefined,
  options: ExperimentOptions,
  { secrets, reports }: Host,
): Promise<ExperimentPlan> {
  const parsed = parseOptions(options);
  const plan = await makePlan(await loadSuite(config, secrets), parsed, { reports, isDry: true });
  const { suite, tasks, trials, variants, rounds, gates, baseline } = plan;
  const runsPlanned = countRuns(plan, trials);
  const meanCost = mean(
    [...(baseline?.trials.values() ?? [])].flat().flatMap(({ cost }) => cost ?? []),
  );
  return {
    kind: "experiment_plan",
    formatVersion: FORMAT_VERSIONS.report,
    tasks: tasks.length,
    trials,
    variants: variants.filter(Boolean),
    runsPlanned,
    rounds: rounds.map((round) => countRuns(plan, round.trials)),
    cost: meanCost === null ? null : meanCost * runsPlanned,
    metrics: suite.grader?.metrics.map(({ name }) => name) ?? [],
    gates,
    verdictChance: baseline ? estimateVerdictChance(plan, [...baseline.trials.values()]) : null,
    idleTasks: await findIdleTasks(plan, options.signal),
    baseline: describeBaselineUse(plan),
    warnings: plan.warnings,
  };
}
