import type { Trials } from "../../reliability/pass-k";
import { naturalOrder } from "../../text/natural-order";
import type { Comparison, Sides, Verdict } from "../comparison";
import { mapDesign } from "../design";
import type { CompareSettings } from "../options";
import { type BrokenTaskTest, testBrokenTasks } from "./broken-tasks";
import { isComplete, type Outcomes, withCandidateFailures, withCrashes } from "./count-outcomes";
import { testOutcomes } from "./test-outcomes";

/** The outcome of the recorded runs, with a verdict that holds even if the gaps hide failures. */
export function compareOutcomes(
  outcomes: Outcomes,
  settings: CompareSettings,
): Pick<Comparison, "verdict" | "withheldVerdict" | "success"> {
  const { verdict: recorded, success } = testOutcomes(outcomes.design, settings);
  const verdict = settings.allowMissing ? recorded : survivor(recorded, outcomes, settings);
  const withheldVerdict = verdict === recorded ? null : recorded;
  const restsOnFloor = verdict === "no_worse" && !holdsAboveFloor(outcomes, settings);
  return { verdict: restsOnFloor ? "inconclusive" : verdict, withheldVerdict, success };
}

/** Whether "no worse" still holds without the harness's levels on which nothing could have fallen. */
function holdsAboveFloor(outcomes: Outcomes, settings: CompareSettings): boolean {
  const { floorLevels = [] } = settings;
  if (floorLevels.length === 0) return true;
  const design = mapDesign(outcomes.design, (task) =>
    floorLevels.includes(task.trials[0]?.metadata?.level as string) ? undefined : task,
  );
  const { verdict } = compareOutcomes({ ...outcomes, design }, { ...settings, floorLevels: [] });
  return verdict === "no_worse" || verdict === "improved";
}

/** What is left of a verdict once the gaps that could overturn it count as failures. */
function survivor(verdict: Verdict, outcomes: Outcomes, settings: CompareSettings): Verdict {
  if (verdict === "inconclusive") return verdict;
  if (verdict === "regressed") {
    if (isComplete(outcomes.missing.baseline)) return verdict;
    const isRegressed = testOutcomes(withCrashes(outcomes), settings).verdict === "regressed";
    return isRegressed ? verdict : "inconclusive";
  }
  if (isComplete(outcomes.missing.candidate)) return verdict;
  const worst = testOutcomes(withCandidateFailures(outcomes), settings).verdict;
  return worst === "improved" ? verdict : worst === "no_worse" ? worst : "inconclusive";
}

/** Which tasks moved, and which broke. As with a regression, the baseline's gaps can't break one. */
export function compareTasks(
  outcomes: Outcomes,
  { alpha, fullAlpha = alpha, allowMissing, unevenTrials }: CompareSettings,
): BrokenTaskTest & Pick<Comparison, "taskChanges"> {
  const { design, missing } = outcomes;
  if (!design.paired) return { brokenTasks: [], canFindBrokenTasks: false, taskChanges: [] };
  const test = testBrokenTasks(design.tasks, fullAlpha, { unevenTrials });
  const doubted = allowMissing || isComplete(missing.baseline) ? undefined : withCrashes(outcomes);
  if (doubted?.paired) {
    const { brokenTasks } = testBrokenTasks(doubted.tasks, fullAlpha, { unevenTrials });
    const ids = new Set(brokenTasks.map(({ taskId }) => taskId));
    test.brokenTasks = test.brokenTasks.filter(({ taskId }) => ids.has(taskId));
  }
  const taskChanges = design.tasks
    .filter((task) => task.baseline.runs > 0 && task.candidate.runs > 0 && rateGain(task) !== 0)
    .sort((a, b) => rateGain(a) - rateGain(b) || naturalOrder(a.taskId, b.taskId))
    .map(({ taskId, baseline, candidate }) => ({
      taskId,
      baseline: { successes: baseline.successes, runs: baseline.runs },
      candidate: { successes: candidate.successes, runs: candidate.runs },
    }));
  return { ...test, taskChanges };
}

function rateGain({ baseline, candidate }: Sides<Trials>): number {
  const gain = candidate.successes * baseline.runs - baseline.successes * candidate.runs;
  return gain / (baseline.runs * candidate.runs);
}
