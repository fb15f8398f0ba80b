import type { Comparison, Experiment, Warning } from "@eea/core";
import { flatMapLazily } from "@eea/core/internal/collections";
import { FORMAT_VERSIONS } from "@eea/core/internal/errors";
import { type BaselineUse, listComparisons } from "@eea/core/internal/experiment";
import { addPrices } from "@eea/core/internal/prices";
import { naturalOrder, plural } from "@eea/core/internal/text";
import { listInconsistentTasks } from "./consistency";
import { listFailingTasks } from "./failing-tasks";
import type { Judgement } from "./judge-experiment";
import { countRuns, type Plan } from "./plan";
import type { Results } from "./results";
import type { Ending } from "./run-rounds";
import { ExperimentSides } from "./sides";
import { estimateVerdictChance } from "./verdict-chance";

export async function summarize(
  plan: Plan,
  results: Results,
  ending: Ending,
  known: Judgement & Pick<Experiment, "id" | "startedAt" | "folder" | "savedBaseline">,
): Promise<Experiment> {
  const { suite, tasks, trials, variants, gates, minPassRate = null } = plan;
  const { comparison, isFinished } = ending;
  const runsPlanned = countRuns(plan, trials);
  const finished = variants.flatMap((variant) =>
    tasks.flatMap(({ taskId }) => results.of(variant, taskId)),
  );
  const cases = flatMapLazily(
    finished,
    ({ trial: { taskId = null, trial = null }, runId, graded }) => [
      { taskId, trial, runId, ...graded },
    ],
  );
  const grades = suite.grader?.report(cases) ?? null;
  const report = await results.summary.pricedReport();
  const stoppedEarly =
    isFinished && listComparisons(ending).length > 0 && results.runs < runsPlanned;

  // The parts warn of what an experiment does on purpose, or says in its own way.
  const expected = [
    "several_agents",
    "crashed_runs_passed",
    "cost_swamps_score",
    ...(stoppedEarly && trials >= 5 ? ["too_few_trials"] : []),
    ...(results.hasEvents ? [] : ["uncounted_calls"]),
  ];
  const warnings = [
    ...plan.warnings,
    ...findOwnWarnings(plan, results),
    ...[report, grades, comparison].flatMap((part) => part?.warnings ?? []),
  ];
  const experiment: Experiment = {
    kind: "experiment",
    formatVersion: FORMAT_VERSIONS.report,
    ...known,
    commit: plan.code.commit,
    config: suite.configFile ?? null,
    tasks: tasks.length,
    trials,
    variants: variants.filter(Boolean),
    runsMade: results.runs,
    runsPlanned,
    retries: results.outages - results.lastOutages,
    crashes: results.crashes,
    stoppedEarly,
    outOfBudget: known.incomplete.includes("out_of_budget"),
    cost: results.cost,
    userUsage: results.userUsage ?? null,
    replay: plan.replay ? results.replay.report() : null,
    usd: {
      agent: results.usd.agent.total,
      judge: addPrices([grades?.usd.judge, plan.baseline ? plan.baseline.judgeUsd : 0]),
      user: results.usd.user.total,
    },
    verdictChance: known.savedBaseline
      ? estimateVerdictChance(
          plan,
          tasks.map(({ taskId }) => results.of("", taskId).map(({ trial }) => trial)),
        )
      : null,
    costError: results.costError ?? null,
    minPassRate,
    gates,
    failingTasks: listFailingTasks(plan, results, ending),
    inconsistentTasks: listInconsistentTasks(
      plan.candidates.flatMap((variant) =>
        tasks.map(({ taskId }) => ({
          taskId,
          ...(variant && { variant }),
          footprints: results
            .of(variant, taskId, ending.countTrials(taskId))
            .flatMap(({ footprint }) => footprint ?? []),
        })),
      ),
    ),
    baseline: describeBaselineUse(plan),
    replacedBaseline: known.savedBaseline ? compareWithReplaced(plan, results) : null,
    runsNeeded: estimateRunsNeeded(ending, plan, results),
    report,
    grades,
    comparison,
    warnings: [...new Map(warnings.map((warning) => [warning.message, warning])).values()].filter(
      ({ code }) => !expected.includes(code),
    ),
  };
  suite.secrets.maskReport(experiment);
  return experiment;
}

export function describeBaselineUse({ baseline }: Plan): BaselineUse | null {
  if (baseline === undefined) return null;
  const { path, runs, added, removed, edited } = baseline;
  return { path, runs, added, removed, edited };
}

function compareWithReplaced(plan: Plan, results: Results): Comparison | null {
  if (plan.replaced === undefined) return null;
  const sides = new ExperimentSides({ ...plan, baseline: plan.replaced }, results);
  const pairedTrials =
    plan.replay?.replays && results.replay.report().recordedTrials === results.runs;
  const settings = { ...plan.settings, failOn: [], allow: [], pairedTrials };
  return sides.compare(() => plan.trials, settings) as Comparison | null;
}

function estimateRunsNeeded(
  ending: Ending,
  plan: Plan,
  results: Results,
): Experiment["runsNeeded"] {
  const needs = listComparisons(ending).flatMap(({ verdict, success, tasks }) =>
    verdict === "inconclusive" && success?.runsNeeded ? success.runsNeeded / tasks : [],
  );
  if (needs.length === 0 || results.givenUp > 0 || results.runs < countRuns(plan, plan.trials))
    return null;
  const enough = Math.ceil(Math.max(...needs));
  // With that many already, the true change lies between zero and the margin, which takes more.
  const trials = enough > plan.trials ? enough : 2 * plan.trials;
  const runs = countRuns(plan, trials) * (plan.baseline ? 2 : 1);
  const { cost, fullCost, runsWithCost } = results;
  if (cost === null || runsWithCost === 0) return { trials, runs, cost: null };
  // Saving the baseline again replays the trials that it has, and the experiment replays as this one did.
  const recorded = plan.replay?.isPaired ? plan.trials : 0;
  const saving = plan.baseline ? countRuns(plan, trials - recorded) * fullCost : 0;
  return { trials, runs, cost: (saving + countRuns(plan, trials) * cost) / runsWithCost };
}

function findOwnWarnings({ suite, tasks, maxCost }: Plan, results: Results): Warning[] {
  const { grader } = suite;
  const { toolNames, runs, runsWithCost } = results;
  const expected = tasks.flatMap(({ expectedTools = [] }) => expectedTools.map(({ name }) => name));
  const warnings: Warning[] = [];
  // A few tasks may well leave a tool unused.
  if (toolNames.size > 0 && tasks.length === suite.tasks.length)
    warnings.push(...(grader?.checkToolNames(new Set([...toolNames, ...expected])) ?? []));
  if (results.hasEvents && toolNames.size === 0 && grader?.needs("toolsCalled")) {
    const message =
      "A metric reads the agent's calls, and no run has any. If it does call tools, record them with recorder.wrap, an adapter or OpenTelemetry.";
    warnings.push({ code: "no_calls_recorded", message });
  }
  if (results.lateCalls > 0) {
    const message = `${plural(results.lateCalls, "call")} came after the trial had ended or outside its trace, and counted only for never rules. Await every call, make a new adapter for each trial, and pass the trace context on to other threads.`;
    warnings.push({ code: "late_calls", message });
  }
  if (results.hasBlocked && suite.config.environment?.teardown) {
    const message =
      "A trial blocked its process, which was killed, so the environments of the trials then in progress were not torn down.";
    warnings.push({ code: "teardown_failed", message });
  }
  const [masked] = results.maskedRuns.toSorted(naturalOrder);
  if (masked !== undefined) {
    const message = `In ${plural(results.maskedRuns.length, "run")}, such as ${masked}, a reply holds a secret that EEA can't put back from the environment or from a request. It is stored masked, so a replay has to request that reply again, and gives no verdict that would depend on those trials. If it is a test's own secret, put it in a variable or in the config's redact.`;
    warnings.push({ code: "masked_replies", message });
  }
  if (results.teardownError) {
    const message = `The environment's teardown failed, so something may be left over: ${results.teardownError}`;
    warnings.push({ code: "teardown_failed", message });
  }
  if (maxCost !== undefined && runsWithCost < runs) {
    const message = `Of ${plural(runs - runsWithCost, "run")} without a cost, the budget counted only the model calls that have a price.`;
    warnings.push({ code: "runs_without_cost", message });
  }
  return warnings;
}
