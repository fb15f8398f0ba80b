import { listWarnings } from "../errors/list-warnings";
import type { Warning } from "../run/types";
import type { EntropyReport } from "../summary/report";
import { describeValue } from "../text/describe-value";
import { groupDigits, plural } from "../text/plural";
import type { Comparison, Sides } from "./comparison";
import { listInWords } from "./explain/list-in-words";
import { isOutsideScore, levelWarnings } from "./harness-levels";
import type { TrialMeasure } from "./measures";
import type { CompareSettings } from "./options";
import { trialRange } from "./outcomes/count-outcomes";
import type { Pairing } from "./pairing";
import { bothSides, otherSide, SIDES } from "./sides";
import type { Trial } from "./trials/trial";
import type { TrialList } from "./trials/trial-list";

/** What a warning may depend on that the comparison doesn't hold. */
interface WarningFacts {
  lists: Sides<TrialList>;
  pairing: Pairing;
  /** The trials of the tasks that were compared, and the reports on them. */
  compared: Sides<readonly Trial[]>;
  reports: Sides<EntropyReport>;
  measures: readonly TrialMeasure[];
  settings: CompareSettings;
}

type WarningCheck = (comparison: Omit<Comparison, "warnings">, facts: WarningFacts) => Warning[];

/** The warnings of a side's own report that also bear on a comparison. */
const CARRIED_OVER = new Set([
  "derived_task_id",
  "reward_without_success",
  "partial_cost",
  "uncounted_calls",
  "partial_tool_errors",
]);

const any = ({ baseline, candidate }: Sides<number>): boolean => baseline + candidate > 0;
const each = (counts: Sides<number>, noun: string): string =>
  SIDES.filter((side) => counts[side] > 0)
    .map((side) => `${plural(counts[side], noun)} of the ${side}`)
    .join(" and ");

const checkInputs: WarningCheck = ({ paired, tasks, unsharedTasks }, { lists }) => {
  const identical = listWarnings({
    identical_inputs:
      lists.baseline.trials.length === lists.candidate.trials.length &&
      lists.baseline.fingerprint !== undefined &&
      lists.baseline.fingerprint === lists.candidate.fingerprint &&
      "Both sides hold the same runs. Check that you named two different inputs.",
  });
  const mixed = SIDES.flatMap((side) => {
    const { runs, conflicts, runId } = lists[side].duplicates;
    return listWarnings({
      duplicate_runs:
        runs > 0 &&
        `In the ${side}: left out ${plural(runs, "run")} with the run id, task, trial and agent of an earlier one, such as ${describeValue(runId)}.`,
      conflicting_duplicates:
        conflicts > 0 &&
        `In the ${side}: in ${plural(conflicts, "case")} the copies of a run differ in success, and the failure counts. If they are separate trials, give each its own run_id or trial.`,
      mixed_agents:
        lists[side].agents.size > 1 &&
        `In the ${side}: the runs come from several agents, such as ${[...lists[side].agents].map(describeValue).join(" and ")}, and are compared as one.`,
    });
  });
  const withoutId = bothSides(
    lists,
    ({ trials }) => trials.filter(({ taskId }) => taskId === undefined).length,
  );
  const unpaired = listWarnings({
    unpaired:
      !paired &&
      "The sides share too few tasks to be paired, so a difference in the tasks looks like a difference in the agent, and missing runs go unnoticed.",
    unshared_tasks:
      tasks > 0 &&
      any(unsharedTasks) &&
      `Left out because the other side lacks them: ${each(unsharedTasks, "task")}.`,
    missing_task_id:
      paired &&
      any(withoutId) &&
      `Left out because they have no task id: ${each(withoutId, "run")}.`,
  });
  return [...identical, ...mixed, ...unpaired];
};

const checkTrials: WarningCheck = ({ paired, success, missing, baselineMissing }, facts) => {
  const { pairing, settings } = facts;
  if (!paired || settings.unevenTrials) return [];
  const lacking = { baseline: baselineMissing.trials, candidate: missing.trials };

  const { baseline, candidate } = bothSides(pairing.byTask, trialRange);
  const range = ({ least, most }: typeof baseline): string =>
    least === most ? groupDigits(most) : `${groupDigits(least)} to ${groupDigits(most)}`;
  return listWarnings({
    missing_trials:
      any(lacking) &&
      `Some tasks have fewer trials than the others. Missing: ${each(lacking, "trial")}. If they crashed, record them as failures.`,
    // Fewer trials may be by design, but then some of them fail.
    fewer_trials:
      !any(lacking) &&
      !settings.allowMissing &&
      candidate.most < baseline.least &&
      success?.candidate === 1 &&
      success.baseline < 1 &&
      `The baseline has ${range(baseline)} trials of a task and the candidate only ${range(candidate)}, none of which failed. If the others crashed, record them as failures.`,
  });
};

const checkOutcomes: WarningCheck = (
  { success, verdict, alpha, ...rest },
  { compared, settings },
) => {
  const unlabelled = bothSides(
    compared,
    (own) => own.filter((trial) => trial.success === undefined && !isOutsideScore(trial)).length,
  );
  const { floorLevels = [], harnessDoubt = false } = settings;
  const overRuns = rest.metrics.successRate.difference ?? 0;
  return listWarnings({
    no_success_labels:
      success === null &&
      "No task has a success label on both sides, so only behavior is compared.",
    partial_success:
      success !== null &&
      any(unlabelled) &&
      `The success rates leave out runs without a label: ${each(unlabelled, "run")}.`,
    harness_doubt: verdict !== "regressed" && harnessDoubt,
    floor_levels:
      floorLevels.length > 0 &&
      verdict !== "regressed" &&
      verdict !== "improved" &&
      `Both sides score at most 0.1 on ${listInWords(floorLevels)}, which is no evidence that the candidate is no worse.`,
    small_drop:
      verdict === "no_worse" &&
      success !== null &&
      success.pValue <= alpha &&
      success.difference < 0 &&
      "Success did fall, by more than chance explains, though by less than the margin.",
    drop_in_large_tasks:
      !rest.paired &&
      verdict === "inconclusive" &&
      success !== null &&
      overRuns < -rest.margin &&
      success.difference >= -rest.margin &&
      `Each task counts once, but over all runs success fell by ${(-100 * overRuns).toFixed(1)} points. Look at the tasks that have many runs.`,
    // Logs often have one run of each task, and only the runner chooses how many there are.
    too_few_trials:
      rest.gates.includes("task") &&
      !rest.canFindBrokenTasks &&
      (settings.fullAlpha !== undefined || (settings.failOn ?? []).includes("task")) &&
      'There are too few trials for the gate "task" to fail, even if a task that always passed now never does. Run five or more, or name the tasks that must pass.',
  });
};

const checkMeasures: WarningCheck = (_, { compared: all, measures }) => {
  const compared = bothSides(all, (own) => own.filter((trial) => !isOutsideScore(trial)));
  const namesByGap = new Map<string, string[]>();
  for (const { name, gate, of } of measures) {
    const lacking = bothSides(compared, (own) => own.filter((trial) => of(trial) === undefined));
    const isUnmeasured = SIDES.every((side) => lacking[side].length === compared[side].length);
    // A run that was not graded has no score either, and the labels' own warning covers it.
    const isUngraded =
      gate === "score" &&
      SIDES.every((side) => lacking[side].every(({ success }) => success === undefined)) &&
      SIDES.every((side) => compared[side].some(({ success }) => success !== undefined));
    const gap = each(
      bothSides(lacking, ({ length }) => length),
      "run",
    );
    if (gap && !isUnmeasured && !isUngraded)
      namesByGap.set(gap, [...(namesByGap.get(gap) ?? []), name]);
  }
  return Array.from(namesByGap, ([gap, names]) => ({
    code: "partial_measure",
    message: `The comparison of ${listInWords(names)} leaves out runs that have none: ${gap}.`,
  }));
};

const checkReports: WarningCheck = (_, { reports }) =>
  SIDES.flatMap((side) => {
    const { warnings, measured } = reports[side];
    const own = listWarnings({
      tool_errors_unknown:
        measured.toolErrors === 0 &&
        reports[otherSide(side)].measured.toolErrors > 0 &&
        "the format doesn't say whether a call failed, so failed calls are not compared.",
    });
    const all = [...warnings.filter(({ code }) => CARRIED_OVER.has(code)), ...own];
    return all.map(({ code, message }) => ({ code, message: `In the ${side}: ${message}` }));
  });

/** Everything that would make a reader take the verdict for more than it is. */
export const findWarnings: WarningCheck = (comparison, facts) => {
  const checks = [checkInputs, checkTrials, checkOutcomes, checkMeasures, checkReports];
  return [...checks.flatMap((check) => check(comparison, facts)), ...levelWarnings(facts.compared)];
};
