import { FORMAT_VERSIONS } from "../errors/format-version";
import type { RunRecord } from "../run/types";
import { compareBehavior } from "./behavior/compare-behavior";
import type { Comparison, Sides } from "./comparison";
import { checkCoverage, failCrashedTrials } from "./coverage";
import { listTasks } from "./design";
import { compareCrashes, compareRules } from "./faults";
import { applyGates } from "./gates";
import { compareGroups } from "./groups";
import {
  checkDefaultAgents,
  checkJudging,
  checkTaskSets,
  findDoubt,
  findFloorLevels,
} from "./harness-levels";
import { compareMeasures, comparePairedMeasures, listMeasures } from "./measures";
import { metricChanges, reportOn } from "./metric-changes";
import { type CompareOptions, type CompareSettings, parseCompareOptions } from "./options";
import type { BrokenTaskTest } from "./outcomes/broken-tasks";
import { compareOutcomes, findBrokenTasks, listTaskChanges } from "./outcomes/compare-outcomes";
import { countOutcomes, NOTHING_OWED, type Outcomes, trialsOwed } from "./outcomes/count-outcomes";
import { checkMustPass } from "./outcomes/must-pass";
import { pairByTask } from "./pairing";
import { readRunList } from "./read-run-list";
import { bothSides } from "./sides";
import { choosePairedTrials, dropUnpairedBaseline, splitIntoPairs } from "./trial-pairs";
import { TrialList } from "./trials/trial-list";
import { findWarnings } from "./warnings";

/**
 * Compares two sets of runs task by task. Did outcomes get worse, overall or on one task? Did cost,
 * tokens, latency or a score? Did behavior change? The answers are about these tasks, run again, and
 * not about tasks never tried.
 *
 * @example
 * const { verdict, failedGates } = compare(lastWeek, today, { failOn: ["cost"] });
 */
export function compare(
  baseline: Iterable<RunRecord>,
  candidate: Iterable<RunRecord>,
  options: CompareOptions = {},
): Comparison {
  const settings = parseCompareOptions(options);
  const lists = bothSides({ baseline, candidate }, (runs, side) =>
    collectTrials(runs, side, settings),
  );
  return compareLists(lists, settings);
}

export function collectTrials(
  runs: Iterable<RunRecord>,
  name: string,
  options: CompareSettings,
): TrialList {
  const list = new TrialList(options);
  for (const run of readRunList(runs, name)) list.add(run);
  return list;
}

/** `compare` for runs that were read as a stream. Neither list may be empty. */
export function compareLists(lists: Sides<TrialList>, settings: CompareSettings): Comparison {
  const { alpha, margin, tolerance, seed, allowMissing, by } = settings;
  const trials = bothSides(lists, (list) => list.trials);
  const pairing = pairByTask(trials);
  const { design, unsharedTasks } = pairing;
  checkTaskSets(trials, design.paired);
  checkJudging(trials);
  checkDefaultAgents(trials);
  const floorLevels = findFloorLevels(trials);
  const harnessDoubt = findDoubt(trials, margin);
  failCrashedTrials(pairing, trials);
  const once = { ...settings, alpha: settings.fullAlpha ?? alpha };
  const pairedNumbers =
    settings.pairedTrials && design.paired
      ? choosePairedTrials(design, settings.unevenTrials)
      : undefined;
  const pairs = pairedNumbers && splitIntoPairs(design, pairedNumbers);
  const matched = pairs ? dropUnpairedBaseline(design) : design;
  const outcomeSettings = { ...settings, floorLevels, harnessDoubt, pairedNumbers };

  const isEven = design.paired && !settings.unevenTrials;
  const owed = isEven ? trialsOwed(pairing) : NOTHING_OWED;
  const mustPass = checkMustPass(pairing, owed.candidate, settings);
  const groups =
    by === undefined ? {} : { by, groups: compareGroups(trials, pairing, owed, outcomeSettings) };
  const { verdict, withheldVerdict, success, missing, pairedTrials, ...brokenTasks } =
    judgeOutcomes(countOutcomes(pairing, owed, pairedNumbers), outcomeSettings);
  const compared = bothSides(listTasks(matched), (tasks) => tasks.flat());
  const reports = bothSides(compared, reportOn);
  const measures = listMeasures(design);
  const { behavior, toolUse } = compareBehavior(matched, settings);

  const head = {
    kind: "comparison" as const,
    formatVersion: FORMAT_VERSIONS.report,
    paired: design.paired,
    ...(pairedTrials && { pairedTrials }),
    tasks: design.paired ? design.tasks.length : 0,
    unsharedTasks,
    verdict,
    withheldVerdict,
  };
  const body = {
    ...{ alpha, margin, tolerance, seed, allowMissing },
    missing: missing.candidate,
    baselineMissing: missing.baseline,
    success,
    ...brokenTasks,
    rules: compareRules({ design, pairs }, trials, once),
    crashes: compareCrashes({ design, pairs }, matched, once),
    mustPass,
    measures: pairs
      ? comparePairedMeasures(pairs, measures, once)
      : compareMeasures(design, measures, once),
    behavior,
    metrics: metricChanges(reports),
    passHatK: bothSides(reports, (report) => report.passHatK),
    toolUse,
    taskChanges: listTaskChanges(matched),
    ...groups,
  };
  // A replayed run has no latency, and that is no gap in the evidence.
  const expected = measures.filter(({ gate }) => !pairs || gate !== "latency");
  const coverage = {
    ...checkCoverage(trials, pairing, expected),
    // A level's score is noisy, so as with success it takes twice the margin to fail by default.
    hasHarnessDoubt: verdict !== "regressed" && findDoubt(trials, 2 * margin) !== undefined,
  };
  const comparison = { ...head, ...applyGates({ ...head, ...body }, coverage, settings), ...body };
  const isTimed = body.measures.some(({ gate }) => gate === "latency");
  const facts = {
    lists,
    pairing,
    compared,
    reports,
    measures: isTimed ? measures : expected,
    settings: outcomeSettings,
  };
  return { ...comparison, warnings: findWarnings(comparison, facts) };
}

/** In a function of its own, so that the evidence on each task can be freed before the other tests. */
function judgeOutcomes(
  outcomes: Outcomes,
  settings: CompareSettings,
): ReturnType<typeof compareOutcomes> & BrokenTaskTest & Pick<Outcomes, "missing"> {
  const change = compareOutcomes(outcomes, settings);
  return { ...change, ...findBrokenTasks(outcomes, settings), missing: outcomes.missing };
}
