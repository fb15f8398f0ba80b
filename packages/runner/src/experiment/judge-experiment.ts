import type { Experiment } from "@eea/core";
import { countLabels } from "@eea/core/internal/compare";
import { isOutageError } from "@eea/core/internal/errors";
import { listComparisons } from "@eea/core/internal/experiment";
import { forbiddenTool } from "@eea/core/internal/grading";
import { mean } from "@eea/core/internal/numeric";
import type { SuiteTask } from "../config/load-suite";
import { trialKey } from "../trials/trial";
import type { ExperimentGate } from "./choose-gates";
import type { Plan } from "./plan";
import type { Result, Results } from "./results";
import type { Ending } from "./run-rounds";
import type { Halt } from "./run-trials";

export type Judgement = Pick<
  Experiment,
  "failedGates" | "incomplete" | "outage" | "passRate" | "withoutBaseline" | "forbiddenCalls"
>;

/** A mean of fractions may fall short of its true value in the last digit. */
const SLACK = 1e-12;

/** Applies the experiment's own gates, beside those of its comparison. */
export function judgeExperiment(
  plan: Plan,
  results: Results,
  ending: Ending & { halt?: Halt },
): Judgement {
  const { tasks, gates, variants, candidates, baseline, saving, minPassRate } = plan;
  const counted = (variant: string, { taskId }: SuiteTask): Result[] =>
    results.of(variant, taskId, ending.countTrials(taskId));
  const findPassRate = (among: readonly SuiteTask[]): number | null => {
    const rates = candidates.map((name) => meanPassRate(among.map((task) => counted(name, task))));
    return rates.includes(null) || results.isUngraded ? null : Math.min(...(rates as number[]));
  };
  const unlabelled = variants
    .flatMap((variant) => tasks.flatMap((task) => counted(variant, task)))
    .filter(({ trial }) => trial.success === undefined);
  const outages = unlabelled.flatMap((result) => findOutageReason(result) ?? []);
  const passRate = findPassRate(tasks);
  const fresh =
    variants.length > 1 || saving
      ? []
      : tasks.filter(({ taskId }) => !baseline?.trials.has(taskId));
  const withoutBaseline =
    fresh.length > 0 ? { tasks: fresh.length, passRate: findPassRate(fresh) } : null;
  const forbiddenCalls = saving && !plan.replaced ? [] : findForbiddenCalls(plan, results);

  const causes: Record<Experiment["incomplete"][number], boolean> = {
    out_of_budget: ending.halt === "budget",
    not_replayed: results.notReplayed !== undefined,
    outage: outages.length > 0 || ending.halt === "outage",
    no_calls_recorded:
      !results.hasEvents &&
      results.runs > results.crashes + results.givenUp &&
      (plan.suite.grader?.needs("toolsCalled") ?? false),
    unlabelled_runs: unlabelled.length > outages.length,
    calls_unknown: results.hasBlocked && (plan.suite.grader?.checksRules ?? false),
    baseline_masked:
      (baseline?.isJudgedMasked ?? false) ||
      [...(baseline?.gradedMasked ?? [])].some((metric) => results.needSecrets.has(metric)),
    redrawn_replies: ending.restsOnRedraws ?? false,
    cost_failed: results.costError !== undefined,
    baseline_crashed:
      variants.length > 1 &&
      ending.isFinished &&
      tasks.every((task) =>
        counted(variants[0] as string, task).every(({ graded }) => graded.crashed),
      ),
  };
  const incomplete = (Object.keys(causes) as Experiment["incomplete"]).filter(
    (cause) => causes[cause],
  );

  const isShort = (rate: number | null | undefined, minimum: number): boolean =>
    ending.isFinished && rate != null && rate < minimum - SLACK;
  const own: Partial<Record<ExperimentGate, boolean>> = {
    incomplete: incomplete.length > 0,
    rules: forbiddenCalls.length > 0,
    must_pass: tasks.some(
      ({ taskId, mustPass }) =>
        mustPass && candidates.some((name) => results.of(name, taskId).some(isAgentsFault)),
    ),
    min_pass_rate:
      isShort(withoutBaseline?.passRate, minPassRate ?? 1) ||
      (minPassRate !== undefined && isShort(passRate ?? (causes.outage ? 1 : -1), minPassRate)),
  };
  const failedGates = new Set([
    ...gates.filter((gate) => own[gate] || ending.comparison?.failedGates.includes(gate as never)),
    ...listComparisons(ending).flatMap((one) => one.failedGates),
  ]);
  // What was asked for and not done must never look like a pass, whichever gates are in force.
  const isUnfinished = !ending.isFinished || causes.outage || (plan.compares && !ending.comparison);
  if (isUnfinished || (saving && unlabelled.length > 0)) failedGates.add("incomplete");
  // Any candidate would be no worse than such a baseline.
  if (saving && 2 * results.crashes > results.runs) failedGates.add("crashes");

  const outage = causes.outage
    ? { trials: outages.length, reason: results.notReplayed ?? outages[0] ?? "" }
    : null;
  return {
    failedGates: [...failedGates],
    incomplete,
    outage,
    passRate,
    withoutBaseline,
    forbiddenCalls,
  };
}

/** Each task counts once. */
function meanPassRate(tasks: readonly Result[][]): number | null {
  const counts = tasks.map((own) => countLabels(own.map(({ trial }) => trial)));
  return mean(counts.filter(({ runs }) => runs > 0).map(({ successes, runs }) => successes / runs));
}

/** The outage that ended a run, or that kept a judge from grading it. */
function findOutageReason({ outage, graded }: Result): string | undefined {
  return (
    outage ??
    graded.grades.find((grade) => grade.status === "error" && isOutageError(grade))?.reason
  );
}

function isAgentsFault(result: Result): boolean {
  return result.trial.success !== true && findOutageReason(result) === undefined;
}

/** The forbidden tools that a candidate called and the baseline never did, in any attempt at any task. */
function findForbiddenCalls(plan: Plan, results: Results): Experiment["forbiddenCalls"] {
  const { tasks, variants, candidates, baseline = plan.replaced } = plan;
  const breaches = (variant: string): { taskId: string; rule: string }[] => {
    const byTrial = new Map<string, { taskId: string; rules: readonly string[] }>();
    for (const [key, attempt] of results.brokenInRetries)
      if (attempt.variant === variant) byTrial.set(key, attempt);
    for (const { taskId } of tasks) {
      for (const {
        trial: { trial = 0, brokenRules: rules = [] },
      } of results.of(variant, taskId))
        if (rules.length > 0) {
          const key = trialKey({ variant, taskId, trial });
          byTrial.set(key, {
            taskId,
            rules: [...new Set([...rules, ...(byTrial.get(key)?.rules ?? [])])],
          });
        }
    }
    return [...byTrial.values()].flatMap(({ taskId, rules }) =>
      rules.map((rule) => ({ taskId, rule })),
    );
  };
  const known = new Set(
    variants.length > 1
      ? breaches(variants[0] as string).map(({ rule }) => rule)
      : [...(baseline?.trials.values() ?? [])]
          .flat()
          .flatMap(({ brokenRules }) => brokenRules ?? []),
  );
  return candidates.flatMap((variant) => {
    const calls = new Map<string, Experiment["forbiddenCalls"][number]>();
    for (const { taskId, rule } of breaches(variant)) {
      const tool = forbiddenTool(rule);
      if (tool === undefined || known.has(rule)) continue;
      const call = calls.get(tool) ?? { tool, ...(variant && { variant }), trials: 0, taskId };
      calls.set(tool, { ...call, trials: call.trials + 1 });
    }
    return [...calls.values()];
  });
}
