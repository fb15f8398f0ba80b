import type { Trials } from "../../reliability/pass-k";
import { naturalOrder } from "../../text/natural-order";
import type { Comparison, Sides, Verdict } from "../comparison";
import { type Design, mapDesign, type TrialDesign } from "../design";
import type { CompareSettings } from "../options";
import { bothSides } from "../sides";
import { type BrokenTaskTest, testBrokenTasks } from "./broken-tasks";
import {
  countLabels,
  isComplete,
  type Outcomes,
  withCandidateFailures,
  withCrashes,
} from "./count-outcomes";
import type { OutcomeTest } from "./test-outcomes";
import { type Successes, testOutcomes } from "./test-outcomes";
import { testTrialPairs } from "./test-paired-outcomes";

/** The outcome of the recorded runs, with a verdict that holds even if the gaps hide failures. */
export function compareOutcomes(
  outcomes: Outcomes,
  settings: CompareSettings,
): OutcomeTest & Pick<Comparison, "withheldVerdict"> {
  const { verdict: recorded, ...test } = testSuccess(outcomes.design, settings);
  const verdict = settings.allowMissing
    ? survivorInSubset(recorded, outcomes, settings)
    : survivor(recorded, outcomes, settings);
  const withheldVerdict = verdict === recorded ? null : recorded;
  const isUnfounded =
    verdict === "no_worse" &&
    (settings.harnessDoubt !== undefined || !holdsAboveFloor(outcomes, settings));
  return { verdict: isUnfounded ? "inconclusive" : verdict, withheldVerdict, ...test };
}

function testSuccess(design: Design<Successes>, settings: CompareSettings): OutcomeTest {
  return settings.pairedNumbers ? testTrialPairs(design, settings) : testOutcomes(design, settings);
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
    const isRegressed = testSuccess(withCrashes(outcomes), settings).verdict === "regressed";
    return isRegressed ? verdict : "inconclusive";
  }
  if (isComplete(outcomes.missing.candidate)) return verdict;
  const worst = testSuccess(withCandidateFailures(outcomes), settings).verdict;
  return worst === "improved" ? verdict : worst === "no_worse" ? worst : "inconclusive";
}

/**
 * A deliberate subset is judged by the runs that are there. But under replay only a trial that the
 * change reached can lose its label, so leaving those out would leave the pairs that can't differ.
 */
function survivorInSubset(
  verdict: Verdict,
  outcomes: Outcomes,
  settings: CompareSettings,
): Verdict {
  if (!settings.pairedNumbers || verdict === "regressed") return verdict;
  const design = mapDesign(outcomes.design, (task) =>
    task.trials.length > 0 ? { ...task, unrecorded: 0 } : undefined,
  );
  return survivor(verdict, { ...outcomes, design }, settings);
}

/** Which tasks broke. As with a regression, the baseline's gaps can't break one. */
export function findBrokenTasks(
  outcomes: Outcomes,
  { alpha, fullAlpha = alpha, allowMissing, unevenTrials }: CompareSettings,
): BrokenTaskTest {
  const { design, missing } = outcomes;
  if (!design.paired) return { brokenTasks: [], canFindBrokenTasks: false };
  const test = testBrokenTasks(design.tasks, fullAlpha, { unevenTrials });
  const doubted = allowMissing || isComplete(missing.baseline) ? undefined : withCrashes(outcomes);
  if (doubted?.paired) {
    const { brokenTasks } = testBrokenTasks(doubted.tasks, fullAlpha, { unevenTrials });
    const ids = new Set(brokenTasks.map(({ taskId }) => taskId));
    test.brokenTasks = test.brokenTasks.filter(({ taskId }) => ids.has(taskId));
  }
  return test;
}

/** The tasks whose success rate differs, from the largest drop to the largest gain. */
export function listTaskChanges(design: TrialDesign): Comparison["taskChanges"] {
  if (!design.paired) return [];
  return design.tasks
    .flatMap((task) => {
      const counts = bothSides(task, countLabels);
      const moved = counts.baseline.runs > 0 && counts.candidate.runs > 0 && rateGain(counts) !== 0;
      return moved ? [{ taskId: task.taskId, ...counts }] : [];
    })
    .sort((a, b) => rateGain(a) - rateGain(b) || naturalOrder(a.taskId, b.taskId));
}

function rateGain({ baseline, candidate }: Sides<Trials>): number {
  const gain = candidate.successes * baseline.runs - baseline.successes * candidate.runs;
  return gain / (baseline.runs * candidate.runs);
}
